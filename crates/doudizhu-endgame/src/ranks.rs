//! Sets of ranks in the layout of [`Hand::to_bits`]: the lowest of a rank's four bits says whether
//! it is in the set.

use doudizhu_split::{Hand, Rank};

pub(crate) const ALL: u64 = 0x0111_1111_1111_1111;
pub(crate) const JOKERS: u64 = 0x0110_0000_0000_0000;
/// The ranks that chains run over: 3 to A.
const IN_CHAINS: u64 = 0x0000_1111_1111_1111;

/// The ranks of which `counts` has `least` or more, for `least` from 1 to 4.
#[inline]
pub(crate) const fn at_least(counts: u64, least: u64) -> u64 {
    ((counts + (8 - least) * ALL) >> 3) & ALL
}

/// The ranks of which `counts` has exactly one, two, three and four.
#[inline]
pub(crate) const fn by_count(counts: u64) -> [u64; 4] {
    let (ones, twos) = (counts & ALL, counts >> 1 & ALL);
    [ones & !twos, twos & !ones, ones & twos, counts >> 2 & ALL]
}

/// The set of `rank` alone.
#[inline]
pub(crate) const fn only(rank: Rank) -> u64 {
    1 << (4 * rank.index())
}

/// The size of a set, or the sum of counts that add up to less than 16.
#[inline]
pub(crate) const fn len(set: u64) -> i32 {
    (set.wrapping_mul(0x1111_1111_1111_1111) >> 60) as i32
}

/// The ranks that no member of `set` is above.
#[inline]
pub(crate) const fn from_highest(set: u64) -> u64 {
    (ALL << (set | 1).ilog2()) & ALL
}

/// The ranks above the lowest member of `set`.
#[inline]
pub(crate) const fn above_lowest(set: u64) -> u64 {
    (set ^ set.wrapping_neg()) & ALL
}

/// The indices of the members of `set`, lowest first.
#[inline]
pub(crate) fn indices(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as usize / 4)?;
        set &= set - 1;
        Some(index)
    })
}

/// The ranks at which `counts` has a shortest straight, pair straight and plane: chains of five
/// singles, three pairs and two trios.
#[inline]
pub(crate) const fn chain_starts(counts: u64) -> [u64; 3] {
    let singles = at_least(counts, 1) & IN_CHAINS;
    let pairs = at_least(counts, 2) & IN_CHAINS;
    let trios = at_least(counts, 3) & IN_CHAINS;
    let two_singles = singles & singles >> 4;
    [
        two_singles & two_singles >> 8 & singles >> 16,
        pairs & pairs >> 4 & pairs >> 8,
        trios & trios >> 4,
    ]
}

/// The ranks that `hand` can play in one chain, or in the rocket, with the next rank up.
#[inline]
pub(crate) const fn links(hand: Hand) -> u64 {
    let counts = hand.to_bits();
    let [straights, pair_straights, planes] = chain_starts(counts);
    let two_links = straights | straights << 8 | pair_straights;
    let jokers = counts & JOKERS;
    two_links | two_links << 4 | planes | (jokers & jokers >> 4)
}

/// The ranks of which `hand` has one, two, three and four cards that are in no chain or rocket.
#[inline]
pub(crate) fn loose(hand: Hand) -> [u64; 4] {
    let links = links(hand);
    by_count(hand.to_bits()).map(|set| set & !(links | links << 4))
}

/// The highest member of `set` alone, if it has one.
#[inline]
pub(crate) const fn highest(set: u64) -> u64 {
    set & from_highest(set)
}
