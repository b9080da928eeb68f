//! The limits of a room, wherever it runs.

use std::time::Duration;

pub(crate) const NAME_CHARS: usize = 24;
/// The people who may watch a room and wait for a seat in it.
pub(crate) const QUEUE: usize = 16;
/// The earlier games whose records a room keeps, and the bytes of them beyond the latest one.
pub(crate) const PAST_GAMES: usize = 5;
pub(crate) const PAST_BYTES: usize = 128 << 10;
/// Far more than any game takes, unless its players will not let it end.
pub(crate) const MOVES_A_GAME: usize = 10_000;
/// The most that a bot or a hint may search. Its own count of nodes usually ends it far sooner.
pub(crate) const THINKING_TIME: Duration = Duration::from_secs(2);
