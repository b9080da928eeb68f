//! Tunes the heuristic's weights by self-play, on one thread.
//!
//! ```text
//! cargo run --release -p doudizhu-ai --features tuner --example tune -- \
//!     GAMES SEED crates/doudizhu-ai/src/policy/weights.bin
//! ```
#![expect(clippy::print_stdout, reason = "it reports its progress")]

use std::error::Error;

use deck::Seed;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [games, seed, path] = arguments.as_slice() else {
        return Err("give the number of games, a seed and the file to write".into());
    };
    let weights = doudizhu_ai::tuner::tune(games.parse()?, Seed::new(seed.parse()?), |progress| {
        println!(
            "{:>9} games: the landlord wins {:.1}%; against greedy, {:.1}%; \
             against the built-in weights, {:.1}%",
            progress.games,
            100.0 * progress.landlord_wins,
            100.0 * progress.wins_against_greedy,
            100.0 * progress.wins_against_built_in,
        );
    });
    Ok(std::fs::write(path, weights)?)
}
