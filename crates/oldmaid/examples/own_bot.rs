//! Write a bot in a few lines, and run it against ours.
//!
//! `cargo run --release -p oldmaid --example own_bot`

#![expect(clippy::print_stdout, reason = "an example reports")]

use arena::{MatchOptions, from_fn, run_match};
use deck::{Budget, below};
use oldmaid::{Action, Bot, OldMaid, Options, Phase};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // It keeps the ghost in the middle of its hand, and never draws the last card if it can help it.
    let mine = || {
        from_fn::<OldMaid>(|view, legal, rng| {
            let middle = view.hand().len() / 2;
            match (view.phase(), view.ghost()) {
                (Phase::Arrange, Some(from)) if from != middle => Action::Move { from, to: middle },
                (Phase::Arrange, _) => Action::Offer,
                _ => legal[below(rng, legal.len() - 1)],
            }
        })
    };

    let (table, budget) = (Options::default(), Budget::new());
    let options = MatchOptions::default().with_games(4_000).with_block(Bot::MATCH_BLOCK);
    for bot in Bot::ALL {
        let report = run_match(&table, mine, || bot.agent(), &options, &budget, |_| {})?;
        let [rate, low, high] =
            [report.win_rate, report.ci95[0], report.ci95[1]].map(|x| 100.0 * x);
        println!("against {bot:8} {rate:.1}% ({low:.1} to {high:.1})");
    }
    Ok(())
}
