//! The game's own seed, and the shuffle that it drives.

use std::fmt;
use std::str::FromStr;

use base::{excerpt, narrow};
use deck::Seed;
use rand::Rng;

use crate::parse_error::ParseError;

/// The four numbers from which the game deals a layout.
///
/// It displays as `A,B,C,D`, and parses from that, with or without brackets, quotes and spaces.
/// A negative number stands for that number plus 2³², as in the game. Four zeros do not parse: the
/// game sends them when it gives no seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MapSeed([u32; 4]);

impl MapSeed {
    /// The seed with these numbers, in the game's order.
    pub const fn new(numbers: [u32; 4]) -> MapSeed {
        MapSeed(numbers)
    }

    /// The four numbers.
    pub const fn numbers(self) -> [u32; 4] {
        self.0
    }

    /// Reads four numbers, even if all are zeros.
    pub(crate) fn read(text: &str) -> Result<MapSeed, ParseError> {
        let is_separator = |c: char| c.is_whitespace() || ",、;[](){}【】\"'“”‘’".contains(c);
        let word = |part: &str| {
            let word = match part.strip_prefix(['-', '−']) {
                Some(size) => size.parse().map(u32::wrapping_neg),
                None => part.parse(),
            };
            word.map_err(|_| ParseError::MapSeedNumber(excerpt(part)))
        };
        let text = narrow(text);
        let parts = text.split(is_separator).filter(|part| !part.is_empty());
        let numbers = parts.map(word).collect::<Result<Vec<u32>, _>>()?;
        let count = numbers.len();
        numbers.try_into().map(MapSeed).map_err(|_| ParseError::MapSeedLength(count))
    }
}

impl From<Seed> for MapSeed {
    fn from(seed: Seed) -> MapSeed {
        let mut rng = seed.generator();
        MapSeed(std::array::from_fn(|_| (rng.next_u64() >> 32) as u32))
    }
}

impl fmt::Display for MapSeed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c, d] = self.0;
        write!(f, "{a},{b},{c},{d}")
    }
}

impl FromStr for MapSeed {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<MapSeed, ParseError> {
        match MapSeed::read(text)? {
            MapSeed([0, 0, 0, 0]) => Err(ParseError::NoMapSeed),
            seed => Ok(seed),
        }
    }
}

/// The game's xorshift128+ generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct Dealer {
    a: u64,
    b: u64,
}

impl Dealer {
    /// The generator as a deal finds it: the game throws the first draw away.
    pub(crate) fn new(seed: MapSeed) -> Dealer {
        let [s0, s1, s2, s3] = seed.0.map(u64::from);
        let mut dealer = Dealer { a: (s0 << 32) | s1, b: (s2 << 32) | s3 };
        dealer.draw();
        dealer
    }

    /// The game's Fisher–Yates, which spends a draw on index 0 too.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        self.shuffle_last(items, items.len());
    }

    /// The first `count` steps of a shuffle, which settle the last `count` items.
    pub(crate) fn shuffle_last<T>(&mut self, items: &mut [T], count: usize) {
        for index in (0..items.len()).rev().take(count) {
            items.swap(index, self.below(index + 1));
        }
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        // The game multiplies in floating point, and its rounding is part of the deal.
        (self.draw() * bound as f64) as usize
    }

    /// The shuffle prop: as in a deal, the kinds are shuffled and then handed out from the end.
    #[doc(hidden)]
    pub fn redeal<T>(&mut self, kinds: &mut [T]) {
        self.shuffle(kinds);
        kinds.reverse();
    }

    /// A multiple of 2⁻⁵² below 1.
    fn draw(&mut self) -> f64 {
        let Dealer { a, b } = *self;
        let x = a ^ (a << 23);
        *self = Dealer { a: b, b: x ^ b ^ (x >> 18) ^ (b >> 5) };
        (a.wrapping_add(b) >> 12) as f64 / (1u64 << 52) as f64
    }
}
