//! How long a pack takes on one thread, and how well its rates hold in games that it never saw.
//!
//! `cargo bench -p sheep-design --bench pack -- [COUNT [TILES [PROPS [SEED]]]]`

#![allow(clippy::print_stdout, reason = "the table is the result")]

use std::error::Error;
use std::ops::ControlFlow;
use std::time::Instant;

use deck::Seed;
use sheep::GenerateOptions;
use sheep_design::{PackOptions, RateOptions, pack, rate};
use sheep_players::Player;

fn main() -> Result<(), Box<dyn Error>> {
    let args = Vec::from_iter(std::env::args().skip(1).filter(|arg| arg != "--bench"));
    let arg = |at: usize, default| args.get(at).map_or(default, String::as_str);
    let (count, props) = (arg(0, "10").parse()?, arg(2, "none").parse()?);
    let levels = GenerateOptions::default().with_tiles(arg(1, "210").parse()?);
    let options = PackOptions::default().with_count(count).with_levels(levels).with_props(props);
    let (seed, start) = (Seed::new(arg(3, "1").parse()?), Instant::now());
    let pack = pack(&options.with_threads(1), seed, |_| ControlFlow::Continue(()))?;
    let each = start.elapsed() / count as u32;

    let fresh = RateOptions::default().with_players([Player::Sampling]).with_props(props);
    let (fresh, mut misses) = (fresh.with_games(100).with_seed(seed.derive(u64::MAX)), Vec::new());
    println!("| Target | Kinds | In the index | In 100 more games |\n|---|---|---|---|");
    for made in &pack.levels {
        let again = rate(&made.level, &fresh, |_| {})?.players[0].wins;
        let [listed, again] = [made.wins, again].map(|wins| 100.0 * wins.rate().unwrap_or(0.0));
        let (target, kinds) = (100.0 * made.target, made.level.kinds().len());
        println!("| {target:.0}% | {kinds} | {listed:.0}% | {again:.0}% |");
        misses.push((again - target).abs());
    }
    let (mean, most) =
        (misses.iter().sum::<f64>() / count as f64, misses.into_iter().fold(0.0, f64::max));
    println!("\n{each:.1?} a level; misses by {mean:.1} points on average, and {most:.0} at most");
    Ok(())
}
