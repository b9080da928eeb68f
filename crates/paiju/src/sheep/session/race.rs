//! Sheep a Sheep with a board each, all of one deal. A solo game is a race of one.

use arena::Outcome;
use base::{Budget, Text, tr};
use deck::Seed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use sheep_solver::{
    Band, GenerateOptions, Hint, Kind, Layout, Prop, Props, Record, Status, Step, TileId,
    TuneOptions, View, tune,
};

use super::scene::{self, Scene};
use crate::session::setup::{Checked, Entry, Resumed, check_range};
use crate::session::table::{Table, to_json};
use crate::{Choice, Code, Deal, RecordFile, Result, SeenBy, SessionSchemas, Skill};

pub(crate) const SOLO: Entry = Entry {
    name: "sheep",
    read: RaceOptions::read_solo,
    generate: Some(generate),
    open: Race::open,
    resume: Race::resume,
    schemas: SessionSchemas::of::<RaceOptions, Value, Value, Value, Move>,
};
pub(crate) const RACE: Entry = Entry { name: "sheep-race", read: RaceOptions::read_race, ..SOLO };

const HINTS: usize = 3;
/// The games that measure a level's difficulty, and the most that one deal may play in all.
const GAMES_A_LEVEL: u64 = 200;
const GAMES_A_DEAL: u64 = 6_000;
/// The parts of a game's seed.
const LEVEL_STREAM: u64 = 0;
const SHUFFLE_STREAM: u64 = 1;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct RaceOptions {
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
    fn read_solo(options: &Value) -> Result<Checked> {
        let options: RaceOptions = Code::BadOptions.read(options)?;
        if options.players.is_some() {
            return Err(Code::BadOptions.because(tr!(
                "a solo game has no `players`; choose a race to play with others",
                "单人模式没有 `players`；多人请选择竞速"
            )));
        }
        options.check()
    }

    fn read_race(options: &Value) -> Result<Checked> {
        let mut options: RaceOptions = Code::BadOptions.read(options)?;
        check_range("players", *options.players.get_or_insert(2), 2..=8)?;
        options.check()
    }

    fn check(&self) -> Result<Checked> {
        scene::check_tiles(self.tiles).map(|()| Checked::new(self, self.players()))
    }

    fn players(&self) -> usize {
        self.players.unwrap_or(1)
    }
}

/// The file of a level that can be solved.
fn generate(options: &Value, seed: Seed) -> Result<String> {
    let RaceOptions { tiles, difficulty, .. } = Code::BadOptions.read(options)?;
    let options = GenerateOptions::default().with_tiles(tiles);
    let target = TuneOptions::default()
        .with_band(difficulty.pick(Band::EASY, Band::NORMAL, Band::HARD))
        .with_games(GAMES_A_LEVEL)
        .with_budget(Budget::new().with_nodes(GAMES_A_DEAL))
        .with_threads(1);
    let tuned = tune(&options, &target, seed.derive(LEVEL_STREAM), |_| {});
    Ok(tuned.map_err(|error| Code::BadOptions.because(error))?.level.to_json())
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "RaceMove")]
enum Move {
    Tile(#[schemars(with = "usize")] TileId),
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

#[derive(Clone)]
enum Event {
    Click { tile: TileId, kind: Option<Kind>, triple: bool },
    Prop(Prop),
    Finished,
}

impl Event {
    /// The event of a step that `game` has just taken.
    fn of(step: Step, outcome: sheep_solver::Outcome, game: &sheep_solver::Game) -> Option<Event> {
        let Step::Click(tile) = step else { return step.prop().map(Event::Prop) };
        let triple = matches!(outcome, sheep_solver::Outcome::Triple(_));
        Some(Event::Click { tile, kind: game.kind(tile), triple })
    }
}

#[derive(Clone)]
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

    /// The tiles that may be clicked, and the props that may be used.
    fn legal(&self) -> (Vec<TileId>, Vec<Prop>) {
        let game = self.record.game();
        let tiles = game.clickable().filter(|&tile| game.check(Step::Click(tile)).is_ok());
        let props = Prop::ALL.iter().copied().filter(|&prop| game.check(Step::Use(prop)).is_ok());
        (tiles.collect(), props.collect())
    }

    /// How many tiles have vanished.
    fn cleared(&self) -> usize {
        let game = self.record.game();
        let held = game.tray().len() + game.stacks().iter().map(|stack| stack.len()).sum::<usize>();
        game.level().tiles().len() - game.board().count() - held
    }
}

#[derive(Clone)]
struct Race {
    layout: Value,
    runners: Vec<Runner>,
    events: Vec<(usize, Event)>,
}

impl Race {
    fn open(options: &Value, deal: &Deal) -> Result<Box<dyn Table>> {
        let options: RaceOptions = Code::BadOptions.read(options)?;
        let level = Layout::from_json(deal.level.as_deref().unwrap_or_default())
            .map_err(|error| Code::BadOptions.because(error))?;
        let props =
            if options.props { Props::ONE_OF_EACH.with(Prop::Hint, HINTS) } else { Props::NONE };
        let record = Record::new(&level, None, props, deal.seed.derive(SHUFFLE_STREAM));
        Ok(Box::new(Race::new(record, options.players())))
    }

    fn resume(text: &str) -> Result<Resumed> {
        let record = Record::from_json(text).map_err(|error| Code::BadInput.because(error))?;
        let (mut game, steps) = (record.start().clone(), record.steps().to_vec());
        let (tiles, props) = (game.level().tiles().len(), game.props() != Props::NONE);
        let mut race = Race::new(record, 1);
        for step in steps {
            let outcome = game.play(step).map_err(|error| Code::BadInput.because(error))?;
            race.events.extend(Event::of(step, outcome, &game).map(|event| (0, event)));
        }
        race.note_finish(0);
        Ok((
            Checked::new(RaceOptions { tiles, props, ..RaceOptions::default() }, 1),
            Box::new(race),
        ))
    }

    fn new(record: Record, players: usize) -> Race {
        let kinds = record.start().level().kinds().iter().map(|kind| kind.number() as usize).max();
        let layout = scene::layout(View::new(record.start(), &[]).board(), kinds.unwrap_or(0));
        Race {
            layout,
            runners: vec![Runner { record, gave_up: false }; players],
            events: Vec::new(),
        }
    }

    fn note_finish(&mut self, seat: usize) {
        if !self.runners[seat].is_running() {
            self.events.push((seat, Event::Finished));
        }
    }

    /// Asks the sampling player, which sees no more than `seat` does.
    fn ask(&self, seat: usize, samples: usize, budget: &Budget) -> Hint {
        let seed = Seed::new(seat as u64).derive(self.step(seat) as u64);
        Hint::from_view(&self.runners[seat].record.view(), samples, budget, seed)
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
        let (tiles, props) = self.runners[seat].legal();
        json!({"tiles": tiles, "props": props})
    }

    fn moves(&self, seat: usize) -> Vec<Value> {
        let (tiles, props) = self.runners[seat].legal();
        let steps = tiles.into_iter().map(Step::Click).chain(props.into_iter().map(Step::Use));
        steps.filter_map(Move::of).chain([Move::GiveUp]).map(to_json).collect()
    }

    fn event_count(&self) -> usize {
        self.events.len()
    }

    fn events(&self, viewer: usize, since: usize) -> Vec<Value> {
        let news = self.events.iter().skip(since);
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

    fn play(&mut self, seat: usize, choice: &Value) -> Result<SeenBy> {
        let runner = &mut self.runners[seat];
        let step = match Code::BadRequest.read(choice)? {
            Move::Tile(tile) => Some(Step::Click(tile)),
            Move::Prop(name) => {
                Some(Step::Use(name.parse().map_err(|error| Code::BadRequest.because(error))?))
            }
            Move::GiveUp => None,
        };
        if let Some(step) = step {
            let outcome = runner.record.play(step).map_err(|error| Code::Illegal.because(error))?;
            self.events
                .extend(Event::of(step, outcome, runner.record.game()).map(|event| (seat, event)));
        }
        runner.gave_up = step.is_none();
        self.note_finish(seat);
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

    fn bot_move(&self, seat: usize, bot: &str, budget: &Budget) -> Result<Choice> {
        let hint = self.ask(seat, bot.parse::<Skill>()?.pick(2, 32, 400), budget);
        Ok(Choice::new(hint.step.and_then(Move::of).unwrap_or(Move::GiveUp), None))
    }

    fn searches(&self, bot: &str) -> bool {
        bot.parse() == Ok(Skill::Hard)
    }

    fn hint(&self, seat: usize, budget: &Budget) -> Result<Choice> {
        let hint = self.ask(seat, Hint::SAMPLES, budget);
        Ok(Choice::new(hint.step.and_then(Move::of), Some(Text::of(&hint.reason))))
    }

    fn fork(&self) -> Box<dyn Table> {
        Box::new(self.clone())
    }

    fn hint_price(&self) -> Option<Value> {
        Some(json!(Move::of(Step::Use(Prop::Hint))))
    }

    fn record(&self, seat: usize) -> RecordFile {
        RecordFile { extension: "json", text: self.runners[seat].record.to_json() + "\n" }
    }
}
