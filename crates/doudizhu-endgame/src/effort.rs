//! The work that has gone into moves without settling them.
//!
//! A depth-first search can spend all its time on one bad move near the root. So the search runs in
//! rounds, and each round tries later the moves that earlier ones were cut short in. This only
//! orders the moves, so a collision of hashes cannot change a verdict.

use crate::hash::scale;

#[derive(Clone, Copy, Default)]
struct Entry {
    /// A part of the hash that did not choose the entry's place.
    check: u32,
    nodes: u32,
}

pub(crate) struct Efforts {
    /// It is empty until there is something to remember.
    entries: Vec<Entry>,
    size: usize,
}

impl Efforts {
    pub(crate) fn new(bytes: usize) -> Efforts {
        Efforts { entries: Vec::new(), size: bytes / size_of::<Entry>() }
    }

    pub(crate) fn clear(&mut self) {
        self.entries = Vec::new();
    }

    #[inline]
    pub(crate) fn nodes(&self, hash: u64) -> u32 {
        let entry = self.entries.get(scale(hash, self.size));
        entry.filter(|entry| entry.check == check(hash)).map_or(0, |entry| entry.nodes)
    }

    /// What to add to the cost of the move with this hash: about 250 for each doubling of its nodes.
    pub(crate) fn cost(&self, hash: u64) -> i32 {
        let nodes = u128::from(self.nodes(hash)) + 500;
        83 * nodes.pow(3).ilog2() as i32
    }

    pub(crate) fn add(&mut self, hash: u64, nodes: u64) {
        let nodes = u32::try_from(u64::from(self.nodes(hash)) + nodes).unwrap_or(u32::MAX);
        if self.entries.is_empty() && self.entries.try_reserve_exact(self.size).is_err() {
            // This only orders the moves, so a search that is short of memory does without.
            return;
        }
        self.entries.resize(self.size, Entry::default());
        self.entries[scale(hash, self.size)] = Entry { check: check(hash), nodes };
    }
}

#[inline]
fn check(hash: u64) -> u32 {
    (hash >> 16) as u32
}
