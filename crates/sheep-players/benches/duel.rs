//! How often the duel's search bot beats the greedy one.
//!
//! `cargo bench -p sheep-players --bench duel -- [GAMES]`
//!
//! Without `GAMES`, each board gets 1,000 games or as many of them as fit in 12 seconds.

#![allow(clippy::print_stdout, reason = "the table is the result")]

use std::time::Duration;

use arena::{MatchOptions, run_match};
use deck::Budget;
use sheep::{Duel, DuelOptions};
use sheep_players::DuelBot;

const TIME_A_BOARD: Duration = Duration::from_secs(12);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (games, budget) = match std::env::args().find_map(|arg| arg.parse().ok()) {
        Some(games) => (games, Budget::new()),
        None => (1_000, Budget::new().with_time(TIME_A_BOARD)),
    };
    println!(
        "| Tiles | Kinds | Games | search wins | 95% interval | Draws | ms a game |\n|---|---|---|---|---|---|---|"
    );
    for (tiles, kinds) in [(60, 6), (36, 4), (45, 8), (120, 6)] {
        let board = DuelOptions::default().with_tiles(tiles).with_kinds(kinds);
        let options = MatchOptions::default().with_games(games).with_seed(1.into()).with_threads(1);
        let (search, greedy, started) =
            (|| DuelBot::Search, || DuelBot::Greedy, Budget::new().start());
        let report = run_match::<Duel, _, _>(&board, search, greedy, &options, &budget, |_| {})?;
        let [rate, low, high] =
            [report.win_rate, report.ci95[0], report.ci95[1]].map(|x| 100.0 * x);
        let (played, draws) = (report.games, report.draws);
        let time = started.elapsed().as_millis() / u128::from(played.max(1));
        println!(
            "| {tiles} | {kinds} | {played} | {rate:.1}% | {low:.1}–{high:.1} | {draws} | {time} |"
        );
    }
    Ok(())
}
