//! Remembering facts about single hands.

use doudizhu_split::Hand;

use crate::hash::{mix, scale};

const FIRST_SIZE: usize = 16;

/// An entry, aligned to a cache line. The empty hand marks a free one.
#[derive(Clone, Default)]
#[repr(align(64))]
struct Place<T> {
    hand: Hand,
    value: T,
}

/// A direct-mapped cache of a value for each hand. A new hand evicts the one in its place.
pub(crate) struct Cache<T> {
    places: Vec<Place<T>>,
    max_size: usize,
    misses: usize,
}

impl<T: Clone + Default> Cache<T> {
    pub(crate) fn new(bytes: usize) -> Cache<T> {
        let fitting = (bytes / size_of::<Place<T>>()).max(FIRST_SIZE);
        Cache { places: Vec::new(), max_size: 1 << fitting.ilog2(), misses: 0 }
    }

    /// The value for a hand that is not empty.
    #[inline]
    pub(crate) fn get(&mut self, hand: Hand, compute: impl FnOnce() -> T) -> &T {
        if self.places.get(self.place(hand)).is_none_or(|place| place.hand != hand) {
            self.insert(hand, compute);
        }
        &self.places[self.place(hand)].value
    }

    #[inline]
    fn place(&self, hand: Hand) -> usize {
        scale(mix(0, hand.to_bits()), self.places.len())
    }

    #[cold]
    fn insert(&mut self, hand: Hand, compute: impl FnOnce() -> T) {
        self.misses += 1;
        if self.misses > self.places.len() && self.places.len() < self.max_size {
            let mut size = (4 * self.places.len()).clamp(FIRST_SIZE, self.max_size);
            // Free the old places first, to stay within the cap on memory.
            (self.places, self.misses) = (Vec::new(), 0);
            while size > FIRST_SIZE && self.places.try_reserve_exact(size).is_err() {
                // The system has no more, so the cache stays smaller.
                size /= 2;
                self.max_size = size;
            }
            self.places.resize(size, Place::default());
        }
        let place = self.place(hand);
        self.places[place] = Place { hand, value: compute() };
    }
}
