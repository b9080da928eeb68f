//! A game with its options, and the shape of its arrays.

use std::fmt;
use std::sync::Arc;

use arena::Game;
use base::{Cancel, excerpt, fold, tr};
use deck::Seed;
use doudizhu::DouDizhu;
use oldmaid::OldMaid;
use paiju::{Code, Result};
use sanguosha::Sanguosha;
use serde_json::{Map, Value};
use sheep::Duel;

use crate::episode::Dealer;
use crate::games::sheep::Solo;
use crate::layout::{Part, Writer};
use crate::turns::{Encoded, Turns};

struct Entry {
    name: &'static str,
    /// Goes up with any change to the game's observation or action indices.
    version: u32,
    dealer: fn(&Value) -> Result<Arc<dyn Dealer>>,
    recorded_options: fn(&str) -> Result<Value>,
}

impl Entry {
    const fn of<G: Encoded>(version: u32) -> Entry {
        let (dealer, recorded_options) = (Turns::<G>::dealer, Turns::<G>::recorded_options);
        Entry { name: <G as Game>::NAME, version, dealer, recorded_options }
    }
}

const GAMES: &[Entry] = &[
    Entry::of::<DouDizhu>(1),
    Entry::of::<OldMaid>(1),
    Entry::of::<Sanguosha>(1),
    Entry::of::<Duel>(1),
    Entry {
        name: "sheep",
        version: 1,
        dealer: Solo::dealer,
        recorded_options: Solo::recorded_options,
    },
];

/// A game with its options. It fixes the parts of an observation and the index of every action.
#[derive(Clone)]
pub struct Spec {
    entry: &'static Entry,
    pub(crate) dealer: Arc<dyn Dealer>,
    seats: usize,
    parts: Arc<[Part]>,
    hidden_parts: Arc<[Part]>,
}

impl Spec {
    /// Checks a game's options, which are an object, or `null` for the defaults.
    ///
    /// # Errors
    /// If there is no such game, or it refuses the options.
    pub fn new(game: &str, options: &Value) -> Result<Spec> {
        let (entry, defaults) = (find(game)?, Map::new().into());
        let dealer = (entry.dealer)(if options.is_null() { &defaults } else { options })?;
        let trial = dealer.deal(Seed::default(), &[], &Cancel::new())?;
        let parts = Writer::describe(|out| trial.observe(0, out)).into();
        let hidden_parts = Writer::describe(|out| trial.expose(0, out)).into();
        Ok(Spec { entry, dealer, seats: trial.seats(), parts, hidden_parts })
    }

    /// The game and the options of a record.
    ///
    /// # Errors
    /// If the text is no record, or is damaged.
    pub fn of_record(record: &str) -> Result<Spec> {
        let game = paiju::Session::from_record(record)?.setup().game();
        Spec::new(game, &(find(game)?.recorded_options)(record)?)
    }

    /// The game's name.
    pub fn game(&self) -> &'static str {
        self.entry.name
    }

    /// The version of the game's observation and action indices.
    pub fn version(&self) -> u32 {
        self.entry.version
    }

    /// The options, with every default filled in.
    pub fn options(&self) -> Value {
        self.dealer.options()
    }

    /// The number of seats.
    pub fn seats(&self) -> usize {
        self.seats
    }

    /// The parts of an observation, in order.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The parts that follow those in a full state.
    pub fn hidden_parts(&self) -> &[Part] {
        &self.hidden_parts
    }

    /// The number of values in an observation.
    pub fn observation_size(&self) -> usize {
        self.parts.iter().map(Part::size).sum()
    }

    /// The number of values in a full state.
    pub fn state_size(&self) -> usize {
        self.observation_size() + self.hidden_parts.iter().map(Part::size).sum::<usize>()
    }

    /// The number of action indices.
    pub fn action_count(&self) -> usize {
        self.dealer.action_count()
    }

    /// What an index stands for. Any seat in it is counted from the one that acts.
    ///
    /// # Errors
    /// If no action has this index.
    pub fn action(&self, index: i64) -> Result<Value> {
        let last = self.action_count() - 1;
        usize::try_from(index).ok().and_then(|index| self.dealer.action(index)).ok_or_else(|| {
            Code::BadRequest.because(tr!(
                "there is no action {index}; the actions are 0 to {last}",
                "没有 {index} 号行动；行动编号是 0 至 {last}",
            ))
        })
    }
}

impl fmt::Debug for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Spec").field("game", &self.game()).finish_non_exhaustive()
    }
}

fn find(game: &str) -> Result<&'static Entry> {
    GAMES.iter().find(|entry| entry.name == fold(game)).ok_or_else(|| {
        let games = Vec::from_iter(GAMES.iter().map(|entry| entry.name)).join(", ");
        let game = excerpt(game);
        let text = tr!(
            "{game:?} has no environment; write one of {games}",
            "{game:?} 没有对应的环境；可选：{games}",
        );
        Code::NotFound.because(text).at("game")
    })
}

/// The error for a record whose arrays would have another shape than those of the first.
pub(crate) fn other_shape() -> paiju::Error {
    Code::BadInput.because(tr!(
        "this game has another rule set than the first, or other numbers of players, tiles or kinds, so their arrays differ in shape",
        "这一局的规则、人数、牌数或图案数与第一局不同，数组的形状不一致",
    ))
}
