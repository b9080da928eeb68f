//! A game that can be saved and taken up again.

mod settings;

use deck::{Localize, Seed};
use thiserror::Error;

use self::settings::{FORMAT, Settings};
use crate::format::level_fields;
use crate::game::Game;
use crate::json::Json;
use crate::layout::Layout;
use crate::level::Level;
use crate::level_error::LevelError;
use crate::map_seed::MapSeed;
use crate::prop::Props;
use crate::solution::SolutionError;
use crate::step::{Outcome, Step, StepError};
use crate::verify::VerifyError;
use crate::view::View;

const EXAMPLE: &str = r#"{"format": 1, "seed": 7, "props": "move-out,revive"}"#;

/// A game with its start and its steps.
///
/// Its file is the level's own, with the steps as `operations` and the rest under `play`.
#[derive(Clone, Debug)]
pub struct Record {
    start: Game,
    game: Game,
    steps: Vec<Step>,
    map_seed: Option<MapSeed>,
    seed: Seed,
}

impl Record {
    /// A new game. A layout is dealt by `map_seed`, or else by `seed`. Shuffles go on from the deal
    /// if that is known, and else draw from `seed`. A dealt level with special tiles keeps its own seed.
    pub fn new(layout: &Layout, map_seed: Option<MapSeed>, props: Props, seed: Seed) -> Record {
        let own_seed =
            layout.map_seed().filter(|_| layout.is_dealt() && layout.special().is_some());
        let level = layout.deal(map_seed.or(own_seed).unwrap_or(seed.into()));
        let start = Game::new(&level).with_props(props).with_shuffle_seed(seed);
        Record { game: start.clone(), start, steps: Vec::new(), map_seed, seed }
    }

    /// Reads a record, and replays its steps.
    ///
    /// # Errors
    ///
    /// If the text is no level, is a level but no record, or holds a step against the rules.
    pub fn from_json(text: &str) -> Result<Record, RecordError> {
        Record::unplayed(&Layout::from_json(text)?)?.replayed()
    }

    /// The record in the file that `level` was read from.
    ///
    /// # Errors
    ///
    /// [`RecordError::NotARecord`] for a plain level, and else those of [`Record::from_json`].
    pub fn from_level(level: &Level) -> Result<Record, RecordError> {
        Record::unplayed(&level.into())?.replayed()
    }

    /// How that record's game began, whether or not its steps are legal.
    ///
    /// # Errors
    ///
    /// Those of [`Record::from_level`] that are not about the steps.
    pub fn start_of(level: &Level) -> Result<Game, RecordError> {
        Ok(Record::unplayed(&level.into())?.start)
    }

    /// The same game before its first step.
    #[doc(hidden)]
    pub fn restarted(&self) -> Record {
        Record { game: self.start.clone(), steps: Vec::new(), ..self.clone() }
    }

    fn unplayed(file: &Layout) -> Result<Record, RecordError> {
        let Settings { seed, props, map_seed } = Settings::read(file.header())?;
        Ok(Record::new(file, map_seed, props, seed))
    }

    fn replayed(mut self) -> Result<Record, RecordError> {
        if let Some(operations) = self.start.level().operations()? {
            self.game = operations.play(&self.start)?;
            self.steps = operations.steps(self.start.level());
        }
        Ok(self)
    }

    /// The record's file, on one line.
    pub fn to_json(&self) -> String {
        let level = self.start.level();
        let play = Settings { seed: self.seed, props: self.start.props(), map_seed: self.map_seed };
        let names = self.steps.iter().filter_map(|&step| level.step_name(step));
        let operations = Json::List(names.map(|name| Json::Text(name.to_owned())).collect());
        let mut file = level_fields(level.file());
        for (name, value) in [("play", play.to_json()), ("operations", operations)] {
            file.remove(name);
            file.push(name, value);
        }
        Json::Object(file).to_string()
    }

    /// Makes a step and notes it.
    ///
    /// # Errors
    ///
    /// Those of [`Game::play`].
    pub fn play(&mut self, step: Step) -> Result<Outcome, StepError> {
        self.game.play(step).inspect(|_| self.steps.push(step))
    }

    /// The game before its first step.
    pub fn start(&self) -> &Game {
        &self.start
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The steps so far.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// What the player knows of the game as it stands.
    pub fn view(&self) -> View {
        View::new(&self.game, &self.steps)
    }

    /// The seed that the game began with.
    pub fn seed(&self) -> Seed {
        self.seed
    }
}

/// Why a text is not a [`Record`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordError {
    /// The text is not a level.
    #[error(transparent)]
    Level(#[from] LevelError),
    /// The level's `play` field is missing.
    #[error(
        "this is a level but no saved game, which has \"play\" with a format, a seed and props"
    )]
    NotARecord,
    /// A field of `play` is missing, unknown, given twice or wrong.
    #[error(
        "the saved game is damaged at {at}: \"play\" should be like {EXAMPLE}, \
         with a \"mapSeed\" if there was one"
    )]
    #[non_exhaustive]
    Settings {
        /// The path to the field, such as `play.seed`.
        at: String,
    },
    /// The record has this format, which is not known.
    #[error("the game was saved in format {0}, and this version reads only format {FORMAT}")]
    Format(u64),
    /// `operations` is not a list of steps.
    #[error(transparent)]
    Steps(#[from] SolutionError),
    /// A step is against the rules.
    #[error(transparent)]
    Replay(#[from] VerifyError),
}

impl Localize for RecordError {
    fn chinese(&self) -> String {
        match self {
            Self::Level(error) => error.chinese(),
            Self::NotARecord => {
                "这是关卡而不是存档；存档中应有 \"play\"，内含 format、seed 和 props".to_owned()
            }
            Self::Settings { at } => {
                format!(
                    "存档的 {at} 已损坏：\"play\" 应形如 {EXAMPLE}，有地图种子时再加 \"mapSeed\""
                )
            }
            Self::Format(format) => format!("存档的格式是 {format}，而此版本只能读格式 {FORMAT}"),
            Self::Steps(error) => error.chinese(),
            Self::Replay(error) => error.chinese(),
        }
    }
}
