//! Reading levels, layouts and solutions.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use deck::Localize;
use sheep_solver::{Layout, Level, MapSeed};

use crate::exit::Exit;
use crate::files;
use crate::run::Run;

/// The largest level takes about 0.3 MiB when it is indented.
const MAX_FILE_MIB: u64 = 8;

/// A level, or a layout and the seed that deals it.
#[derive(Debug, Args)]
pub(super) struct LevelSource {
    /// A level or a layout in the game's JSON, or - for standard input
    #[arg(value_name = "LEVEL")]
    pub(super) path: PathBuf,
    /// The game's seed, which deals a layout; --seed N deals one too
    #[arg(long, value_name = "A,B,C,D")]
    map_seed: Option<String>,
}

impl LevelSource {
    /// Reads the file, and deals it if it is a layout. `--map-seed` comes before `--seed`.
    pub(super) fn load(&self, run: &mut Run) -> Result<Level> {
        let map_seed = parse_map_seed(self.map_seed.as_deref(), run)?;
        let layout = read(&self.path, run, Layout::from_json)?;
        if layout.is_dealt() && map_seed.is_some() {
            note_already_dealt(&self.path, run)?;
        }
        match map_seed.or(run.given_seed().map(MapSeed::from)) {
            Some(seed) => Ok(layout.deal(seed)),
            None => Level::try_from(layout).map_err(|error| {
                let problem = in_file(&self.path, run, &error);
                Exit::BadInput.because(tr!(
                    run.lang,
                    "{problem}; give the game's with --map-seed A,B,C,D, or any with --seed N",
                    "{problem}；请用 --map-seed A,B,C,D 给出游戏的种子，或用 --seed N 任选一个",
                ))
            }),
        }
    }
}

/// Parses `--map-seed`. It is not left to clap, whose errors are only in English.
pub(super) fn parse_map_seed(text: Option<&str>, run: &Run) -> Result<Option<MapSeed>> {
    text.map(str::parse::<MapSeed>).transpose().map_err(|error| run.refuse(error))
}

pub(super) fn note_already_dealt(path: &Path, run: &mut Run) -> Result<()> {
    let name = files::name(path, run.lang);
    Ok(run.note(tr!(
        run.lang,
        "note: {name} is dealt already, so the seed changes nothing",
        "注意：{name} 已经发过牌，种子不起作用",
    ))?)
}

/// Reads a file with one of the library's readers.
pub(super) fn read<T, E: Localize>(
    path: &Path,
    run: &Run,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T> {
    parse(&read_text(path, run)?)
        .map_err(|error| Exit::BadInput.because(in_file(path, run, &error)))
}

pub(super) fn read_text(path: &Path, run: &Run) -> Result<String> {
    files::read_text(path, MAX_FILE_MIB, run.lang)
}

/// A library's complaint, after the name of the file that it is about.
pub(super) fn in_file(path: &Path, run: &Run, error: &impl Localize) -> String {
    let (name, error) = (files::name(path, run.lang), error.localized(run.lang));
    tr!(run.lang, "{name}: {error}", "{name}：{error}")
}
