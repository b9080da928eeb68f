//! What the threads of one search share.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock};

use crate::Position;
use crate::hash::{mix, scale};
use crate::pattern::Pattern;
use crate::table::Table;

const MAX_SHARDS: usize = 16;
const MIN_SHARD_BYTES: usize = 1 << 20;
const CLAIMS: usize = 1024;

/// A part of the table, on cache lines of its own.
#[repr(align(64))]
struct Shard(Mutex<Table>);

pub(crate) struct Shared {
    shards: Vec<Shard>,
    /// Hashes of the positions that are being searched. They only order the moves.
    claims: OnceLock<Box<[AtomicU32]>>,
}

impl Shared {
    pub(crate) fn new(bytes: usize) -> Shared {
        let count = (bytes / MIN_SHARD_BYTES).clamp(1, MAX_SHARDS);
        let shards = (0..count).map(|_| Shard(Mutex::new(Table::new(bytes / count))));
        Shared { shards: shards.collect(), claims: OnceLock::new() }
    }

    pub(crate) fn clear(&self) {
        self.shards.iter().for_each(|shard| shard.lock().clear());
    }

    /// The part of the table that `pattern` belongs in.
    #[inline]
    pub(crate) fn table(&self, pattern: &Pattern) -> MutexGuard<'_, Table> {
        // This hash must differ from the one that the table itself uses.
        let hash = mix(0, pattern.key[0] ^ pattern.key[1].rotate_left(21) ^ pattern.key[2] << 3);
        self.shards[scale(hash, self.shards.len())].lock()
    }

    /// Marks `position` as being searched, until the claim is dropped. There is no claim if another
    /// thread has one.
    #[inline]
    pub(crate) fn claim(&self, position: &Position) -> Option<Claim<'_>> {
        let claims = self.claims.get_or_init(|| (0..CLAIMS).map(|_| AtomicU32::new(0)).collect());
        let hash = position.fingerprint();
        let (place, mark) = (&claims[scale(hash, CLAIMS)], (hash >> 22) as u32 | 1);
        (place.swap(mark, Relaxed) != mark).then(|| Claim(place))
    }
}

impl Shard {
    #[inline]
    fn lock(&self) -> MutexGuard<'_, Table> {
        self.0.lock().expect("no thread panics while it holds the table")
    }
}

pub(crate) struct Claim<'a>(&'a AtomicU32);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
