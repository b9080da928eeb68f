//! The limits that docs/protocol.md states, and the bucket that enforces a rate.

use std::time::{Duration, Instant};

/// The bytes of a socket message, or of a request that has no limit of its own.
pub(crate) const MESSAGE_BYTES: usize = 4 << 10;
pub(crate) const ENDGAME_BYTES: usize = 16 << 10;
pub(crate) const LEVEL_BYTES: usize = 4 << 20;
/// The levels that may be on their way or with the solver, each of which takes up to its bytes.
pub(crate) const LEVEL_UPLOADS: usize = 8;
pub(crate) const NAME_CHARS: usize = 24;
/// Far more than any game takes, unless its players will not let it end.
pub(crate) const MOVES_A_GAME: usize = 10_000;

pub(crate) const SOCKET_RATE: Rate = Rate { per_second: 20, burst: 100 };
pub(crate) const POST_RATE: Rate = Rate { per_second: 10, burst: 1_000 };

/// Open connections, sockets included: a full house of full rooms, and some to spare.
pub(crate) const CONNECTIONS: usize = 10_000;
pub(crate) const CONNECTIONS_A_CLIENT: usize = 1_000;
pub(crate) const ROOMS_A_CLIENT: usize = 100;
/// How long a client may take over a request's head, its first message, or accepting a frame.
pub(crate) const PATIENCE: Duration = Duration::from_secs(10);
pub(crate) const BODY_TIME: Duration = Duration::from_secs(60);
/// How often a socket is pinged. One that misses [`MISSED_PINGS`] in a row is dead.
pub(crate) const PING_EVERY: Duration = Duration::from_secs(10);
pub(crate) const MISSED_PINGS: u32 = 3;
/// The messages that may wait for a slow client.
pub(crate) const OUTBOX: usize = 256;

/// The most that a bot or a hint may search. Its own count of nodes usually ends it far sooner.
pub(crate) const THINKING_TIME: Duration = Duration::from_secs(2);
/// The bots that may think at once without searching. The runtime's other threads are for the disk.
pub(crate) const QUICK_BOTS: usize = 32;
pub(crate) const TOOL_MEMORY: usize = 256 << 20;
/// The tool requests that may wait for the one that is running.
pub(crate) const TOOLS_WAITING: usize = 4;
pub(crate) const VIEWERS: usize = 32;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rate {
    pub(crate) per_second: u32,
    pub(crate) burst: u32,
}

/// A token bucket, kept as the moment at which it will be full again.
#[derive(Debug)]
pub(crate) struct Bucket {
    rate: Rate,
    full_at: Instant,
}

impl Bucket {
    pub(crate) fn new(rate: Rate, now: Instant) -> Bucket {
        Bucket { rate, full_at: now }
    }

    /// Takes a token if there is one.
    pub(crate) fn take(&mut self, now: Instant) -> bool {
        let refill = Duration::from_secs(1) / self.rate.per_second;
        let full_at = self.full_at.max(now) + refill;
        let allowed = full_at - now <= refill * self.rate.burst;
        if allowed {
            self.full_at = full_at;
        }
        allowed
    }

    pub(crate) fn is_full(&self, now: Instant) -> bool {
        self.full_at <= now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bucket_gives_its_burst_and_then_its_rate() {
        let start = Instant::now();
        let mut bucket = Bucket::new(SOCKET_RATE, start);
        let mut taken_at = |seconds| {
            (0..1_000).filter(|_| bucket.take(start + Duration::from_secs(seconds))).count()
        };
        assert_eq!([taken_at(0), taken_at(1), taken_at(3), taken_at(60)], [100, 20, 40, 100]);
    }
}
