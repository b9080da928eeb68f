//! `paiju sheep solve`.

use std::time::Duration;

use anyhow::Result;
use clap::{Args, ValueEnum};
use deck::Localize;
use indicatif::HumanCount;
use sheep_solver::{Answer, Direction, Game, SolveError, SolveOptions, Strategy};

use super::answer::{exit_for, report_json, summary};
use super::input::{GameSoFar, GameSource};
use super::line;
use crate::exit::Exit;
use crate::options::count_up_to;
use crate::run::Run;
use crate::terminal::progress;

const DEFAULT_TIME: Duration = Duration::from_secs(60);
const MAX_MEMORY_MIB: u64 = 1 << 20;

#[derive(Debug, Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    game: GameSource,
    /// Once there is a plan, spend all the remaining time on finding one with fewer props
    #[arg(long)]
    thorough: bool,
    /// How to search
    #[arg(long, value_enum, default_value_t = StrategyChoice::Auto, ignore_case = true)]
    strategy: StrategyChoice,
    /// Which end of the game to search from
    #[arg(long, value_enum, default_value_t = DirectionChoice::Both, ignore_case = true)]
    direction: DirectionChoice,
    /// The most memory that the search may take, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 1_024)]
    #[arg(value_parser = count_up_to(MAX_MEMORY_MIB))]
    memory: usize,
    #[command(flatten)]
    limit: SearchLimit,
}

/// When a search stops.
#[derive(Debug, Args)]
pub(super) struct SearchLimit {
    /// Stop a search after about this many nodes, which unlike --time gives the same result on every run
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
}

impl SearchLimit {
    /// The solver's defaults, with this limit and the run's threads.
    pub(super) fn options(&self, run: &Run) -> SolveOptions {
        let budget = match self.nodes {
            Some(nodes) => run.budget(None).with_nodes(nodes),
            None => run.budget(Some(DEFAULT_TIME)),
        };
        SolveOptions::default().with_budget(budget).with_threads(run.threads())
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum StrategyChoice {
    /// The beam and the depth-first search together
    Auto,
    /// An exact depth-first search
    Dfs,
    /// A beam search of growing width
    Beam,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum DirectionChoice {
    /// From both ends
    Both,
    /// From the full board
    Forward,
    /// From the empty board, where real levels are narrow
    Backward,
}

impl Solve {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        let GameSoFar { game, played } = self.game.load(run)?;
        let answer = search(&game, &self.options(run), run)?;
        if run.json {
            run.say_json(&report_json(&game, &played, &answer))?;
        } else {
            if let Some(table) = line::render(&game, played.len(), &answer.steps, run.lang) {
                run.say(table)?;
            }
            run.say(summary(&game, &answer, run.lang))?;
        }
        Ok(exit_for(answer.verdict))
    }

    fn options(&self, run: &Run) -> SolveOptions {
        let mut options = self.limit.options(run);
        options.strategy = match self.strategy {
            StrategyChoice::Auto => Strategy::Auto,
            StrategyChoice::Dfs => Strategy::Dfs,
            StrategyChoice::Beam => Strategy::Beam,
        };
        options.direction = match self.direction {
            DirectionChoice::Both => Direction::Both,
            DirectionChoice::Forward => Direction::Forward,
            DirectionChoice::Backward => Direction::Backward,
        };
        options.memory = self.memory.saturating_mul(1 << 20);
        if self.thorough {
            options.patience = u64::MAX;
        }
        options
    }
}

pub(super) fn search(game: &Game, options: &SolveOptions, run: &Run) -> Result<Answer> {
    let spinner = progress::spinner();
    let answer = sheep_solver::solve_with_progress(game, options, |progress| {
        let nodes = HumanCount(progress.nodes);
        spinner.set_message(tr!(
            run.lang,
            "{nodes} nodes; Ctrl-C stops",
            "已搜索 {nodes} 个节点；按 Ctrl-C 停止"
        ));
        spinner.tick();
    });
    answer.map_err(|error| match error {
        SolveError::FailedReplay(_) => Exit::Failed.because(error.localized(run.lang)),
        _ => run.refuse(error),
    })
}
