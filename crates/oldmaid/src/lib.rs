//! Old Maid (抽鬼牌): the rules, a memory that infers, bots and exact odds.
//!
//! ```
//! use deck::Seed;
//! use oldmaid::{Bot, OldMaid, Options};
//!
//! let mut bots = [Bot::Hard.agent(), Bot::Textbook.agent()];
//! let outcome = arena::play::<OldMaid>(&Options::default(), Seed::new(7), &mut bots)?;
//! assert_eq!(outcome.winners().count(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`OldMaid`] is an [`arena::Game`]. Seats and positions count from 0, and position 0 is the left
//! end of a hand. Text for people counts from 1.

mod account;
mod action;
mod bots;
mod error;
mod event;
mod game;
mod memory;
mod names;
mod odds;
mod options;
mod stats;
mod view;

pub use action::{Action, Phase};
pub use bots::{Bot, BotAgent};
pub use error::Error;
pub use event::Event;
pub use game::OldMaid;
pub use memory::{Beliefs, Chance, Memory};
pub use odds::{Fraction, GhostWith, Odds, Simulation, simulate};
pub use options::{Options, Variant};
pub use stats::{Choices, PlayerStats, Stats, Zone};
pub use view::View;
