//! Sheep a Sheep with a board each, all of one deal. A solo game is a race of one.

use std::time::Duration;

use arena::Outcome;
use deck::{Budget, Seed};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use sheep_solver::{
    Band, GenerateOptions, Hint, Kind, Layout, Prop, Props, Record, Status, Step, TileId,
    TuneOptions, tune,
};

use super::scene::{self, Scene};
use super::setup::check_range;
use super::{Deal, Job, RecordFile, SeenBy, Skill, Table, Thought};
use crate::limits::THINKING_TIME;
use crate::refusal::{Code, Refusal, Text};

const HINTS: usize = 3;
/// The games that measure a level's difficulty, and the most that one deal may play in all.
const GAMES_A_LEVEL: u64 = 200;
const GAMES_A_DEAL: u64 = 6_000;
/// The parts of a game's seed.
const LEVEL_STREAM: u64 = 0;
const SHUFFLE_STREAM: u64 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct RaceOptions {
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<usize>,
    tiles: usize,
    difficulty: Skill,
    props: bool,
}

impl Default for RaceOptions {
    fn default() -> RaceOptions {
        RaceOptions { players: None, tiles: 90, difficulty: Skill::Normal, props: true }
    }
}

impl RaceOptions {
    pub(super) fn read_solo(options: &Value) -> Result<RaceOptions, Refusal> {
        let options: RaceOptions = Code::BadOptions.read(options)?;
        if options.players.is_some() {
            return Err(refusal!(
                BadOptions,
                "a solo game has no `players`; choose a race to play with others",
                "单人模式没有 `players`；多人请选择竞速",
            ));
        }
        scene::check_tiles(options.tiles).map(|()| options)
    }

    pub(super) fn read_race(options: &Value) -> Result<RaceOptions, Refusal> {
        let mut options: RaceOptions = Code::BadOptions.read(options)?;
        check_range("players", *options.players.get_or_insert(2), 2..=8)?;
        scene::check_tiles(options.tiles).map(|()| options)
    }

    pub(super) fn players(&self) -> usize {
        self.players.unwrap_or(1)
    }

    /// The file of a level that can be solved.
    pub(super) fn generate(&self, seed: Seed) -> Result<String, Refusal> {
        let options = GenerateOptions::default().with_tiles(self.tiles);
        let target = TuneOptions::default()
            .with_band(self.difficulty.pick(Band::EASY, Band::NORMAL, Band::HARD))
            .with_games(GAMES_A_LEVEL)
            .with_budget(Budget::new().with_nodes(GAMES_A_DEAL))
            .with_threads(1);
        let tuned = tune(&options, &target, seed.derive(LEVEL_STREAM), |_| {});
        Ok(tuned.map_err(|error| Code::BadOptions.because(error))?.level.to_json())
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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

enum Event {
    Click { tile: TileId, kind: Option<Kind>, triple: bool },
    Prop(Prop),
    Finished,
}

struct Runner {
    record: Record,
    gave_up: bool,
}

impl Runner {
    fn status(&self) -> Status {
        if self.gave_up { Status::Lost } else { self.record.game().status() }
    }

    fn status_name(&self) -> &'static str {
        match self.status() {
            Status::Playing => "playing",
            Status::Full => "full",
            Status::Won => "won",
            _ => "lost",
        }
    }

    fn is_running(&self) -> bool {
        matches!(self.status(), Status::Playing | Status::Full)
    }

    /// How many tiles have vanished.
    fn cleared(&self) -> usize {
        let game = self.record.game();
        let held = game.tray().len() + game.stacks().iter().map(|stack| stack.len()).sum::<usize>();
        game.level().tiles().len() - game.board().count() - held
    }

    fn play(&mut self, step: Step) -> Result<sheep_solver::Outcome, Refusal> {
        self.record.play(step).map_err(|error| Code::Illegal.because(error))
    }
}

pub(super) struct Race {
    layout: Value,
    runners: Vec<Runner>,
    events: Vec<(usize, Event)>,
}

impl Race {
    pub(super) fn new(options: &RaceOptions, deal: &Deal) -> Result<Race, Refusal> {
        let level = Layout::from_json(deal.level.as_deref().unwrap_or_default())
            .map_err(|error| Code::BadOptions.because(error))?;
        let props =
            if options.props { Props::ONE_OF_EACH.with(Prop::Hint, HINTS) } else { Props::NONE };
        let record = Record::new(&level, None, props, deal.seed.derive(SHUFFLE_STREAM));
        let layout = scene::layout(record.view().board(), record.game().level().kinds().len());
        let runners =
            (0..options.players()).map(|_| Runner { record: record.clone(), gave_up: false });
        Ok(Race { layout, runners: runners.collect(), events: Vec::new() })
    }

    /// What asks the sampling player, which sees no more than `seat` does.
    fn ask(&self, seat: usize, samples: usize) -> impl FnOnce() -> Hint + Send + use<> {
        let (view, step) = (self.runners[seat].record.view(), self.step(seat));
        let seed = Seed::new(seat as u64).derive(step as u64);
        move || Hint::from_view(&view, samples, &Budget::new().with_time(THINKING_TIME), seed)
    }
}

impl Table for Race {
    fn turn(&self) -> Vec<usize> {
        if self.runners.iter().any(|runner| runner.status() == Status::Won) {
            return Vec::new();
        }
        (0..self.runners.len()).filter(|&seat| self.runners[seat].is_running()).collect()
    }

    fn step(&self, seat: usize) -> usize {
        self.runners[seat].record.steps().len() + usize::from(self.runners[seat].gave_up)
    }

    fn view(&self, seat: usize) -> Value {
        let runner = &self.runners[seat];
        let view = runner.record.view();
        let is_open = |tile| view.is_uncovered(tile);
        let scene = Scene::new(&self.layout, view.board().iter().copied(), is_open);
        let uses = |&prop: &Prop| (prop.name().to_owned(), json!(view.props().count(prop)));
        let progress = self.runners.iter().map(|runner| {
            json!({
                "cleared": runner.cleared(),
                "tray": runner.record.game().tray().len(),
                "status": runner.status_name(),
            })
        });
        json!({
            "layout": self.layout,
            "scene": scene.finish(view.tray(), view.stacks()),
            "status": runner.status_name(),
            "props": Map::from_iter(Prop::ALL.iter().map(uses)),
            "progress": Vec::from_iter(progress),
        })
    }

    fn legal(&self, seat: usize) -> Value {
        let game = self.runners[seat].record.game();
        let tiles = game.clickable().filter(|&tile| game.check(Step::Click(tile)).is_ok());
        let props = Prop::ALL.iter().filter(|&&prop| game.check(Step::Use(prop)).is_ok());
        json!({"tiles": Vec::from_iter(tiles), "props": Vec::from_iter(props)})
    }

    fn events(&self, viewer: usize, told: &mut usize) -> Vec<Value> {
        let news = self.events.iter().skip(std::mem::replace(told, self.events.len()));
        let seen = news.filter_map(|&(seat, ref event)| match *event {
            // A rival's click would show a tile that is still hidden on the viewer's board.
            Event::Click { tile, kind, triple } => {
                (seat == viewer).then(|| scene::click_event(seat, tile, kind, triple))
            }
            Event::Prop(prop) => Some(json!({"event": "prop", "seat": seat, "prop": prop})),
            Event::Finished => {
                let status = self.runners[seat].status_name();
                Some(json!({"event": "finished", "seat": seat, "status": status}))
            }
        });
        seen.collect()
    }

    fn play(&mut self, seat: usize, choice: &Value) -> Result<SeenBy, Refusal> {
        let runner = &mut self.runners[seat];
        match Code::BadRequest.read(choice)? {
            Move::Tile(tile) => {
                let outcome = runner.play(Step::Click(tile))?;
                let triple = matches!(outcome, sheep_solver::Outcome::Triple(_));
                let kind = runner.record.game().kind(tile);
                self.events.push((seat, Event::Click { tile, kind, triple }));
            }
            Move::Prop(name) => {
                let prop = name.parse().map_err(|error| Code::BadRequest.because(error))?;
                runner.play(Step::Use(prop))?;
                self.events.push((seat, Event::Prop(prop)));
            }
            Move::GiveUp => runner.gave_up = true,
        }
        if !runner.is_running() {
            self.events.push((seat, Event::Finished));
        }
        Ok(SeenBy::All)
    }

    fn outcome(&self) -> Option<Outcome> {
        let seats = self.runners.len();
        let most = self.runners.iter().map(Runner::cleared).max()?;
        let mut leaders =
            Vec::from_iter((0..seats).filter(|&at| self.runners[at].cleared() == most));
        // To be level with everyone, alone or not, is no win unless the board is clear.
        if leaders.len() == seats && self.runners[0].status() != Status::Won {
            leaders.clear();
        }
        self.turn().is_empty().then(|| Outcome::won_by(seats, leaders))
    }

    fn bot_move(&mut self, seat: usize, skill: Skill) -> Job {
        let ask = self.ask(seat, skill.pick(2, 32, 400));
        let run = move || {
            let choice = ask().step.and_then(Move::of).unwrap_or(Move::GiveUp);
            Thought { choice: Some(json!(choice)), ..Thought::default() }
        };
        Job { is_heavy: skill == Skill::Hard, run: Box::new(run) }
    }

    fn pause(&self, skill: Skill) -> Duration {
        Duration::from_millis(skill.pick(2_400, 1_600, 1_000))
    }

    fn hint(&mut self, seat: usize) -> Job {
        let ask = self.ask(seat, Hint::SAMPLES);
        let run = move || {
            let hint = ask();
            let choice = hint.step.and_then(Move::of).map(|choice| json!(choice));
            Thought { choice, text: Some(Text::of(&hint.reason)), beliefs: None }
        };
        Job { is_heavy: true, run: Box::new(run) }
    }

    fn hint_price(&self) -> Option<Value> {
        Some(json!(Move::of(Step::Use(Prop::Hint))))
    }

    fn record(&self, seat: usize) -> RecordFile {
        RecordFile { extension: "json", text: self.runners[seat].record.to_json() + "\n" }
    }
}
