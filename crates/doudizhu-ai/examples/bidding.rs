//! What bidding by expected points gains on the heuristic's thresholds, when the heuristic plays
//! everyone's cards. One seat bids so against two that do not, from all three seats of each deal.
//!
//! `cargo run --release -p doudizhu-ai --example bidding`
#![expect(clippy::print_stdout, reason = "it reports its result")]

use std::error::Error;

use arena::{Agent, play};
use deck::{Budget, Generator, Seed};
use doudizhu_ai::{Action, Bot, DouDizhu, Options, Phase, SEATS, View};

const DEALS: u64 = 10_000;

/// It bids as the expert does, and plays as the heuristic does.
struct Bidder([Box<dyn Agent<DouDizhu>>; 2]);

impl Agent<DouDizhu> for Bidder {
    fn choose(&mut self, view: &View, legal: &[Action], rng: &mut Generator) -> Action {
        self.0[usize::from(view.phase() == Phase::Playing)].choose(view, legal, rng)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (agent, mut gains) = (|bot: Bot| bot.agent(Budget::new()), Vec::new());
    for seed in (0..DEALS).map(Seed::new) {
        let mut points = 0;
        for seat in 0..SEATS {
            let mut bots = [Bot::Heuristic; SEATS].map(agent);
            bots[seat] = Box::new(Bidder([Bot::Expert, Bot::Heuristic].map(agent)));
            points += play::<DouDizhu>(&Options::default(), seed, &mut bots)?.points(seat);
        }
        gains.push(f64::from(points) / SEATS as f64);
    }
    let mean = gains.iter().sum::<f64>() / DEALS as f64;
    let squares: f64 = gains.iter().map(|gain| (gain - mean).powi(2)).sum();
    println!("{mean:+.2} ± {:.2} points a game", 1.96 * squares.sqrt() / DEALS as f64);
    Ok(())
}
