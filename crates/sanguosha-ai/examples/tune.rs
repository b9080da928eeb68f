//! Fits the search bot's value networks by self-play, and writes them over the old ones.
//!
//! `cargo run --release -p sanguosha-ai --features tuner --example tune -- 400000`

#![expect(clippy::print_stdout, reason = "an example prints")]

use std::path::Path;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let games = std::env::args().nth(1).ok_or("give the number of games")?.parse()?;
    let fitted = sanguosha_ai::tuner::fit(games, deck::Seed::new(20_000))?;
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/search/value");
    std::fs::write(folder.join("duel.txt"), fitted.duel)?;
    std::fs::write(folder.join("crowd.txt"), fitted.crowd)?;
    std::fs::write(folder.join("teams.txt"), fitted.teams)?;
    let [duel, crowd, teams] = fitted.losses;
    println!("log loss: {duel:.4} in duels, {crowd:.4} in crowds, {teams:.4} in teams");
    Ok(())
}
