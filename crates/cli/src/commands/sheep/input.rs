//! Reading levels, layouts and solutions.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use deck::Localize;
use sheep_solver::{Game, Layout, Level, MapSeed, Prop, Props, Solution, SolutionError, Step};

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
                let problem = in_file(&self.path, run, &error);
                Exit::BadInput.because(tr!(
                    run.lang,
                    "{problem}; give the game's with --map-seed A,B,C,D, or any with --seed N",
                    "{problem}；请用 --map-seed A,B,C,D 给出游戏的种子，或用 --seed N 任选一个",
                ))
            }),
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
    #[arg(long, value_name = "FILE")]
    after: Option<PathBuf>,
}

/// A game in progress.
pub(super) struct GameSoFar {
    pub(super) game: Game,
    pub(super) played: Vec<Step>,
}

impl GameSource {
    /// Loads the game. It began with `props`, so those that its steps used are gone.
    pub(super) fn load(&self, props: Props, run: &mut Run) -> Result<GameSoFar> {
        self.level.check_stdin_is_free(self.after.as_deref(), run)?;
        let level = self.level.load(run)?;
        let Some(path) = &self.after else {
            return Ok(GameSoFar { game: Game::new(&level).with_props(props), played: Vec::new() });
        };
        // What was played was played, whether or not it is among the props to plan with.
        let any_props = Prop::ALL.iter().fold(props, |all, &prop| all.with(prop, Props::MAX_USES));
        let steps = read_solution(path, run)?;
        let game = (steps.play(&Game::new(&level).with_props(any_props)))
            .map_err(|error| Exit::BadInput.because(in_file(path, run, &error)))?;
        let played: Vec<Step> = steps.names().filter_map(|name| level.step(name)).collect();
        let spent = played.iter().filter_map(|step| step.prop()).collect();
        Ok(GameSoFar { game: game.with_props(props.without(spent)), played })
    }
}

/// Parses `--props`. It is not left to clap, whose errors are only in English.
pub(super) fn parse_props(text: &str, run: &Run) -> Result<Props> {
    text.parse::<Props>().map_err(|error| run.refuse(error))
}

pub(super) fn read_solution(path: &Path, run: &Run) -> Result<Solution> {
    Solution::from_json(&read_text(path, run)?).map_err(|error| {
        let problem = in_file(path, run, &error);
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
