//! Sheep a Sheep in `paiju demo`.

use base::{Lang, Text, tr};
use serde::Serialize;
use sheep_solver::{Game, GenerateOptions, Player, Playout, generate};

use super::source::GameSoFar;
use super::{SolveAnswer, line, solve, solve_text};
use crate::demo::Example;
use crate::{Code, Context, Result, to_json};

const TILES: usize = 264;
const FIRST_STEPS: usize = 6;
const LAST_STEPS: usize = 4;
/// A fraction of a second, so that the demo stays short even on a hard deal.
const NODES: u64 = 2_000_000;

#[derive(Serialize)]
struct Lookahead {
    won: bool,
    cleared: usize,
    steps: Vec<String>,
}

pub(crate) fn example(context: &Context) -> Result<Example> {
    let start = |options| {
        let level = generate(&options, context.seed()).map_err(|error| Code::Failed.because(error));
        level.map(|level| Game::new(&level))
    };
    let game = start(GenerateOptions::default().with_tiles(TILES).with_kinds(12))?;
    let game = GameSoFar { game, played: Vec::new(), dealt_by: None };
    let solved = SolveAnswer::find(game, &solve::search_options(Some(NODES), context), context)?;
    let first_steps = &solved.found.steps[..solved.steps.len().min(FIRST_STEPS)];

    let textbook = start(GenerateOptions::default())?;
    let playout = Player::Lookahead.play_out(&textbook, context.seed());
    let steps = line::names(textbook.level(), &playout.steps);
    let mut json = to_json(&solved);
    json["lookahead"] = to_json(Lookahead { won: playout.won, cleared: playout.cleared, steps });
    Ok(Example {
        key: "sheep",
        title: tr!(
            "Sheep a Sheep: the first steps through a level of {TILES} tiles",
            "羊了个羊：{TILES} 张牌的关卡，解法的前几步",
        ),
        text: Text::each(|lang| {
            let table = line::render(solved.game(), 0, first_steps, lang);
            let summary = solve_text::summary(solved.game(), &solved.found, lang);
            format!("{table}{summary}\n\n{}", last_steps(&textbook, &playout, lang))
        }),
        next: format!("paiju sheep generate --tiles {TILES} | paiju sheep solve -"),
        json,
    })
}

fn last_steps(start: &Game, playout: &Playout, lang: Lang) -> String {
    let (tiles, cleared) = (start.tiles_left(), playout.cleared);
    let heading = tr!(
        lang,
        "The lookahead player's last steps on a textbook level of {tiles} tiles:",
        "前瞻玩家在 {tiles} 张牌的教科书关卡上的最后几步：",
    );
    let (early, last) = playout.steps.split_at(playout.steps.len().saturating_sub(LAST_STEPS));
    let late_game = start.after(early);
    let table =
        late_game.map(|game| line::render(&game, early.len(), last, lang)).unwrap_or_default();
    let result = match playout.won {
        true => tr!(lang, "It clears the level.", "它通关了。"),
        false => tr!(
            lang,
            "It loses, having cleared {cleared} of {tiles} tiles.",
            "它消除了 {tiles} 张中的 {cleared} 张，然后输了。",
        ),
    };
    format!("{heading}\n{table}{result}")
}
