//! Arithmetic on fifteen counts in one word: four bits a rank, the three lowest.
//!
//! A count is at most 4, so the top bit of each rank is free to catch a carry or a borrow. A *rank
//! set* is such a word whose counts are all 0 or 1. A *unit* is a rank set of one rank.

pub(crate) const BITS_PER_RANK: u32 = 4;

pub(crate) const ALL_RANKS: u64 = 0x0111_1111_1111_1111;
/// The ranks that chains run over: 3 to A.
pub(crate) const CHAIN_RANKS: u64 = 0x0000_1111_1111_1111;
pub(crate) const JOKERS: u64 = 0x0110_0000_0000_0000;

const GUARDS: u64 = ALL_RANKS << 3;

/// The set of ranks whose count is `least` or more, for `least` from 1 to 4.
#[inline]
pub(crate) const fn at_least(counts: u64, least: u8) -> u64 {
    ((counts + (8 - least as u64) * ALL_RANKS) >> 3) & ALL_RANKS
}

/// Whether no count of `part` is above that of `whole`.
#[inline]
pub(crate) const fn contains(whole: u64, part: u64) -> bool {
    ((whole | GUARDS) - part) & GUARDS == GUARDS
}

/// Subtracts rank by rank, stopping at zero.
#[inline]
pub(crate) const fn saturating_sub(counts: u64, taken: u64) -> u64 {
    let difference = (counts | GUARDS) - taken;
    let unborrowed = difference & GUARDS;
    difference & (unborrowed - (unborrowed >> 3))
}

/// Each count halved and rounded down: the pairs that the cards make.
#[inline]
pub(crate) const fn halve(counts: u64) -> u64 {
    (counts >> 1) & (3 * ALL_RANKS)
}

/// The counts of all ranks but those in the set `ranks`.
#[inline]
pub(crate) const fn clear(counts: u64, ranks: u64) -> u64 {
    counts & !(ranks * 0xf)
}

/// The sum of the counts.
#[inline]
pub(crate) const fn total(counts: u64) -> usize {
    let bytes = (counts + (counts >> 4)) & 0x0f0f_0f0f_0f0f_0f0f;
    (bytes.wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize
}

/// The counts in the opposite order, so that the lowest rank decides a comparison.
#[inline]
pub(crate) const fn reverse(counts: u64) -> u64 {
    const LOW_HALVES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
    ((counts & LOW_HALVES) << 4 | counts >> 4 & LOW_HALVES).swap_bytes()
}

/// The unit of the lowest rank that has a count. There must be one.
#[inline]
pub(crate) const fn lowest(counts: u64) -> u64 {
    1 << (counts.trailing_zeros() & !3)
}

/// The set of the `length` lowest ranks. Multiplying by a unit moves it up to start there.
#[inline]
pub(crate) const fn run(length: u8) -> u64 {
    ALL_RANKS >> (BITS_PER_RANK * (15 - length as u32))
}

/// The ranks of a set from which it has a run of `length`.
#[inline]
pub(crate) fn run_starts(ranks: u64, length: u8) -> u64 {
    (1..u32::from(length)).fold(ranks, |starts, step| starts & ranks >> (BITS_PER_RANK * step))
}

/// One unit for each thing counted, lowest first.
#[inline]
pub(crate) fn units(mut counts: u64) -> impl Iterator<Item = u64> + Clone {
    std::iter::from_fn(move || {
        let unit = (counts != 0).then(|| lowest(counts))?;
        counts -= unit;
        Some(unit)
    })
}

/// The units of a rank set, lowest first. It is a quicker [`units`].
#[inline]
pub(crate) fn members(mut ranks: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let unit = ranks & ranks.wrapping_neg();
        ranks &= ranks.wrapping_sub(1);
        (unit != 0).then_some(unit)
    })
}
