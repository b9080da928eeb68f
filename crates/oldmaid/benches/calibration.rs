//! How well a memory's chances match what the cards turn out to be.
//!
//! `cargo bench -p oldmaid --bench calibration -- [GAMES]`

#![expect(clippy::print_stdout, reason = "a benchmark reports")]

#[path = "../tests/suite/forecasts.rs"]
mod forecasts;
#[path = "../tests/suite/support.rs"]
mod support;

use oldmaid::Memory;

fn main() {
    let games = std::env::args().skip(1).find(|arg| arg != "--bench");
    let games = games.map_or(2_000, |arg| arg.parse().expect("a number of games"));
    println!("players  variant  ghosts   exact  ghost error  pair error  blunders");
    for options in [2, 3, 4, 6, 8].into_iter().flat_map(support::tables) {
        let scores = forecasts::score(options, games, &Memory::new(0));
        println!(
            "{:7}  {:7}  {:6}  {:5.1}%  {:10.2}%  {:9.2}%  {:8}",
            options.players,
            options.variant,
            options.ghosts,
            100.0 * scores.exact_turns as f64 / scores.turns as f64,
            100.0 * scores.ghost.error(),
            100.0 * scores.pairs.error(),
            scores.ghost.blunders + scores.pairs.blunders,
        );
    }
}
