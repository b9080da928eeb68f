//! Cards as four sets of ranks, which suits looking for chains.

use doudizhu_split::{Hand, Rank};

/// A set of ranks, a bit for each from the three up.
pub(crate) type Ranks = u16;

/// Every rank below the highest of `ranks`.
#[inline]
pub(crate) fn below_the_highest(ranks: Ranks) -> Ranks {
    ranks.checked_ilog2().map_or(0, |highest| (1 << highest) - 1)
}

/// The ranks that chains run over: 3 to A.
const CHAIN_RANKS: Ranks = 0x0fff;
pub(crate) const JOKERS: Ranks = 1 << Rank::SmallJoker.index() | 1 << Rank::BigJoker.index();

/// The ranks of which there are at least one, two, three and four cards, in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layers(u64);

impl Layers {
    #[inline]
    pub(crate) fn of(hand: Hand) -> Layers {
        const ONES: u64 = 0x0111_1111_1111_1111;
        let layer = |least: u64| {
            let spread = ((hand.to_bits() + (8 - least) * ONES) >> 3) & ONES;
            // Gathers one bit in every four: by twos, by fours, and then all by multiplying.
            let twos = (spread | spread >> 3) & 0x0303_0303_0303_0303;
            let fours = (twos | twos >> 6) & 0x000f_000f_000f_000f;
            fours.wrapping_mul(0x0001_0010_0100_1000) >> 48
        };
        Layers(layer(1) | layer(2) << 16 | layer(3) << 32 | layer(4) << 48)
    }

    /// The ranks with `count` cards or more, for a count from 1 to 4.
    #[inline]
    pub(crate) fn at_least(self, count: u8) -> Ranks {
        (self.0 >> (16 * (count - 1))) as Ranks
    }

    /// The ranks with just `count` cards, for a count from 1 to 4.
    #[inline]
    pub(crate) fn exactly(self, count: u8) -> Ranks {
        ((self.0 & !(self.0 >> 16)) >> (16 * (count - 1))) as Ranks
    }

    /// Takes away `width` cards, from 1 to 3, of each of `ranks`.
    #[inline]
    pub(crate) fn without(self, ranks: Ranks, width: u8) -> Layers {
        let columns = u64::from(ranks) * 0x0001_0001_0001_0001;
        Layers(self.0 & !columns | (self.0 >> (16 * width)) & columns)
    }

    /// The ranks at which a chain of `length` links, each of `width` cards, can start.
    #[inline]
    pub(crate) fn chain_starts(self, width: u8, length: u8) -> Ranks {
        let links = self.at_least(width) & CHAIN_RANKS;
        (1..length).fold(links, |starts, step| starts & links >> step)
    }
}

/// The index of each rank in the set, lowest first.
#[inline]
pub(crate) fn members(mut ranks: Ranks) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let rank = (ranks != 0).then(|| ranks.trailing_zeros() as usize)?;
        ranks &= ranks - 1;
        Some(rank)
    })
}

/// How many ranks are in the set.
#[inline]
pub(crate) fn size(ranks: Ranks) -> usize {
    ranks.count_ones() as usize
}
