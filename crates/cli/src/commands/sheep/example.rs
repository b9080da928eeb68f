//! The Sheep a Sheep part of `paiju demo`.

use anyhow::Result;
use deck::{Budget, Seed};
use serde_json::json;
use sheep_solver::{Game, GenerateOptions, Player, SolveOptions};

use super::{line, solve};
use crate::commands::demo::Example;
use crate::run::Run;

const TILES: usize = 264;
const SHOWN_STEPS: usize = 6;
const LAST_STEPS: usize = 4;
/// A fraction of a second, so that the demo stays short even on a hard deal.
const NODES: u64 = 2_000_000;

pub(crate) fn example(run: &Run, seed: Seed) -> Result<Example> {
    let mut example = solver_example(run, seed)?;
    let level = sheep_solver::generate(&GenerateOptions::default(), seed)?;
    let game = Game::new(&level);
    let playout = Player::Lookahead.play_out(&game, seed);

    let (lang, tiles, cleared) = (run.lang, level.tiles().len(), playout.cleared);
    let heading = tr!(
        lang,
        "The lookahead player's last steps on a textbook level of {tiles} tiles:",
        "前瞻玩家在 {tiles} 张牌的教科书关卡上的最后几步：",
    );
    let (early, last) = playout.steps.split_at(playout.steps.len().saturating_sub(LAST_STEPS));
    let mut late_game = game;
    for &step in early {
        late_game.play(step)?;
    }
    let table = line::render(&late_game, early.len(), last, lang).unwrap_or_default();
    let result = match playout.won {
        true => tr!(lang, "It clears the level.", "它通关了。"),
        false => tr!(
            lang,
            "It loses, having cleared {cleared} of {tiles} tiles.",
            "它消除了 {tiles} 张中的 {cleared} 张，然后输了。",
        ),
    };
    example.text += &format!("\n\n{heading}\n{table}\n{result}");
    let steps: Vec<_> = playout.steps.iter().map(|&step| level.step_name(step)).collect();
    example.json["lookahead"] = json!({"won": playout.won, "cleared": cleared, "steps": steps});
    Ok(example)
}

fn solver_example(run: &Run, seed: Seed) -> Result<Example> {
    let shape = GenerateOptions::default().with_tiles(TILES).with_kinds(12);
    let game = Game::new(&sheep_solver::generate(&shape, seed)?);
    let budget = Budget::new().with_nodes(NODES);
    let options = SolveOptions::default().with_budget(budget).with_threads(run.threads());
    let answer = solve::search(&game, &options, run)?;

    let first_steps = &answer.steps[..answer.steps.len().min(SHOWN_STEPS)];
    let table = line::render(&game, 0, first_steps, run.lang).map(|table| table + "\n");
    Ok(Example {
        key: "sheep",
        title: tr!(
            run.lang,
            "Sheep a Sheep: the first steps through a level of {TILES} tiles",
            "羊了个羊：{TILES} 张牌的关卡，解法的前几步",
        ),
        text: table.unwrap_or_default() + &super::answer::summary(&game, &answer, run.lang),
        next: format!("paiju sheep generate --tiles {TILES} | paiju sheep solve -"),
        json: super::answer::report_json(&game, &[], &answer),
    })
}
