//! `paiju sheep play`.

mod board;
mod request;
mod screen;
mod sitting;

use paiju::sheep::{LevelSource, RaceSession};
use paiju::{Code, Result, Status, parse};
use schemars::JsonSchema;
use serde::Deserialize;
use sheep_solver::{GenerateOptions, Layout, Record, generate};
use smart_default::SmartDefault;

use self::sitting::Sitting;
use crate::console::{Console, Program};
use crate::conversation::converse;
use crate::reading::read_text;
use crate::saved::SaveFile;

/// The largest level takes about 0.3 MiB when it is indented.
const MAX_LEVEL_MIB: u64 = 8;

/// Play a level in the terminal, with props and hints.
#[derive(Debug, SmartDefault, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Play {
    /// A level or a layout: the game's JSON, its binary map, or a start reply that holds the board.
    /// The default is a generated level.
    level: Option<String>,
    /// The game's seed, which deals a layout. The default follows from --seed.
    #[schemars(extend("needs" = ["level"]))]
    map_seed: Option<String>,
    /// The game's start reply, which has the seed or the dealt board.
    #[schemars(extend("file" = 8, "needs" = ["level"], "conflicts" = ["map_seed"]))]
    reply: Option<String>,
    /// The size of the generated level.
    #[default(GenerateOptions::default().tiles)]
    #[schemars(extend("conflicts" = ["level"]))]
    tiles: usize,
    /// The props to begin with, such as undo=3,hint=99, or all, or none.
    #[default = "move-out,revive,shuffle,undo,hint=9"]
    props: String,
    /// Shows the kinds of hidden tiles, and takes hints from the solver.
    show_all: bool,
    // The file is opened through `Console::path`. This field only says which flags it excludes.
    #[schemars(extend("conflicts" = ["level", "map_seed", "reply", "tiles", "props"]))]
    resume: Option<String>,
}

impl Program for Play {
    fn run(self, console: &mut Console) -> Result<Status> {
        let (file, record) = SaveFile::open("sheep", 1, console, |saved| match saved {
            Some(text) => {
                Record::from_json(text).map_err(|error| Code::BadInput.because(error).at("resume"))
            }
            None => self.new_game(console),
        })?;
        let mut sitting =
            Sitting::new(RaceSession::solo(record), file, self.show_all, console.lang)?;
        converse(&mut sitting, console)?;
        sitting.end(console).map(|()| Status::Complete)
    }
}

impl Play {
    fn new_game(&self, console: &Console) -> Result<Record> {
        let (props, seed) = (parse(&self.props, "props")?, console.context().seed());
        let (layout, map_seed) = match console.path("level")? {
            Some(path) => {
                let mut source = LevelSource::default();
                source.level = read_text(path, MAX_LEVEL_MIB)?;
                (source.map_seed, source.reply) = (self.map_seed.clone(), self.reply.clone());
                source.read(&console.context())?
            }
            None => {
                let level = generate(&GenerateOptions::default().with_tiles(self.tiles), seed);
                (Layout::from(&level.map_err(|error| Code::BadOptions.because(error))?), None)
            }
        };
        Ok(Record::new(&layout, map_seed, props, seed))
    }
}
