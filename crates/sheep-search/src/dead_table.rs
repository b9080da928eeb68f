//! The depth-first search's memory of the states that have no solution.

use std::hash::Hash;

use crate::hash::hash_of;
use crate::memory::filled;

const WAYS: usize = 8;
const FIRST_BUCKETS: usize = 4;
const EFFORT_BITS: u32 = 5;
const EFFORT_MASK: u16 = (1 << EFFORT_BITS) - 1;

/// A set that grows up to a cap on memory, and then forgets the states that were cheapest to refute.
///
/// It stores whole states, so it may forget one but never mistakes one for another.
pub(crate) struct DeadTable<S> {
    /// For each slot 0, or a few bits of the state's hash above the logarithm of its effort.
    marks: Vec<[u16; WAYS]>,
    states: Vec<[S; WAYS]>,
    inserted: usize,
    memory: usize,
}

impl<S: Copy + Eq + Hash> DeadTable<S> {
    const BUCKET_BYTES: usize = WAYS * (size_of::<S>() + size_of::<u16>());

    /// `filler` is any state. It stands in the empty slots.
    pub(crate) fn new(filler: S, memory: usize) -> DeadTable<S> {
        let (marks, states) = (vec![[0; WAYS]; FIRST_BUCKETS], vec![[filler; WAYS]; FIRST_BUCKETS]);
        DeadTable { marks, states, inserted: 0, memory }
    }

    fn with_buckets(filler: S, buckets: usize, memory: usize) -> Option<DeadTable<S>> {
        let (states, marks) = (filled([filler; WAYS], buckets)?, filled([0; WAYS], buckets)?);
        Some(DeadTable { marks, states, inserted: 0, memory })
    }

    pub(crate) fn add_memory(&mut self, bytes: usize) {
        self.memory += bytes;
    }

    #[inline]
    pub(crate) fn contains(&self, state: &S) -> bool {
        let (bucket, tag) = self.locate(state);
        let mut slots = self.marks[bucket].iter().zip(&self.states[bucket]);
        slots.any(|(&mark, held)| mark & !EFFORT_MASK == tag && held == state)
    }

    /// Remembers a state that took `nodes` to refute.
    #[inline]
    pub(crate) fn insert(&mut self, state: S, nodes: u64) {
        if self.inserted * 5 >= self.marks.len() * WAYS * 3 {
            self.grow(state);
        }
        self.store(state, ((nodes | 1).ilog2() as u16 + 1).min(EFFORT_MASK));
    }

    fn store(&mut self, state: S, effort: u16) {
        let (bucket, tag) = self.locate(&state);
        let marks = &mut self.marks[bucket];
        let cheapest = (0..WAYS).min_by_key(|&way| marks[way] & EFFORT_MASK).unwrap_or(0);
        marks[cheapest] = tag | effort;
        self.states[bucket][cheapest] = state;
        self.inserted += 1;
    }

    fn grow(&mut self, filler: S) {
        // The old table and the new one are alive together, and both count against the cap.
        let room = (self.memory / Self::BUCKET_BYTES).saturating_sub(self.marks.len());
        // Jumping to the last size early leaves the most room for it.
        let buckets = if self.marks.len() * 12 > room { room } else { self.marks.len() * 3 };
        if buckets <= self.marks.len() {
            return;
        }
        let Some(larger) = DeadTable::with_buckets(filler, buckets, self.memory) else {
            // The system has no more, so the table stays at this size.
            self.memory = 0;
            return;
        };
        let old = std::mem::replace(self, larger);
        for (&mark, &state) in old.marks.as_flattened().iter().zip(old.states.as_flattened()) {
            if mark != 0 {
                self.store(state, mark & EFFORT_MASK);
            }
        }
    }

    /// A state's bucket, and its tag, which is never 0.
    #[inline]
    fn locate(&self, state: &S) -> (usize, u16) {
        let hash = hash_of(state);
        let bucket = (u128::from(hash) * self.marks.len() as u128) >> 64;
        (bucket as usize, (hash as u16 | 1) << EFFORT_BITS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_table_forgets_cheap_states_and_invents_none() {
        let memory = 20_000;
        let mut table = DeadTable::new(1_u64, memory);
        let (cheap, dear) = ((0..40_000).step_by(2), (100_000..100_040).step_by(2));
        dear.clone().for_each(|state| table.insert(state, 1 << 20));
        cheap.clone().for_each(|state| table.insert(state, 1));

        assert!(table.marks.len() * DeadTable::<u64>::BUCKET_BYTES <= memory);
        assert!(dear.into_iter().all(|state| table.contains(&state)));
        assert!((1_000..2_000).contains(&cheap.filter(|state| table.contains(state)).count()));
        assert!(!(1..200_000).step_by(2).any(|state| table.contains(&state)));
    }
}
