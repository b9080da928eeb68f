//! The duel: two players on one board, with a tray each.

mod rules;
mod view;

pub use rules::{Duel, DuelError, DuelEvent, DuelOptions};
pub use view::DuelView;
