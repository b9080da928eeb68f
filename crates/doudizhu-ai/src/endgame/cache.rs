//! Remembering facts about single hands.

use doudizhu_split::Hand;

const FIRST_SIZE: usize = 16;

/// A value for each of the hands that were met lately. A hand has one place, which it takes over.
pub(super) struct Cache<T> {
    /// A power of two of them, or none. The empty hand marks a free place.
    places: Vec<(Hand, T)>,
    max_size: usize,
    misses: usize,
}

impl<T: Clone + Default> Cache<T> {
    pub(super) fn new(bytes: usize) -> Cache<T> {
        let fitting = (bytes / size_of::<(Hand, T)>()).max(FIRST_SIZE);
        Cache { places: Vec::new(), max_size: 1 << fitting.ilog2(), misses: 0 }
    }

    pub(super) fn clear(&mut self) {
        (self.places, self.misses) = (Vec::new(), 0);
    }

    /// The value for a hand that is not empty.
    #[inline]
    pub(super) fn get(&mut self, hand: Hand, compute: impl FnOnce() -> T) -> &T {
        if self.places.get(self.place(hand)).is_none_or(|(held, _)| *held != hand) {
            self.insert(hand, compute());
        }
        &self.places[self.place(hand)].1
    }

    #[inline]
    fn place(&self, hand: Hand) -> usize {
        let hash = hand.to_bits().wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((u128::from(hash) * self.places.len() as u128) >> 64) as usize
    }

    fn insert(&mut self, hand: Hand, value: T) {
        self.misses += 1;
        if self.misses > self.places.len() && self.places.len() < self.max_size {
            let size = (4 * self.places.len()).clamp(FIRST_SIZE, self.max_size);
            // The old places go first, so that the two never add up.
            self.clear();
            self.places.resize(size, Default::default());
        }
        let place = self.place(hand);
        self.places[place] = (hand, value);
    }
}
