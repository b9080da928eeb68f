//! Finding the steps that the page shows.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use serde::Serialize;
use sheep_solver::{Game, Props, Solution, Step, Verdict, VerifyError};

use crate::commands::sheep::input::{self, LevelSource};
use crate::commands::sheep::solve;
use crate::exit::Exit;
use crate::files;
use crate::run::Run;

#[derive(Debug, Args)]
pub(super) struct LineSource {
    /// The output of `solve --json`, a JSON list of steps, or a level with "operations"
    /// [default: the level's own operations, or else a search of up to 60 s]
    pub(super) solution: Option<PathBuf>,
    /// The props that the steps may use, such as move-out=2,revive
    /// [default: all for given steps, and none for a search]
    #[arg(long, value_name = "PROPS")]
    props: Option<String>,
    #[command(flatten)]
    limit: solve::SearchLimit,
}

/// Where the steps came from.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Origin {
    Solution,
    Operations,
    Search,
}

/// Legal steps from the start of a game, and what is known of that game.
pub(super) struct Line {
    pub(super) start: Game,
    pub(super) steps: Vec<Step>,
    pub(super) verdict: Verdict,
    pub(super) origin: Origin,
}

impl LineSource {
    /// Takes the solution file, or else the level's own operations, or else searches.
    pub(super) fn find(&self, level: &LevelSource, run: &mut Run) -> Result<Line> {
        let props = self.props.as_deref().map(|text| input::parse_props(text, run)).transpose()?;
        let to_verify = level.load_start(props, run)?;
        if let Some(path) = &self.solution {
            return Line::checked(to_verify, &input::read_solution(path, run)?, Origin::Solution)
                .map_err(|error| Exit::Failed.because(files::complaint(path, &error, run.lang)));
        }
        match own_operations(to_verify.clone(), &level.path, run)? {
            Some(line) => Ok(line),
            None => self.search(to_verify.with_props(props.unwrap_or(Props::NONE)), run),
        }
    }

    fn search(&self, start: Game, run: &Run) -> Result<Line> {
        let answer = solve::search(&start, &self.limit.options(run), run)?;
        Ok(Line { start, steps: answer.steps, verdict: answer.verdict, origin: Origin::Search })
    }
}

impl Line {
    fn checked(start: Game, solution: &Solution, origin: Origin) -> Result<Line, VerifyError> {
        solution.verify(&start)?;
        let steps = solution.steps(start.level());
        Ok(Line { start, steps, verdict: Verdict::Solved, origin })
    }
}

/// The level's `operations` if they win. If they do not, a note says why.
fn own_operations(start: Game, path: &Path, run: &mut Run) -> Result<Option<Line>> {
    let problem = match start.level().operations() {
        Ok(None) => return Ok(None),
        Ok(Some(solution)) => match Line::checked(start, &solution, Origin::Operations) {
            Ok(line) => return Ok(Some(line)),
            Err(error) => files::complaint(path, &error, run.lang),
        },
        Err(error) => files::complaint(path, &error, run.lang),
    };
    run.note(tr!(
        run.lang,
        "note: searching, since the level's \"operations\" are no solution ({problem})",
        "注意：关卡中的 \"operations\" 不是解法，改为搜索（{problem}）",
    ))?;
    Ok(None)
}
