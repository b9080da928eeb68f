//! The limits of a room, wherever it runs.

use std::time::Duration;

pub(crate) const NAME_CHARS: usize = 24;
/// Far more than any game takes, unless its players will not let it end.
pub(crate) const MOVES_A_GAME: usize = 10_000;
/// The most that a bot or a hint may search. Its own count of nodes usually ends it far sooner.
pub(crate) const THINKING_TIME: Duration = Duration::from_secs(2);
