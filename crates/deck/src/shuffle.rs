//! The ranged draw and the shuffles.

use std::ops::Range;

use rand::Rng;

/// How many positions share a word at the start of a shuffle.
const BATCH: usize = 8;

/// The product of the bounds of each of the first batches. They cover 129 items.
const BATCH_PRODUCTS: [u64; 16] = {
    let (mut products, mut position) = ([1; 16], 1);
    while position <= products.len() * BATCH {
        products[(position - 1) / BATCH] *= position as u64 + 1;
        position += 1;
    }
    products
};

/// Draws an exactly uniform number in `0..bound`, by Lemire's method. A bound of 0 gives 0.
#[inline]
pub fn below<R: Rng + ?Sized>(rng: &mut R, bound: usize) -> usize {
    next_digit(&mut unbiased_word(rng, bound as u64), bound)
}

/// Puts `items` in an exactly uniform random order.
///
/// This is Fisher–Yates from the front, taking up to eight positions from each 64-bit word
/// (Brackett-Rozinsky and Lemire, arXiv 2408.06213).
#[inline]
pub fn shuffle<T, R: Rng + ?Sized>(items: &mut [T], rng: &mut R) {
    let (len, mut next) = (items.len(), 1);
    if len < 2 {
        return;
    }
    for &product in &BATCH_PRODUCTS {
        let word = unbiased_word(rng, product);
        if next + BATCH >= len {
            return mix_in(items, next..len, word);
        }
        // A batch of constant length is unrolled.
        mix_in(items, next..next + BATCH, word);
        next += BATCH;
    }
    while next < len {
        // The product of the bounds stays under 2⁶⁰, so that words are seldom refused.
        let bits = (next + BATCH).ilog2() as usize + 1;
        let positions = next..len.min(next + (60 / bits).max(1));
        let product = positions.clone().map(|position| position as u64 + 1).product();
        next = positions.end;
        mix_in(items, positions, unbiased_word(rng, product));
    }
}

/// One riffle by the Gilbert–Shannon–Reeds model: a binomial cut, then a random interleaving.
///
/// One riffle is far from uniform. 52 cards need about seven to be fit for play.
pub fn riffle<T: Clone, R: Rng + ?Sized>(items: &mut [T], rng: &mut R) {
    // A fair coin for each position decides both the size of the cut and the interleaving.
    let from_top: Vec<bool> = items.iter().map(|_| below(rng, 2) == 0).collect();
    let before = items.to_vec();
    let (mut top, mut bottom) = (0, from_top.iter().filter(|&&top| top).count());
    for (item, from_top) in items.iter_mut().zip(from_top) {
        let next = if from_top { &mut top } else { &mut bottom };
        item.clone_from(&before[*next]);
        *next += 1;
    }
}

/// Sattolo's algorithm, the shuffle that many tutorials teach by mistake. **It is not fair.**
///
/// It swaps position `i` with one in `0..i`, so it makes only single cycles and leaves nothing
/// in place. It is here as the known-bad case that [`audit`](crate::audit) must catch.
pub fn sattolo<T, R: Rng + ?Sized>(items: &mut [T], rng: &mut R) {
    for position in (1..items.len()).rev() {
        items.swap(position, below(rng, position));
    }
}

/// Swaps the item at each of `positions` with one at or before it, chosen by the digits of `word`.
#[inline(always)]
fn mix_in<T>(items: &mut [T], positions: Range<usize>, mut word: u64) {
    for position in positions {
        items.swap(next_digit(&mut word, position + 1), position);
    }
}

/// Reads `word` as a fraction, and takes its first digit in base `bound`.
#[inline]
fn next_digit(word: &mut u64, bound: usize) -> usize {
    let scaled = u128::from(*word) * bound as u128;
    *word = scaled as u64;
    (scaled >> 64) as usize
}

/// A word whose first digits are exactly uniform and independent, if their bases multiply to `product`.
#[inline]
fn unbiased_word<R: Rng + ?Sized>(rng: &mut R, product: u64) -> u64 {
    loop {
        let word = rng.next_u64();
        // Refusing the lowest 2⁶⁴ mod `product` remainders leaves every result as many words.
        // The first test nearly always passes, and saves the division.
        let remainder = word.wrapping_mul(product);
        if remainder >= product || remainder >= product.wrapping_neg() % product {
            return word;
        }
    }
}
