//! Tunes the heuristic's weights by self-play. It serves `examples/tune.rs`, and is no part of
//! the stable API. Nor is [`Trainer`], which trains the expert.
//!
//! The method is an actor and a critic. The players pick options at random in proportion to the
//! exponentials of their scores. A critic that sees every hand estimates the landlord's chances,
//! and each choice is reinforced by how those chances went on to change. The critic only teaches:
//! it is thrown away, and the players never see a hidden card.

mod critic;
mod expert;
mod learner;
mod self_play;

use deck::Seed;

pub use expert::{Standing, Trainer};
use self_play::SelfPlay;

const GAMES_PER_STEP: u64 = 128;
const REPORTS: u64 = 20;

/// How tuning stands.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// The games played so far.
    pub games: u64,
    /// The share of recent self-play games that the landlord won.
    pub landlord_wins: f64,
    /// The share of recent games against the greedy bot that were won, over both sides.
    pub wins_against_greedy: f64,
    /// The share of games won against the built-in weights, over both sides.
    pub wins_against_built_in: f64,
}

/// Tunes weights from nothing over `games` games, and gives the contents of `weights.bin`.
pub fn tune(games: u64, seed: Seed, mut report: impl FnMut(Progress)) -> Vec<u8> {
    let mut trainer = SelfPlay::new(seed.generator());
    let steps = games.div_ceil(GAMES_PER_STEP);
    for step in 1..=steps {
        let remaining = 1.0 - step as f32 / steps as f32;
        // Early on, variety is rewarded and steps are long.
        let variety = 0.003 + 0.022 * remaining * remaining;
        (0..GAMES_PER_STEP).for_each(|_| trainer.play_game(variety));
        trainer.learn(0.00005 + 0.002 * remaining);
        if step % steps.div_ceil(REPORTS) == 0 || step == steps {
            let [landlord_wins, wins_against_greedy] = trainer.take_win_rates();
            let (games, deals) =
                (step * GAMES_PER_STEP, if step == steps { 25_000 } else { 2_000 });
            let wins_against_built_in = trainer.against_built_in(deals);
            report(Progress { games, landlord_wins, wins_against_greedy, wins_against_built_in });
        }
    }
    trainer.into_weights().into_bytes()
}
