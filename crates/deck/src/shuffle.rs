//! The ranged draw and the shuffles.

use rand::Rng;

/// Draws an exactly uniform number in `0..bound`. A bound of 0 gives 0.
#[inline]
pub fn below<R: Rng + ?Sized>(rng: &mut R, bound: usize) -> usize {
    let [drawn] = draw_falling(rng, bound);
    drawn
}

/// Puts `items` in an exactly uniform random order.
///
/// This is Fisher–Yates, taking up to six positions from each 64-bit word
/// (Brackett-Rozinsky and Lemire, arXiv 2408.06213).
#[inline]
pub fn shuffle<T, R: Rng + ?Sized>(items: &mut [T], rng: &mut R) {
    // Each threshold keeps the product of a batch's bounds under 2⁶⁰, so redraws are rare.
    let items = settle_tail::<1, _, _>(items, 1 << 30, rng);
    let items = settle_tail::<2, _, _>(items, 1 << 14, rng);
    let items = settle_tail::<4, _, _>(items, 1 << 9, rng);
    let items = settle_tail::<6, _, _>(items, 6, rng);
    match items.len() {
        6 => settle_tail::<5, _, _>(items, 5, rng),
        5 => settle_tail::<4, _, _>(items, 4, rng),
        4 => settle_tail::<3, _, _>(items, 3, rng),
        3 => settle_tail::<2, _, _>(items, 2, rng),
        _ => settle_tail::<1, _, _>(items, 1, rng),
    };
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

/// Settles the last `BATCH` items while more than `keep` are left, and returns the rest.
#[inline]
fn settle_tail<'a, const BATCH: usize, T, R: Rng + ?Sized>(
    mut items: &'a mut [T],
    keep: usize,
    rng: &mut R,
) -> &'a mut [T] {
    while items.len() > keep {
        let len = items.len();
        for (settled, drawn) in draw_falling::<BATCH, R>(rng, len).into_iter().enumerate() {
            items.swap(len - 1 - settled, drawn);
        }
        items = &mut items[..len - BATCH];
    }
    items
}

/// Draws below `bound`, `bound - 1` and so on, all from one word.
///
/// The draws are the mixed-radix digits of Lemire's draw below the product of the bounds, so
/// his rejection test makes them exactly uniform and independent.
#[inline]
fn draw_falling<const BATCH: usize, R: Rng + ?Sized>(rng: &mut R, bound: usize) -> [usize; BATCH] {
    let bounds: [u64; BATCH] = std::array::from_fn(|index| (bound - index) as u64);
    loop {
        let mut fraction = rng.next_u64();
        let drawn = bounds.map(|bound| {
            let scaled = u128::from(fraction) * u128::from(bound);
            fraction = scaled as u64;
            (scaled >> 64) as usize
        });
        // The first test nearly always passes, and saves working out the product.
        if (BATCH > 1 && fraction >> 60 != 0) || is_unbiased(fraction, bounds.iter().product()) {
            return drawn;
        }
    }
}

/// Lemire's test: refusing the lowest `2⁶⁴ mod product` fractions leaves all results equally likely.
#[inline]
fn is_unbiased(fraction: u64, product: u64) -> bool {
    fraction >= product || fraction >= product.wrapping_neg() % product
}
