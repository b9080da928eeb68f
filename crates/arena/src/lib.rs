//! What card games share: game and agent traits, matches, records and sampling search.

mod agent;
mod game;
mod outcome;

pub use agent::{Agent, Uniform};
pub use game::Game;
pub use outcome::{MAX_SEATS, Outcome};
