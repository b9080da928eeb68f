//! `paiju sheep play`: starting a game, or taking one up.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use sheep_solver::{GenerateOptions, Layout, Record};

use super::session::Session;
use crate::commands::sheep::input;
use crate::exit::Exit;
use crate::files;
use crate::run::Run;

#[derive(Debug, Args)]
pub(crate) struct Play {
    /// A level or a layout in the game's JSON [default: a generated level]
    level: Option<PathBuf>,
    /// The game's seed, which deals a layout [default: one that follows from --seed]
    #[arg(long, value_name = "A,B,C,D", requires = "level")]
    map_seed: Option<String>,
    /// The size of the generated level [default: 45]
    #[arg(long, value_name = "N", conflicts_with = "level")]
    tiles: Option<usize>,
    /// The props to begin with, such as undo=3,hint=99, or all, or none
    #[arg(long, value_name = "PROPS", default_value = "move-out,revive,shuffle,undo,hint=9")]
    props: String,
    /// Show the kinds of hidden tiles, and take hints from the solver
    #[arg(long)]
    show_all: bool,
    /// Save the game to this file after each step
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Go on with a saved game, and save to the same file unless --record names another
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "map_seed", "tiles", "props"])]
    resume: Option<PathBuf>,
}

impl Play {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        let paths = [&self.level, &self.record, &self.resume];
        if paths.into_iter().flatten().any(|path| files::is_stdin(path)) {
            return Err(Exit::BadInput.because(tr!(
                run.lang,
                "`sheep play` reads your steps from standard input, so name a file instead of -",
                "`sheep play` 要从标准输入读取每一步，因此请给出文件名而不是 -",
            )));
        }
        let record = match &self.resume {
            Some(path) => input::read(path, run, Record::from_json)?,
            None => self.new_game(run)?,
        };
        self.check_destination(run)?;
        let save_to: Option<&Path> = self.record.as_deref().or(self.resume.as_deref());
        Session { record, save_to, show_all: self.show_all, run }.play()
    }

    /// Refuses to save over the level, or over another game that is still going.
    fn check_destination(&self, run: &Run) -> Result<()> {
        let Some(path) = &self.record else { return Ok(()) };
        let is =
            |other: &Option<PathBuf>| other.iter().any(|other| files::is_same_file(path, other));
        let name = path.display();
        if is(&self.level) {
            return Err(Exit::BadInput.because(tr!(
                run.lang,
                "the saved game would replace the level {name}; give --record another name",
                "存档会覆盖关卡文件 {name}；请给 --record 换个名字",
            )));
        }
        let is_going =
            |saved: Record| !saved.steps().is_empty() && !saved.game().status().is_over();
        if !is(&self.resume)
            && path.is_file()
            && input::read(path, run, Record::from_json).is_ok_and(is_going)
        {
            return Err(Exit::BadInput.because(tr!(
                run.lang,
                "{name} holds an unfinished game; go on with --resume, or give --record another name",
                "{name} 中有一局还没下完；可用 --resume 继续，或给 --record 换个名字",
            )));
        }
        Ok(())
    }

    fn new_game(&self, run: &Run) -> Result<Record> {
        let (props, seed) = (input::parse_props(&self.props, run)?, run.seed()?);
        let map_seed = input::parse_map_seed(self.map_seed.as_deref(), run)?;
        let layout = match &self.level {
            Some(path) => input::read(path, run, Layout::from_json)?,
            None => {
                let mut options = GenerateOptions::default();
                options.tiles = self.tiles.unwrap_or(options.tiles);
                let level = sheep_solver::generate(&options, seed).map_err(|e| run.refuse(e))?;
                Layout::from(&level)
            }
        };
        Ok(Record::new(&layout, map_seed, props, seed))
    }
}
