//! The duel: two players on one board, with a tray each.

mod alpha_beta;
mod bot;
mod rules;
mod view;

pub use bot::DuelBot;
pub use rules::{Duel, DuelError, DuelEvent, DuelOptions};
pub use view::DuelView;
