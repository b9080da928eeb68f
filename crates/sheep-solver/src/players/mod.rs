//! Playing with hidden tiles: the view, and the players.

mod lookahead;
mod player;
mod playout;
mod simple;
mod table;
mod tray;

pub use player::{ParsePlayerError, Player};
pub use playout::Playout;
