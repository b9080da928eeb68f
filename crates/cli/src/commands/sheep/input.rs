//! Reading levels, layouts and solutions.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use deck::Localize;
use sheep_solver::{
    Game, Layout, Level, MapSeed, Props, Record, RecordError, Solution, SolutionError, Step,
};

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
        if layout.is_dealt() && map_seed.is_some_and(|seed| !layout.was_dealt_by(seed)) {
            let name = files::name(&self.path, run.lang);
            run.note(tr!(
                run.lang,
                "note: {name} is dealt already, and not by this map seed, so the seed is not used",
                "注意：{name} 已经发过牌，且不是用这个地图种子发的，因此不用该种子",
            ))?;
        }
        match map_seed.or(run.given_seed().map(MapSeed::from)) {
            Some(seed) => Ok(layout.deal(seed)),
            None => Level::try_from(layout).map_err(|error| {
                let problem = files::complaint(&self.path, &error, run.lang);
                Exit::BadInput.because(tr!(
                    run.lang,
                    "{problem}; give the game's with --map-seed A,B,C,D, or any with --seed N",
                    "{problem}；请用 --map-seed A,B,C,D 给出游戏的种子，或用 --seed N 任选一个",
                ))
            }),
        }
    }

    /// The start of the game, with the props that a line of steps may use: `props` if given, or
    /// those that a saved game began with, or one of each.
    pub(super) fn load_start(&self, props: Option<Props>, run: &mut Run) -> Result<Game> {
        let level = self.load(run)?;
        let start = (self.if_saved(Record::start_of(&level), run)?)
            .unwrap_or_else(|| Game::new(&level).with_props(Props::ONE_OF_EACH));
        let props = props.unwrap_or(start.props());
        Ok(start.with_props(props))
    }

    /// What was read of a saved game, or `None` if the file is a plain level.
    fn if_saved<T>(&self, read: Result<T, RecordError>, run: &Run) -> Result<Option<T>> {
        match read {
            Ok(saved) => Ok(Some(saved)),
            Err(RecordError::NotARecord) => Ok(None),
            Err(error) => Err(refuse(&self.path, &error, run)),
        }
    }

    /// Refuses a second file from standard input.
    pub(super) fn check_stdin_is_free(&self, steps: Option<&Path>, run: &Run) -> Result<()> {
        if files::is_stdin(&self.path) && steps.is_some_and(files::is_stdin) {
            return Err(Exit::BadInput.because(tr!(
                run.lang,
                "only one of the level and the steps can come from standard input",
                "关卡和步骤只能有一个来自标准输入",
            )));
        }
        Ok(())
    }
}

/// A level, and the steps that have been played on it.
#[derive(Debug, Args)]
pub(super) struct GameSource {
    #[command(flatten)]
    pub(super) level: LevelSource,
    /// The steps played so far: a JSON list of tile ids and props, as in a solution
    /// [default: those of a saved game, or else none]
    #[arg(long, value_name = "FILE")]
    after: Option<PathBuf>,
    /// The props that the game began with, such as move-out,revive,shuffle or move-out=2
    /// [default: those of a saved game, or else none]
    #[arg(long, value_name = "PROPS")]
    props: Option<String>,
}

/// A game in progress.
pub(super) struct GameSoFar {
    pub(super) game: Game,
    pub(super) played: Vec<Step>,
}

impl GameSource {
    /// Loads the game. The props that its steps used are gone.
    pub(super) fn load(&self, run: &mut Run) -> Result<GameSoFar> {
        self.level.check_stdin_is_free(self.after.as_deref(), run)?;
        let props = self.props.as_deref().map(|text| parse_props(text, run)).transpose()?;
        let level = self.level.load(run)?;
        let saved = self.level.if_saved(Record::from_level(&level), run)?;
        let start = saved.as_ref().map_or_else(|| Game::new(&level), |saved| saved.start().clone());
        let props = props.unwrap_or(start.props());
        let start = start.with_props(props);
        let (path, steps) = match (&self.after, saved) {
            (Some(path), _) => (path, Some(read_solution(path, run)?)),
            (None, Some(_)) => (&self.level.path, level.operations()?),
            // The operations of a plain level are its solution, which nobody has played yet.
            (None, None) => (&self.level.path, None),
        };
        let Some(steps) = steps else { return Ok(GameSoFar { game: start, played: Vec::new() }) };
        let game = steps.catch_up(&start).map_err(|error| refuse(path, &error, run))?;
        Ok(GameSoFar { game, played: steps.steps(&level) })
    }
}

/// Parses `--props`. It is not left to clap, whose errors are only in English.
pub(super) fn parse_props(text: &str, run: &Run) -> Result<Props> {
    text.parse::<Props>().map_err(|error| run.refuse(error))
}

pub(super) fn read_solution(path: &Path, run: &Run) -> Result<Solution> {
    Solution::from_json(&read_text(path, run)?).map_err(|error| {
        let problem = files::complaint(path, &error, run.lang);
        // The likeliest such file is a saved table of steps.
        Exit::BadInput.because(match error {
            SolutionError::NotJson(_) => tr!(
                run.lang,
                "{problem}; `sheep solve` prints a solution file when it is given --json",
                "{problem}；`sheep solve` 加上 --json 才会输出解法文件",
            ),
            _ => problem,
        })
    })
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
    parse(&read_text(path, run)?).map_err(|error| refuse(path, &error, run))
}

fn refuse(path: &Path, error: &impl Localize, run: &Run) -> anyhow::Error {
    Exit::BadInput.because(files::complaint(path, error, run.lang))
}

fn read_text(path: &Path, run: &Run) -> Result<String> {
    files::read_text(path, MAX_FILE_MIB, run.lang)
}
