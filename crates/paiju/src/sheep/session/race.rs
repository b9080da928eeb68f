//! Sheep a Sheep with a board each, all of one deal. A solo game is a race of one.

use std::collections::BTreeMap;
use std::sync::Arc;

use base::{Budget, Text};
use deck::Seed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sheep_solver::{
    Game, Hint, Outcome, Prop, Race, Record, Runner, Scene, Scenery, Status, Step, TileId, View,
};

use super::options::{self, RaceOptions};
use super::{SheepEvent, SheepLegal};
use crate::session::setup::{Entry, Resumed};
use crate::session::table::{Table, to_json};
use crate::sheep::hint::in_short;
use crate::{Choice, Code, RecordFile, Result, SeenBy, SessionSchemas, Skill};

/// By how much the weaker bots misjudge a move's log odds of winning.
const EASY_ERROR: f32 = 4.0;
const NORMAL_ERROR: f32 = 1.0;

pub(crate) const SOLO: Entry = Entry {
    name: "sheep",
    read: RaceOptions::read_solo,
    generate: Some(options::generate),
    open: |options, deal| Ok(Box::new(Code::BadOptions.read::<RaceOptions>(options)?.start(deal)?)),
    resume,
    schemas: SessionSchemas::of::<RaceOptions, RaceView, SheepLegal, SheepEvent, Move>,
};
pub(crate) const RACE: Entry = Entry { name: "sheep-race", read: RaceOptions::read_race, ..SOLO };

fn resume(text: &str) -> Result<Resumed> {
    let record = Record::from_json(text).map_err(|error| Code::BadInput.because(error))?;
    Ok((RaceOptions::of_solo(record.start()), Box::new(RaceSession::solo(record))))
}

/// What one seat sees.
#[derive(Serialize, JsonSchema)]
struct RaceView {
    layout: Scenery,
    scene: Scene,
    status: Status,
    /// The uses left of each prop.
    props: BTreeMap<&'static str, usize>,
    /// How far each seat has come.
    progress: Vec<RaceProgress>,
}

#[derive(Serialize, JsonSchema)]
struct RaceProgress {
    /// How many tiles have vanished.
    cleared: usize,
    /// How many tiles are in the tray.
    tray: usize,
    status: Status,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "RaceMove")]
enum Move {
    Tile(TileId),
    Prop(String),
    GiveUp,
}

impl Move {
    fn of(step: Step) -> Option<Move> {
        match step {
            Step::Click(tile) => Some(Move::Tile(tile)),
            _ => step.prop().map(|prop| Move::Prop(prop.name().to_owned())),
        }
    }
}

/// A solo game or a race in the engine's own types. [`Session`](crate::Session) plays it in JSON.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct RaceSession {
    scenery: Arc<Scenery>,
    race: Race,
    events: Vec<SheepEvent>,
}

impl RaceSession {
    /// Starts a solo game, or goes on with a saved one.
    pub fn solo(record: Record) -> RaceSession {
        let mut session = RaceSession::new(record.clone(), 1);
        let mut game = record.start().clone();
        for &step in record.steps() {
            let events = game.play(step).map(|did| session.events_of(0, step, did, &game));
            session.events.extend(events.into_iter().flatten());
        }
        session.note_finish(0);
        session
    }

    pub(super) fn new(record: Record, seats: usize) -> RaceSession {
        let scenery = Arc::new(Scenery::of(record.start().level()));
        RaceSession { scenery, race: Race::new(record, seats), events: Vec::new() }
    }

    /// The game of the first seat, which in a solo game is the only one.
    pub fn solo_record(&self) -> &Record {
        self.runner(0).record()
    }

    /// Makes a step for `seat`.
    ///
    /// # Errors
    /// If the step is illegal. Then nothing has changed.
    pub fn make(&mut self, seat: usize, step: Step) -> Result<Outcome> {
        let outcome = self.race.play(seat, step).map_err(|error| Code::Illegal.because(error))?;
        self.events.extend(self.events_of(seat, step, outcome, self.runner(seat).record().game()));
        self.note_finish(seat);
        Ok(outcome)
    }

    fn runner(&self, seat: usize) -> &Runner {
        &self.race.runners()[seat]
    }

    /// The events of a step that `game` has just taken.
    fn events_of(&self, seat: usize, step: Step, outcome: Outcome, game: &Game) -> Vec<SheepEvent> {
        let Step::Click(tile) = step else {
            return Vec::from_iter(step.prop().map(|prop| SheepEvent::Prop { seat, prop }));
        };
        let (kind, triple) = (self.scenery.kind_index(game.kind(tile)), outcome.triple().is_some());
        let mut events = vec![SheepEvent::Click { seat, tile, kind, triple }];
        if matches!(outcome, Outcome::Saucer { .. }) {
            events.push(SheepEvent::Saucer { seat, tiles: game.saucer_took().len() });
        }
        events
    }

    fn note_finish(&mut self, seat: usize) {
        let status = self.runner(seat).status();
        self.events.extend(status.is_over().then_some(SheepEvent::Finished { seat, status }));
    }

    fn show(&self, board: &View, status: Status) -> Value {
        let progress = |runner: &Runner| RaceProgress {
            cleared: runner.cleared(),
            tray: runner.record().game().tray().len(),
            status: runner.status(),
        };
        to_json(RaceView {
            layout: Scenery::clone(&self.scenery),
            scene: self.scenery.show(board),
            status,
            props: Prop::ALL.iter().map(|&prop| (prop.name(), board.props().count(prop))).collect(),
            progress: self.race.runners().iter().map(progress).collect(),
        })
    }

    fn choices(&self, seat: usize) -> SheepLegal {
        let game = self.runner(seat).record().game();
        let props = Prop::ALL.iter().copied().filter(|&prop| game.check(Step::Use(prop)).is_ok());
        SheepLegal { tiles: game.clickable().collect(), props: props.collect() }
    }

    /// What the sampling player is given, which is no more than `seat` sees.
    fn question(&self, seat: usize) -> (View, Seed) {
        let seed = Seed::new(seat as u64).derive(self.step(seat) as u64);
        (self.runner(seat).record().view(), seed)
    }
}

impl Table for RaceSession {
    fn turn(&self) -> Vec<usize> {
        self.race.running().collect()
    }

    fn step(&self, seat: usize) -> usize {
        self.runner(seat).moves()
    }

    fn view(&self, seat: usize) -> Value {
        self.show(&self.runner(seat).record().view(), self.runner(seat).status())
    }

    /// One player's board would show tiles that are still hidden from a rival, so a race's public
    /// board is the one that they all began with.
    fn public_view(&self) -> Value {
        match self.race.runners() {
            [_] => self.view(0),
            _ => self.show(&self.runner(0).record().restarted().view(), Status::Playing),
        }
    }

    fn legal(&self, seat: usize) -> Value {
        to_json(self.choices(seat))
    }

    fn moves(&self, seat: usize) -> Vec<Value> {
        let SheepLegal { tiles, props } = self.choices(seat);
        let steps = tiles.into_iter().map(Step::Click).chain(props.into_iter().map(Step::Use));
        steps.filter_map(Move::of).chain([Move::GiveUp]).map(to_json).collect()
    }

    fn event_count(&self) -> usize {
        self.events.len()
    }

    fn events(&self, viewer: usize, since: usize) -> Vec<Value> {
        // A rival's click would show a tile that is still hidden on the viewer's board.
        let is_seen = |event: &&SheepEvent| match event {
            SheepEvent::Click { seat, .. } => *seat == viewer || self.race.runners().len() == 1,
            _ => true,
        };
        self.events.iter().skip(since).filter(is_seen).map(to_json).collect()
    }

    fn play(&mut self, seat: usize, choice: &Value) -> Result<SeenBy> {
        let step = match Code::BadRequest.read(choice)? {
            Move::Tile(tile) => Step::Click(tile),
            Move::Prop(name) => {
                Step::Use(name.parse().map_err(|error| Code::BadRequest.because(error))?)
            }
            Move::GiveUp => {
                self.race.give_up(seat).map_err(|error| Code::Illegal.because(error))?;
                self.note_finish(seat);
                return Ok(SeenBy::All);
            }
        };
        self.make(seat, step).map(|_| SeenBy::All)
    }

    fn outcome(&self) -> Option<arena::Outcome> {
        self.race.outcome()
    }

    fn bot_move(&self, seat: usize, bot: &str, budget: &Budget) -> Result<Choice> {
        let (view, seed) = self.question(seat);
        let hint = match bot.parse::<Skill>()?.pick(Some(EASY_ERROR), Some(NORMAL_ERROR), None) {
            Some(error) => Hint::at_a_glance(&view, error, seed),
            None => Hint::from_view(&view, Hint::SAMPLES, budget, seed),
        };
        Ok(Choice::new(hint.step.and_then(Move::of).unwrap_or(Move::GiveUp), None))
    }

    fn searches(&self, bot: &str) -> bool {
        matches!(bot.parse(), Ok(Skill::Hard | Skill::Expert))
    }

    fn hint(&self, seat: usize, budget: &Budget) -> Result<Choice> {
        let (view, seed) = self.question(seat);
        let hint = Hint::from_view(&view, Hint::SAMPLES, budget, seed);
        let text = Text::each(|lang| in_short(self.runner(seat).record().game(), &hint, lang));
        Ok(Choice::new(hint.step.and_then(Move::of), Some(text)))
    }

    fn fork(&self) -> Box<dyn Table> {
        Box::new(self.clone())
    }

    fn hint_price(&self) -> Option<Value> {
        Some(to_json(Move::of(Step::Use(Prop::Hint))))
    }

    fn record(&self, seat: usize) -> RecordFile {
        RecordFile { extension: "json", text: self.runner(seat).record().to_json() + "\n" }
    }
}
