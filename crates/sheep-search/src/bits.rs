//! A set of tiles in a few words.

use std::array;
use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitOr, Sub};

/// Calls `function::<W>(arguments)` with a width `W` that holds this many tiles.
///
/// Each width has its own code, so that large levels cost small ones nothing.
macro_rules! with_width {
    ($tiles:expr, $function:ident($($argument:expr),*)) => {
        match $tiles.div_ceil(64) {
            0..=1 => $function::<1>($($argument),*),
            2..=3 => $function::<3>($($argument),*),
            4..=5 => $function::<5>($($argument),*),
            6..=8 => $function::<8>($($argument),*),
            _ => $function::<16>($($argument),*),
        }
    };
}
pub(crate) use with_width;

/// A set of the numbers below `64 * W`. It iterates in ascending order, emptying itself.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Bits<const W: usize>([u64; W]);

impl<const W: usize> Bits<W> {
    pub(crate) const EMPTY: Self = Bits([0; W]);

    #[inline]
    pub(crate) fn contains(&self, tile: usize) -> bool {
        self.0[tile / 64] >> (tile % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn insert(&mut self, tile: usize) {
        self.0[tile / 64] |= 1 << (tile % 64);
    }

    pub(crate) fn remove(&mut self, tile: usize) {
        self.0[tile / 64] &= !(1 << (tile % 64));
    }

    pub(crate) fn words(&self) -> &[u64; W] {
        &self.0
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub(crate) fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub(crate) fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }
}

impl<const W: usize> PartialEq for Bits<W> {
    /// The derived comparison calls `memcmp`, which costs more than comparing.
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (0..W).fold(0, |differences, word| differences | (self.0[word] ^ other.0[word])) == 0
    }
}

impl<const W: usize> Hash for Bits<W> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        u64::hash_slice(&self.0, hasher);
    }
}

impl<const W: usize> Iterator for Bits<W> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let tile = self.first()?;
        self.0[tile / 64] &= self.0[tile / 64] - 1;
        Some(tile)
    }
}

impl<const W: usize> FromIterator<usize> for Bits<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(tiles: I) -> Self {
        let mut set = Self::EMPTY;
        tiles.into_iter().for_each(|tile| set.insert(tile));
        set
    }
}

impl<const W: usize> BitOr for Bits<W> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Bits(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> BitAnd for Bits<W> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Bits(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> Sub for Bits<W> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Bits(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
