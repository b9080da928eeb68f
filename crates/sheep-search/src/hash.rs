//! A hash of states that is the same on every machine.
//!
//! The hash decides what a full table forgets, and so how a search goes. This is FxHash as a
//! 64-bit machine computes it. The `rustc-hash` crate gives other, narrower values in WebAssembly.

use std::hash::{Hash, Hasher};

const MULTIPLIER: u64 = 0xf135_7aea_2e62_a9c5;
/// Digits of pi.
const SALTS: [u64; 3] = [0x243f_6a88_85a3_08d3, 0x1319_8a2e_0370_7344, 0xa409_3822_299f_31d0];

#[inline]
pub(crate) fn hash_of(state: &impl Hash) -> u64 {
    let mut hasher = WordHasher(0);
    state.hash(&mut hasher);
    hasher.finish()
}

/// The two halves of the full product, combined.
#[inline]
fn folded_product(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    product as u64 ^ (product >> 64) as u64
}

struct WordHasher(u64);

impl Hasher for WordHasher {
    /// Takes the bytes of one or more whole words.
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        debug_assert!(rest.is_empty());
        let (word, last) = (|index: usize| u64::from_ne_bytes(words[index]), words.len() - 1);
        let [mut a, mut b, salt] = SALTS;
        for pair in 0..last / 2 {
            (a, b) = (b, folded_product(a ^ word(2 * pair), salt ^ word(2 * pair + 1)));
        }
        let mixed = folded_product(a ^ word(last.saturating_sub(1)), b ^ word(last));
        self.write_u64(mixed ^ bytes.len() as u64);
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = self.0.wrapping_add(word).wrapping_mul(MULTIPLIER);
    }

    #[inline]
    fn write_u8(&mut self, value: u8) {
        self.write_u64(value.into());
    }

    #[inline]
    fn write_u16(&mut self, value: u16) {
        self.write_u64(value.into());
    }

    #[inline]
    fn write_u32(&mut self, value: u32) {
        self.write_u64(value.into());
    }

    #[inline]
    fn write_usize(&mut self, value: usize) {
        self.write_u64(value as u64);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0.rotate_left(26)
    }
}

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    use std::hash::BuildHasher;

    use super::*;

    #[test]
    fn agrees_with_the_crate_on_a_64_bit_machine() {
        for width in 1..=16 {
            let words = Vec::from_iter((1..=width).map(|n| MULTIPLIER.wrapping_pow(n)));
            let state = (words, Some(7_u8), 300_u16, 70_000_u32, u64::MAX, true);
            assert_eq!(hash_of(&state), rustc_hash::FxBuildHasher.hash_one(&state));
        }
    }
}
