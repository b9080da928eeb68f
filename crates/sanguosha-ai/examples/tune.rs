//! Fits the search bot's value networks by self-play, and writes them over the old ones.
//!
//! `cargo run --release -p sanguosha-ai --features tuner --example tune -- 200000`

#![expect(clippy::print_stdout, reason = "an example prints")]

use std::path::Path;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let games = std::env::args().nth(1).ok_or("give the number of games")?.parse()?;
    let fitted = sanguosha_ai::tuner::fit(games, deck::Seed::new(20_000))?;
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/search/value");
    std::fs::write(folder.join("duel.txt"), fitted.duel)?;
    std::fs::write(folder.join("crowd.txt"), fitted.crowd)?;
    println!("log loss: {:.4} in duels, {:.4} in crowds", fitted.losses[0], fitted.losses[1]);
    Ok(())
}
