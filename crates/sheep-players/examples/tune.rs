//! Fits the sampling player's network by self-play. It goes on from the weights in `FILE`, if they
//! fit the inputs, and writes them back after each round. The rate of learning falls from `RATE`
//! to nearly nothing.
//!
//! `cargo run --release -p sheep-players --features tuner --example tune -- FILE GAMES RATE SEED [LAYOUT…]`

#![expect(clippy::print_stdout, reason = "an example prints")]

use std::error::Error;
use std::fs;

use sheep::Layout;
use sheep_players::tuner::Tuner;

const GAMES_A_ROUND: usize = 5_000;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [file, games, rate, seed, layouts @ ..] = &args[..] else {
        return Err("give FILE GAMES RATE SEED [LAYOUT…]".into());
    };
    let (rounds, rate) = (games.parse::<usize>()? / GAMES_A_ROUND, rate.parse::<f32>()?);
    let read = |path| Ok(Layout::from_json(&fs::read_to_string(path)?)?);
    let layouts = layouts.iter().map(read).collect::<Result<Vec<_>, Box<dyn Error>>>()?;
    let weights = fs::read(file).unwrap_or_default();
    let mut tuner = Tuner::new(&weights, &layouts, seed.parse::<u64>()?.into())?;
    for round in 0..rounds {
        let won = tuner.train(GAMES_A_ROUND, rate * (rounds - round) as f32 / rounds as f32);
        println!("round {}: won {:.1}% of the usual games on the layouts", round + 1, 100.0 * won);
        fs::write(file, tuner.weights())?;
    }
    Ok(())
}
