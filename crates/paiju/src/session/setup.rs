//! The games that a session can play, and how one is set up and dealt.

use std::fmt::Display;
use std::ops::RangeInclusive;

use arena::Player;
use base::{excerpt, fold, tr};
use deck::Seed;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Session;
use super::table::{Table, to_json};
use crate::{Code, Result};

const GAMES: &[Entry] = &[
    #[cfg(feature = "oldmaid")]
    crate::oldmaid::session::GAME,
    #[cfg(feature = "doudizhu")]
    crate::ddz::session::GAME,
    #[cfg(feature = "sheep")]
    crate::sheep::session::SOLO,
    #[cfg(feature = "sheep")]
    crate::sheep::session::RACE,
    #[cfg(feature = "sheep")]
    crate::sheep::session::DUEL,
    #[cfg(feature = "sanguosha")]
    crate::sgs::session::GAME,
];

/// One game in [`GAMES`]. [`Entry::of`] makes that of an arena game.
#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) name: &'static str,
    /// Checks the options, and fills in their defaults.
    pub(crate) read: fn(&Value) -> Result<Checked>,
    /// Makes the file of a level, for a game that needs one.
    pub(crate) generate: Option<fn(&Value, Seed) -> Result<String>>,
    pub(crate) open: fn(&Value, &Deal) -> Result<Box<dyn Table>>,
    /// Replays a record.
    pub(crate) resume: fn(&str) -> Result<Resumed>,
    pub(crate) schemas: fn(&mut SchemaGenerator) -> SessionSchemas,
}

pub(crate) type Resumed = (Checked, Box<dyn Table>);

/// A game's options with every default filled in, and the number of seats that they give.
#[derive(Clone, Debug)]
pub(crate) struct Checked {
    options: Value,
    seats: usize,
}

impl Checked {
    pub(crate) fn new(options: impl Serialize, seats: usize) -> Checked {
        Checked { options: to_json(options), seats }
    }
}

/// The JSON Schemas of one game's session.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[doc(hidden)]
pub struct SessionSchemas {
    /// Of the options.
    pub options: Schema,
    /// Of [`Session::view`].
    pub view: Schema,
    /// Of [`Session::legal`].
    pub legal: Schema,
    /// Of each of [`Session::events`].
    pub event: Schema,
    /// Of a move.
    #[serde(rename = "move")]
    pub choice: Schema,
}

impl SessionSchemas {
    /// The schemas of these types, which are in the order of the fields.
    pub(crate) fn of<O: JsonSchema, V: JsonSchema, L: JsonSchema, E: JsonSchema, M: JsonSchema>(
        generator: &mut SchemaGenerator,
    ) -> SessionSchemas {
        SessionSchemas {
            options: generator.subschema_for::<O>(),
            view: generator.subschema_for::<V>(),
            legal: generator.subschema_for::<L>(),
            event: generator.subschema_for::<E>(),
            choice: generator.subschema_for::<M>(),
        }
    }
}

/// How a game began. Store it with the options and the moves, and the game can be replayed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[doc(hidden)]
pub struct Deal {
    pub(crate) seed: Seed,
    pub(crate) players: Vec<Player>,
    /// A generated sheep level. It is kept, as a later version may generate another from the seed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) level: Option<String>,
    /// The options as the game before left them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) options: Option<Value>,
}

impl Deal {
    /// The name of the person who was dealt in at `seat`, unless that was a bot.
    pub fn person_at(&self, seat: usize) -> Option<&str> {
        self.players.get(seat).filter(|player| player.bot.is_none()).map(|player| &*player.name)
    }

    /// This deal as the one that follows `earlier`, a game of the same setup. In Dou Dizhu the
    /// first call moves on by a seat, and a stacked pack is made of that game's cards.
    #[must_use]
    pub fn after(self, earlier: &Session) -> Deal {
        Deal { options: earlier.table.next_options(), ..self }
    }
}

/// A game and its checked options, before the deal.
#[derive(Clone, Debug)]
pub struct Setup {
    entry: &'static Entry,
    checked: Checked,
}

impl Setup {
    /// The names of the games.
    pub fn games() -> impl Iterator<Item = &'static str> {
        GAMES.iter().map(|entry| entry.name)
    }

    /// The schemas of a game. The definitions that they refer to are added to `generator`.
    ///
    /// # Errors
    /// If there is no such game.
    #[doc(hidden)]
    pub fn schemas(game: &str, generator: &mut SchemaGenerator) -> Result<SessionSchemas> {
        Ok((find(game)?.schemas)(generator))
    }

    /// Checks a game's options, which are an object, or `null` for the defaults.
    ///
    /// # Errors
    /// If there is no such game, or it refuses the options.
    pub fn new(game: &str, options: &Value) -> Result<Setup> {
        Setup::of(find(game)?, options)
    }

    pub(crate) fn of(entry: &'static Entry, options: &Value) -> Result<Setup> {
        let defaults = Map::new().into();
        let checked = (entry.read)(if options.is_null() { &defaults } else { options })?;
        Ok(Setup { entry, checked })
    }

    /// The game's name.
    pub fn game(&self) -> &'static str {
        self.entry.name
    }

    /// The options, with every default filled in.
    pub fn options(&self) -> &Value {
        &self.checked.options
    }

    /// The number of seats.
    pub fn seats(&self) -> usize {
        self.checked.seats
    }

    /// Whether [`deal`](Self::deal) searches for a level, and so may take seconds.
    #[doc(hidden)]
    pub fn is_slow_to_deal(&self) -> bool {
        self.entry.generate.is_some()
    }

    /// Deals a game, with one player a seat.
    ///
    /// # Errors
    /// If no level fits the options.
    #[doc(hidden)]
    pub fn deal(&self, seed: Seed, players: Vec<Player>) -> Result<Deal> {
        let level = self.entry.generate.map(|generate| generate(self.options(), seed));
        Ok(Deal { seed, players, level: level.transpose()?, options: None })
    }

    /// The game of `deal`, before its first move.
    ///
    /// # Errors
    /// If the deal does not fit the options.
    #[doc(hidden)]
    pub fn open(&self, deal: &Deal) -> Result<Session> {
        Ok(Session { table: (self.entry.open)(self.options(), deal)?, setup: self.clone() })
    }
}

fn find(game: &str) -> Result<&'static Entry> {
    let name = fold(game);
    GAMES.iter().find(|entry| entry.name == name).ok_or_else(|| {
        let (game, games) = (excerpt(game), Vec::from_iter(Setup::games()).join(", "));
        let text = tr!(
            "{game:?} is not a game; write one of {games}",
            "没有 {game:?} 这个游戏；可选：{games}"
        );
        Code::NotFound.because(text).at("game")
    })
}

pub(super) fn resume(text: &str) -> Result<Session> {
    let entry = match arena::recorded_game(text) {
        Ok(game) => find(&game)?,
        // A sheep record is a level's file, which has no header.
        Err(_) if text.contains("levelData") => find("sheep")?,
        Err(error) => return Err(Code::BadInput.because(error)),
    };
    let (checked, table) = (entry.resume)(text)?;
    Ok(Session { setup: Setup { entry, checked }, table })
}

/// Refuses an option that is out of its range.
pub(crate) fn check_range<T: PartialOrd + Display>(
    option: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<()> {
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = range.into_inner();
    Err(Code::BadOptions
        .because(tr!(
            "`{option}` is {value}, and must be from {least} to {most}",
            "`{option}` 是 {value}，应在 {least} 到 {most} 之间",
        ))
        .at(option))
}
