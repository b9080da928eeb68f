//! Reading a split's combos quickly.
//!
//! The singles and pairs become *marks*: one bit for each combo, among the four bits of its rank.
//! The second bit stands for a pair, and each of the others for a single. To read the next combo
//! is then to clear the lowest bit, which is much quicker than counting a rank down.

use std::slice;

use crate::packed::ALL_RANKS;
use crate::{Hand, Split};

/// The combo that each bit marks.
static MARKED: [Hand; 64] = {
    let (mut combos, mut bit) = ([Hand::EMPTY; 64], 0);
    while bit < combos.len() {
        combos[bit] = Hand(1 << if bit % 4 == 1 { bit } else { bit & !3 });
        bit += 1;
    }
    combos
};

#[derive(Clone)]
pub(super) struct Combos<'a> {
    large: slice::Iter<'a, Hand>,
    marks: u64,
    /// The marks to read a second time: four singles or two pairs need more than a rank has.
    again: u64,
}

impl Combos<'_> {
    #[inline]
    pub(super) fn new(split: &Split) -> Combos<'_> {
        let digit = |counts: u64, place: u32| counts & ALL_RANKS << place;
        let (singles, pairs) = (split.singles().0, split.pairs);
        let once = digit(singles, 0) | (digit(singles, 1) * 0b110) | digit(pairs, 0) << 1;
        let twice = (digit(singles, 2) * 0b11) | digit(pairs, 1);
        Combos { large: split.large_combos().iter(), marks: once | twice, again: twice }
    }
}

/// Clears the lowest mark, and gives its combo.
#[inline]
fn take_mark(marks: &mut u64) -> Option<Hand> {
    (*marks != 0).then(|| {
        let combo = MARKED[marks.trailing_zeros() as usize];
        *marks &= *marks - 1;
        combo
    })
}

impl Iterator for Combos<'_> {
    type Item = Hand;

    #[inline]
    fn next(&mut self) -> Option<Hand> {
        take_mark(&mut self.marks)
            .or_else(|| self.large.next().copied())
            .or_else(|| take_mark(&mut self.again))
    }

    #[inline]
    fn fold<B, F: FnMut(B, Hand) -> B>(mut self, mut sum: B, mut add: F) -> B {
        while let Some(combo) = take_mark(&mut self.marks) {
            sum = add(sum, combo);
        }
        sum = self.large.copied().fold(sum, &mut add);
        while let Some(combo) = take_mark(&mut self.again) {
            sum = add(sum, combo);
        }
        sum
    }
}
