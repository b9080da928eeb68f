//! A game that can be saved and taken up again.

use deck::{Localize, Seed};
use serde::Deserialize;
use thiserror::Error;

use super::view::View;
use crate::format::{Fields, Json};
use crate::game::Game;
use crate::layout::Layout;
use crate::level::Level;
use crate::level_error::LevelError;
use crate::map_seed::MapSeed;
use crate::prop::Props;
use crate::solution::SolutionError;
use crate::step::{Outcome, Step, StepError};
use crate::verify::VerifyError;

const FORMAT: u64 = 1;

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

#[derive(Deserialize)]
struct RawRecord {
    play: RawSettings,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RawSettings {
    format: u64,
    seed: Seed,
    props: String,
    map_seed: Option<String>,
}

impl Record {
    /// A new game. A layout is dealt by `map_seed`, or else by `seed`. Shuffles go on from the deal
    /// if that is known, and else draw from `seed`.
    pub fn new(layout: &Layout, map_seed: Option<MapSeed>, props: Props, seed: Seed) -> Record {
        let level = layout.deal(map_seed.unwrap_or(seed.into()));
        let start = Game::new(&level).with_props(props).with_shuffle_seed(seed);
        Record { game: start.clone(), start, steps: Vec::new(), map_seed, seed }
    }

    /// Reads a record, and replays its steps.
    ///
    /// # Errors
    ///
    /// If the text is no level, is a level but no record, or holds a step against the rules.
    pub fn from_json(text: &str) -> Result<Record, RecordError> {
        let layout = Layout::from_json(text)?;
        let RawRecord { play } = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|_| RecordError::NotARecord)?;
        if play.format != FORMAT {
            return Err(RecordError::Format(play.format));
        }
        let (Ok(props), Ok(map_seed)) =
            (play.props.parse(), play.map_seed.map(|seed| seed.parse()).transpose())
        else {
            return Err(RecordError::NotARecord);
        };
        let mut record = Record::new(&layout, map_seed, props, play.seed);
        let level = record.start.level();
        if let Some(operations) = level.operations()? {
            record.game = operations.play(&record.start)?;
            record.steps = operations.names().filter_map(|name| level.step(name)).collect();
        }
        Ok(record)
    }

    /// The record in the file that `level` was read from.
    ///
    /// # Errors
    ///
    /// Those of [`Record::from_json`].
    pub fn from_level(level: &Level) -> Result<Record, RecordError> {
        // Most levels are no records, and need not be read a second time to tell.
        if !level.has_field("play") {
            return Err(RecordError::NotARecord);
        }
        Record::from_json(&level.to_json())
    }

    /// The record's file, on one line.
    pub fn to_json(&self) -> String {
        let level: &Level = self.start.level();
        let text = level.to_json();
        let Ok(Json::Object(mut file)) = Json::parse(&text) else { return text };
        let mut play = Fields::default();
        play.push("format", FORMAT);
        play.push("seed", self.seed.value());
        play.push("props", Json::Text(self.start.props().to_string()));
        if let Some(map_seed) = self.map_seed {
            play.push("mapSeed", Json::Text(map_seed.to_string()));
        }
        let names = self.steps.iter().filter_map(|&step| level.step_name(step));
        let operations = names.map(|name| Json::Text(name.to_owned())).collect();
        for (name, value) in [("play", Json::Object(play)), ("operations", Json::List(operations))]
        {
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
    /// The level's `play` field is missing or wrong.
    #[error(
        "this is a level but no saved game, which has \"play\" with a format, a seed and props"
    )]
    NotARecord,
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
            Self::Format(format) => format!("存档的格式是 {format}，而此版本只能读格式 {FORMAT}"),
            Self::Steps(error) => error.chinese(),
            Self::Replay(error) => error.chinese(),
        }
    }
}
