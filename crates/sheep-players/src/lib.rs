//! Players of Sheep a Sheep (羊了个羊) that do not solve the level first, hints, and the duel's bots.
//!
//! ```
//! use sheep::{Duel, DuelOptions};
//! use sheep_players::DuelBot;
//!
//! let mut bots = [DuelBot::Search, DuelBot::Greedy];
//! let outcome = arena::play::<Duel>(&DuelOptions::default(), 1.into(), &mut bots)?;
//! assert!(outcome.is_winner(0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alpha_beta;
mod duel_bot;
mod hint;
mod lookahead;
mod player;
mod playout;
mod reason;
mod sampling;
mod simple;
mod table;
#[cfg(test)]
mod tests;
mod tray;

pub use duel_bot::DuelBot;
pub use hint::Hint;
pub use player::Player;
pub use playout::Playout;
pub use reason::{Effect, Reason};
#[cfg(feature = "tuner")]
#[doc(hidden)]
pub use sampling::tuner;
