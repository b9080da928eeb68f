//! Hashing words into tables.

/// `hash` with `word` stirred in. Its high bits are the best mixed.
#[inline]
pub(crate) fn mix(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// The place of `hash` in a table of `size` places.
#[inline]
pub(crate) fn scale(hash: u64, size: usize) -> usize {
    ((u128::from(hash) * size as u128) >> 64) as usize
}
