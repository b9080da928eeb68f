//! Sanguosha valuation, odds, advice and bots.

mod bot;
mod heuristic;
mod roles;

pub use bot::{Bot, ParseBotError};
pub use heuristic::Heuristic;
pub use roles::RoleBeliefs;

mod odds;
mod textbook;

pub use odds::{Holding, Odds, Trigger};
pub use textbook::{Textbook, TextbookBot};
