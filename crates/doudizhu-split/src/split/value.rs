//! One split.

use std::hash::{Hash, Hasher};

use arrayvec::ArrayVec;

use super::combos::Combos;
use crate::{Hand, packed};

/// Twenty cards make at most four trios and four pairs with a wild, which count as large.
pub(super) const MAX_LARGE: usize = 8;

/// A multiset of combos that uses up a hand. Order does not count, and neither do readings.
///
/// It lives on the stack, so cloning one does not allocate.
#[derive(Clone)]
pub struct Split {
    pub(super) large: Large,
    /// The cards of all the singles and pairs.
    pub(super) loose: Hand,
    /// How many pairs there are of each rank. The other loose cards are singles.
    pub(super) pairs: u64,
}

/// A stack of large combos. Unlike an `ArrayVec`, it is copied in one go.
#[derive(Clone, Copy)]
pub(super) struct Large {
    pub(super) combos: [Hand; MAX_LARGE],
    pub(super) len: usize,
}

impl Large {
    #[inline]
    pub(super) fn push(&mut self, combo: Hand) {
        self.combos[self.len] = combo;
        self.len += 1;
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<Hand> {
        self.len = self.len.checked_sub(1)?;
        Some(self.combos[self.len])
    }
}

/// Whether `combo` is neither a single nor a pair.
#[inline]
pub(super) fn is_large(combo: Hand) -> bool {
    combo.0.count_ones() > 1 || packed::at_least(combo.0, 4) != 0
}

impl Split {
    pub(super) const EMPTY: Split =
        Split { large: Large { combos: [Hand::EMPTY; _], len: 0 }, loose: Hand::EMPTY, pairs: 0 };

    /// The number of combos, which is the number of plays that it takes to go out.
    #[inline]
    pub fn len(&self) -> usize {
        self.large.len + packed::total(self.loose.0 - self.pairs)
    }

    /// Whether there are no combos, as in the one split of the empty hand.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The combos, in the order that is quickest to read.
    #[inline]
    pub fn combos(&self) -> impl Iterator<Item = Hand> + Clone {
        Combos::new(self)
    }

    /// The combos in the order of [`Hand`], which is the same for equal splits.
    pub fn sorted_combos(&self) -> impl ExactSizeIterator<Item = Hand> + Clone + use<> {
        let mut combos: ArrayVec<Hand, { Hand::MAX_IN_PLAY }> = self.combos().collect();
        combos.sort_unstable();
        combos.into_iter()
    }

    /// The cards that are played as singles, all in one hand.
    #[inline]
    pub fn singles(&self) -> Hand {
        Hand(self.loose.0 - self.pairs().0)
    }

    /// The cards that are played as pairs, all in one hand.
    #[inline]
    pub fn pairs(&self) -> Hand {
        Hand(2 * self.pairs)
    }

    /// The combos that are neither singles nor pairs, in no set order. A pair of a wild and
    /// another card is among them.
    #[inline]
    pub fn large_combos(&self) -> &[Hand] {
        &self.large.combos[..self.large.len]
    }

    pub(super) fn push(&mut self, combo: Hand) {
        if is_large(combo) {
            self.large.push(combo);
        } else {
            self.loose.0 += combo.0;
            self.pairs += packed::halve(combo.0);
        }
    }
}

impl PartialEq for Split {
    fn eq(&self, other: &Split) -> bool {
        self.sorted_combos().eq(other.sorted_combos())
    }
}

impl Eq for Split {}

impl Hash for Split {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.len().hash(state);
        self.sorted_combos().for_each(|combo| combo.hash(state));
    }
}
