//! The limits that docs/protocol.md states.

use std::num::NonZero;
use std::time::Duration;

use governor::Quota as Rate;

/// The bytes of a socket message, or of a request that has no limit of its own.
pub(crate) const MESSAGE_BYTES: usize = 4 << 10;
pub(crate) const ENDGAME_BYTES: usize = 16 << 10;
pub(crate) const LEVEL_BYTES: usize = 4 << 20;
/// How many bodies of up to [`LEVEL_BYTES`] may be in memory at once.
pub(crate) const LEVEL_UPLOADS: usize = 8;
/// The bytes of a listing or a file in a call's answer.
pub(crate) const REPLY_BYTES: usize = 16 << 20;

pub(crate) const SOCKET_RATE: Rate = rate(20, 100);
pub(crate) const POST_RATE: Rate = rate(10, 1_000);

/// Open connections, sockets included: enough for every room to be full.
const CONNECTIONS: usize = 10_000;
pub(crate) const CONNECTIONS_A_CLIENT: usize = 1_000;
pub(crate) const ROOMS_A_CLIENT: usize = 100;
/// How long a client may take to send a request's head or its first message, or to read an answer.
pub(crate) const PATIENCE: Duration = Duration::from_secs(10);
pub(crate) const BODY_TIME: Duration = Duration::from_secs(60);
/// How often a socket is pinged. One that misses [`MISSED_PINGS`] in a row is dead.
pub(crate) const PING_EVERY: Duration = Duration::from_secs(10);
pub(crate) const MISSED_PINGS: u32 = 3;
/// The messages that may wait for a slow client.
pub(crate) const OUTBOX: usize = 256;

/// How many bots that do not search may think at once.
pub(crate) const QUICK_BOTS: usize = 32;
pub(crate) const TOOL_MEMORY: usize = 256 << 20;
/// The tool requests that may wait for the one that is running.
pub(crate) const TOOLS_WAITING: usize = 4;
pub(crate) const VIEWERS: usize = 32;

const fn rate(per_second: u32, burst: u32) -> Rate {
    Rate::per_second(NonZero::new(per_second).unwrap()).allow_burst(NonZero::new(burst).unwrap())
}

/// How many connections and how many writes to the data folder there may be at once. Each takes
/// one file descriptor, so they share the system's limit, and neither can starve the other.
pub(crate) fn share_descriptors() -> (usize, usize) {
    /// For the runtime, the listener, the folder's lock and the rest of the process.
    const RESERVED: usize = 32;

    #[cfg(unix)]
    let limit = rlimit::Resource::NOFILE.get_soft().map_or(usize::MAX, |limit| limit as usize);
    #[cfg(not(unix))]
    let limit = usize::MAX;
    let writes = (limit / 16).clamp(1, 256);
    (limit.saturating_sub(RESERVED + writes).clamp(1, CONNECTIONS), writes)
}
