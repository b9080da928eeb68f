//! Seeds, and the generator that they start.

use std::convert::Infallible;
use std::fmt;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{SeedableRng, TryRng};
use serde::{Deserialize, Serialize};

/// The number from which a run draws all its randomness.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(transparent)]
pub struct Seed(u64);

impl Seed {
    /// The seed with this value.
    pub const fn new(value: u64) -> Seed {
        Seed(value)
    }

    /// A seed made from random bits. It is below 2⁵³, so that any JSON reader keeps it exact.
    pub const fn from_entropy(bits: u64) -> Seed {
        Seed(bits >> 11)
    }

    /// The seed as a number.
    pub const fn value(self) -> u64 {
        self.0
    }

    /// The seed of part `index` of a run, such as one game of a match. It is below 2⁵³.
    ///
    /// Parts that each take their own seed give the same results in any order, on any thread.
    #[must_use]
    pub const fn derive(self, index: u64) -> Seed {
        Seed::from_entropy(split_mix(split_mix(self.0) ^ index))
    }

    /// A generator at the start of this seed's stream.
    pub fn generator(self) -> Generator {
        Generator(Xoshiro256PlusPlus::seed_from_u64(self.0))
    }
}

impl From<u64> for Seed {
    fn from(value: u64) -> Seed {
        Seed(value)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One step of SplitMix64, a bijection that scatters neighbouring inputs.
const fn split_mix(input: u64) -> u64 {
    let mut z = input.wrapping_add(0x9e37_79b9_7f4a_7c15);
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

/// xoshiro256++, seeded through SplitMix64. It implements [`rand::Rng`].
///
/// It is fast and repeatable, but its output reveals its state: it is not cryptographic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generator(Xoshiro256PlusPlus);

impl TryRng for Generator {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0.try_next_u32()
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0.try_next_u64()
    }

    #[inline]
    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.try_fill_bytes(bytes)
    }
}
