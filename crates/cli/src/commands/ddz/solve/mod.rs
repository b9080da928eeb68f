//! `paiju ddz solve`.

mod answer;
mod follow;
mod input;

use std::time::Duration;

use anyhow::Result;
use clap::Args;
use deck::Seed;
use doudizhu_ai::endgame::{Position, Solution, SolveOptions, Solver, Verdict};
use doudizhu_split::{Notation, Rules};
use serde_json::json;

use self::answer::Voice;
use crate::commands::demo::Example;
use crate::exit::Exit;
use crate::options::count_up_to;
use crate::run::Run;
use crate::terminal::progress;

const DEFAULT_TIME: Duration = Duration::from_secs(60);
const MAX_MEMORY_MIB: u64 = 1 << 20;

#[derive(Debug, Args)]
pub(crate) struct Solve {
    /// Find every winning play, and not only one
    #[arg(long)]
    all: bool,

    /// Follow the puzzle move by move: type the other side's plays, and get the answers
    #[arg(long, conflicts_with = "all")]
    play: bool,

    /// The most memory that the search may take, in MiB
    #[arg(long, value_name = "MIB", default_value_t = Solver::DEFAULT_MEMORY >> 20)]
    #[arg(value_parser = count_up_to(MAX_MEMORY_MIB))]
    memory: usize,

    /// Stop after this many positions, which unlike --time gives the same result on every run
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,

    #[command(flatten)]
    puzzle: input::Puzzle,
}

impl Solve {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        let (position, notation) = self.puzzle.read(run)?;
        let voice = Voice { lang: run.lang, notation };
        let budget = match self.nodes {
            Some(nodes) => run.budget(None).with_nodes(nodes),
            None => run.budget(Some(DEFAULT_TIME)),
        };
        let options = SolveOptions::default().with_budget(budget).with_all(self.all);
        let mut solver = Solver::with_memory(self.memory.saturating_mul(1 << 20));
        let mut solve = |position: &Position| {
            let spinner = progress::spinner()
                .with_message(voice.lang.pick("solving; Ctrl-C stops", "正在求解；按 Ctrl-C 停止"));
            spinner.enable_steady_tick(Duration::from_millis(200));
            solver.solve(position, &options)
        };
        if self.play {
            return follow::follow(position, voice, &mut solve, run);
        }

        let solution = solve(&position);
        if run.json {
            run.say_json(&voice.json(&solution))?;
        } else {
            run.say(voice.report(&position, &solution, self.all))?;
        }
        Ok(if is_complete(&solution) { Exit::Answered } else { Exit::OutOfBudget })
    }
}

fn is_complete(solution: &Solution) -> bool {
    solution.verdict != Verdict::Unknown && solution.undecided.is_empty()
}

pub(in crate::commands) fn example(run: &Run, _seed: Seed) -> Result<Example> {
    let typed = ["AAAA6667", "2KQJ3333", "4"];
    let hands = typed.iter().map(|hand| hand.parse()).collect::<Result<Vec<_>, _>>()?;
    let position = Position::new(&hands, 1, Rules::default())?;
    let solution = Solver::new().solve(&position, &SolveOptions::default().with_all(true));

    let voice = Voice { lang: run.lang, notation: Notation::Standard };
    let mut json = json!(voice.json(&solution));
    (json["hands"], json["turn"]) = (json!(hands), json!(position.turn()));
    Ok(Example {
        key: "ddz_endgame",
        title: tr!(
            run.lang,
            "Dou Dizhu: an endgame that only breaking a bomb wins",
            "斗地主：只有拆掉炸弹才能赢的残局"
        ),
        text: voice.report(&position, &solution, true),
        next: format!("paiju ddz solve {} --turn 1 --all", typed.join(" ")),
        json,
    })
}
