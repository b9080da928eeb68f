//! Playing with hidden tiles: the view, and the players.

mod hint;
mod lookahead;
mod player;
mod playout;
mod reason;
mod record;
mod rollout;
mod sampling;
mod settings;
mod sight;
mod simple;
mod table;
#[cfg(test)]
mod tests;
mod tray;
mod view;
mod window;

pub use hint::Hint;
pub use player::Player;
pub use playout::Playout;
pub use reason::{Effect, Reason};
pub use record::{Record, RecordError};
pub(crate) use sight::shows;
pub(crate) use simple::any_best;
pub use view::{View, ViewTile};
