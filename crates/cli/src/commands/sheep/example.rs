//! The Sheep a Sheep part of `paiju demo`.

use anyhow::Result;
use deck::{Budget, Seed};
use sheep_solver::{Game, GenerateOptions, SolveOptions};

use super::{line, solve};
use crate::commands::demo::Example;
use crate::run::Run;

const TILES: usize = 264;
const SHOWN_STEPS: usize = 6;
/// A fraction of a second, so that the demo stays short even on a hard deal.
const NODES: u64 = 2_000_000;

pub(crate) fn example(run: &Run, seed: Seed) -> Result<Example> {
    let mut shape = GenerateOptions::default();
    (shape.tiles, shape.kinds) = (TILES, Some(12));
    let level = sheep_solver::generate(&shape, seed)?;
    let mut options = SolveOptions::default();
    (options.budget, options.threads) = (Budget::new().with_nodes(NODES), run.threads());
    let answer = solve::search(&Game::new(&level), &options, run)?;

    let first_steps = &answer.steps[..answer.steps.len().min(SHOWN_STEPS)];
    let table =
        line::render(&Game::new(&level), 0, first_steps, run.lang).map(|table| table + "\n");
    Ok(Example {
        key: "sheep",
        title: tr!(
            run.lang,
            "Sheep a Sheep: the first steps through a level of {TILES} tiles",
            "羊了个羊：{TILES} 张牌的关卡，解法的前几步",
        ),
        text: table.unwrap_or_default()
            + &super::answer::summary(&Game::new(&level), &answer, run.lang),
        next: format!("paiju sheep generate --tiles {TILES} | paiju sheep solve -"),
        json: super::answer::report_json(&Game::new(&level), &[], &answer),
    })
}
