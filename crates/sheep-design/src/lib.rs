//! Makes solvable levels of Sheep a Sheep (羊了个羊), and measures how hard levels are.
//!
//! ```
//! use sheep::GenerateOptions;
//! use sheep_design::{RateOptions, generate, rate};
//!
//! let level = generate(&GenerateOptions::default().with_kinds(3), 1.into())?;
//! let rating = rate(&level, &RateOptions::default().with_games(10), |_| {})?;
//! // With three kinds the tray never holds more than six tiles, so nobody can lose.
//! assert!(rating.players.iter().all(|player| player.wins.count() == 10));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod band;
mod chart;
mod generate;
mod pack;
mod rate;
mod share;
mod trials;
mod tune;

pub use band::{Band, Fit};
pub use generate::generate;
pub use pack::{Curve, Pack, PackLevel, PackOptions, pack};
pub use rate::{
    DealShares, Dimension, PlayerRating, RateError, RateOptions, RateProgress, Rating, Ratings,
    Subject, Sweep, SweepRating, rate, rate_each, rate_layout, rate_sweep,
};
pub use share::Share;
pub use tune::{TuneOptions, Tuned, tune};
