//! The ways to make singles and pairs of loose cards.

use std::ops::ControlFlow;

use crate::packed::{self, ALL_RANKS};
use crate::{Hand, Kind, Rules};

/// Each way to pair up some loose cards, as the number of pairs of each rank.
///
/// It is an odometer that counts down to zero, with a wheel for each rank that has a choice.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pairings {
    /// The pairs that every way has.
    forced: u64,
    /// The bits of the wheels: one for a rank with a pair, two for a rank with two.
    wheels: u64,
    next: Option<u64>,
}

impl Pairings {
    #[inline]
    pub(super) fn new(loose: Hand, rules: Rules) -> Pairings {
        let most = if rules.allows(Kind::Pair) { packed::halve(loose.0) } else { 0 };
        if rules.allows(Kind::Single) {
            Pairings { forced: 0, wheels: most | (most >> 1 & ALL_RANKS), next: Some(most) }
        } else {
            Pairings { forced: most, wheels: 0, next: (2 * most == loose.0).then_some(0) }
        }
    }

    /// The same ways, each with `pairs` more.
    #[inline]
    pub(super) fn plus(self, pairs: u64) -> Pairings {
        Pairings { forced: self.forced + pairs, ..self }
    }

    /// The number of ways and the most pairs in any, if there is a way and none has been taken.
    #[inline]
    pub(super) fn summary(self) -> Option<(u32, usize)> {
        let most = self.next?;
        let [one_pair, two_pairs] = [most, most >> 1].map(|bits| packed::total(bits & ALL_RANKS));
        Some((3_u32.pow(two_pairs as u32) << one_pair, packed::total(self.forced + most)))
    }

    /// Visits the ways that are left. It is quicker than the iterator, whose order it keeps.
    #[inline(always)]
    pub(super) fn visit<B>(self, mut visit: impl FnMut(u64) -> ControlFlow<B>) -> ControlFlow<B> {
        let (Some(mut reading), 0) = (self.next, self.wheels & !ALL_RANKS) else {
            return self.into_iter().try_for_each(visit);
        };
        // With no wheel of two bits, this is counting down through the subsets of a mask.
        loop {
            visit(self.forced + reading)?;
            if reading == 0 {
                return ControlFlow::Continue(());
            }
            reading = (reading - 1) & self.wheels;
        }
    }
}

impl Iterator for Pairings {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        let reading = self.next?;
        self.next = reading.checked_sub(1).map(|borrowed| {
            // A wheel of two bits wraps round to 3, but four cards make only two pairs.
            let wrapped = borrowed & self.wheels;
            wrapped - (wrapped & wrapped >> 1 & ALL_RANKS)
        });
        Some(self.forced + reading)
    }
}
