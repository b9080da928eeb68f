//! Splits as an iterator.

use std::iter::FusedIterator;

use super::loose::Pairings;
use super::walk::Walk;
use crate::{Split, Splitter};

/// An iterator over the splits of a hand, from [`Splitter::iter`].
#[derive(Clone, Debug)]
pub struct Splits {
    walk: Walk,
    pairings: Pairings,
}

impl Splits {
    pub(super) fn new(splitter: &Splitter) -> Splits {
        let walk = Walk::new(splitter);
        Splits { pairings: walk.pairings(), walk }
    }
}

impl Iterator for Splits {
    type Item = Split;

    #[inline]
    fn next(&mut self) -> Option<Split> {
        loop {
            if let Some(pairs) = self.pairings.next() {
                return Some(self.walk.paired(pairs));
            }
            self.walk.advance()?;
            self.pairings = self.walk.pairings();
        }
    }
}

impl FusedIterator for Splits {}
