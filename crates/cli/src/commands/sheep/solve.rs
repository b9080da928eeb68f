//! `paiju sheep solve`.

use std::time::Duration;

use anyhow::Result;
use clap::{Args, ValueEnum};
use deck::{Lang, Localize};
use indicatif::HumanCount;
use serde_json::{Value, json};
use sheep_solver::{Answer, Direction, Game, Level, SolveError, SolveOptions, Strategy, Verdict};

use super::input::LevelSource;
use super::line;
use crate::exit::Exit;
use crate::options::count_up_to;
use crate::run::Run;
use crate::terminal::{progress, style};

const DEFAULT_TIME: Duration = Duration::from_secs(60);
const MAX_MEMORY_MIB: u64 = 1 << 20;

#[derive(Debug, Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    level: LevelSource,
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
    /// Stop after about this many nodes, which unlike --time gives the same result on every run
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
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
        let level = self.level.load(run)?;
        let answer = search(&level, &self.options(run), run)?;
        if run.json {
            run.say_json(&report_json(&level, &answer))?;
        } else {
            if let Some(table) = line::render(&Game::new(&level), 0, &answer.steps, run.lang) {
                run.say(table)?;
            }
            run.say(summary(&level, &answer, run.lang))?;
        }
        Ok(if answer.verdict == Verdict::Unknown { Exit::OutOfBudget } else { Exit::Answered })
    }

    fn options(&self, run: &Run) -> SolveOptions {
        let mut options = SolveOptions::default();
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
        options.budget = match self.nodes {
            Some(nodes) => run.budget(None).with_nodes(nodes),
            None => run.budget(Some(DEFAULT_TIME)),
        };
        options.memory = self.memory.saturating_mul(1 << 20);
        options.threads = run.threads();
        options
    }
}

pub(super) fn search(level: &Level, options: &SolveOptions, run: &Run) -> Result<Answer> {
    let spinner = progress::spinner();
    let answer = sheep_solver::solve_with_progress(level, options, |progress| {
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

pub(super) fn report_json(level: &Level, answer: &Answer) -> Value {
    let steps: Vec<_> = answer.steps.iter().map(|&step| level.step_name(step)).collect();
    json!({"verdict": answer.verdict, "steps": steps, "nodes": answer.work.nodes})
}

pub(super) fn summary(level: &Level, answer: &Answer, lang: Lang) -> String {
    let (steps, tiles) = (answer.steps.len(), level.tiles().len());
    let (nodes, seconds) = (HumanCount(answer.work.nodes), answer.work.elapsed.as_secs_f64());
    let work = tr!(lang, "({nodes} nodes, {seconds:.3} s)", "（{nodes} 个节点，{seconds:.3} 秒）");
    match answer.verdict {
        Verdict::Solved => {
            let solved = style::paint(style::GOOD, lang.pick("Solved", "有解"));
            tr!(
                lang,
                "{solved}: {steps} steps clear the level {work}",
                "{solved}：{steps} 步通关{work}"
            )
        }
        Verdict::Unsolvable => {
            let unsolvable = style::paint(style::BAD, lang.pick("Unsolvable", "无解"));
            tr!(
                lang,
                "{unsolvable}: without props, every order of clicks fills the tray {work}",
                "{unsolvable}：不用道具，无论按什么顺序点，槽位都会满{work}",
            )
        }
        Verdict::Unknown => {
            let unknown = style::paint(style::UNSURE, lang.pick("Unknown", "未知"));
            tr!(
                lang,
                "{unknown}: the search stopped without a verdict {work}; more --time or --memory may give one.\n\
                 The furthest safe line takes {steps} of {tiles} tiles, and may be a dead end.",
                "{unknown}：搜索已停止，尚无结论{work}；可增加 --time 或 --memory 再试。\n\
                 最远的安全走法拿走了 {tiles} 张中的 {steps} 张，但可能是死路。",
            )
        }
    }
}
