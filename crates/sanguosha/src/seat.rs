//! Seats, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The most players at a table.
pub const MAX_PLAYERS: usize = 10;

/// A place at the table, numbered from 0 in playing order. It indexes a `[T; MAX_PLAYERS]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Seat(u8);

impl Seat {
    /// The seat with this number, if it is below [`MAX_PLAYERS`].
    #[inline]
    pub const fn new(index: usize) -> Option<Seat> {
        if index < MAX_PLAYERS { Some(Seat(index as u8)) } else { None }
    }

    /// The seat's number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// How many places after `first` this seat comes, at a full table.
    #[inline]
    pub(crate) fn places_after(self, first: Seat) -> usize {
        (self.index() + MAX_PLAYERS - first.index()) % MAX_PLAYERS
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Seat, D::Error> {
        let index = usize::deserialize(deserializer)?;
        Seat::new(index).ok_or_else(|| D::Error::custom(format!("seat {index} is not 0 to 9")))
    }
}

impl<T> Index<Seat> for [T; MAX_PLAYERS] {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self[seat.index()]
    }
}

impl<T> IndexMut<Seat> for [T; MAX_PLAYERS] {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.index()]
    }
}

/// A set of seats. `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SeatSet(u16);

/// The size of each set. Distances count seats all the time, and a build for any x86-64 has no
/// instruction that counts bits.
static SIZES: [u8; 1 << MAX_PLAYERS] = {
    let (mut sizes, mut set) = ([0; 1 << MAX_PLAYERS], 0);
    while set < sizes.len() {
        sizes[set] = set.count_ones() as u8;
        set += 1;
    }
    sizes
};

impl SeatSet {
    /// Nobody.
    pub const EMPTY: SeatSet = SeatSet(0);

    /// The seats numbered below `count`.
    #[inline]
    pub(crate) fn below(count: usize) -> SeatSet {
        SeatSet((1 << count.min(MAX_PLAYERS)) - 1)
    }

    /// Those that come after `first` and before `last`, going round. From a seat to itself is all
    /// the way round.
    #[doc(hidden)]
    #[inline]
    pub fn between(self, first: Seat, last: Seat) -> SeatSet {
        let (after, before) =
            (self - SeatSet::below(first.index() + 1), self & SeatSet::below(last.index()));
        if first < last { after & before } else { after | before }
    }

    /// The number of seats.
    #[inline]
    pub const fn len(self) -> usize {
        SIZES[self.0 as usize % SIZES.len()] as usize
    }

    /// Whether there is no seat.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `seat` is in the set.
    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.0 & 1 == 1
    }

    /// This set with `seat` added.
    #[must_use]
    #[inline]
    pub const fn with(self, seat: Seat) -> SeatSet {
        SeatSet(self.0 | 1 << seat.0)
    }

    /// This set with `seat` left out.
    #[must_use]
    #[inline]
    pub const fn without(self, seat: Seat) -> SeatSet {
        SeatSet(self.0 & !(1 << seat.0))
    }

    /// The seats that pass `test`.
    #[must_use]
    #[inline]
    pub fn filter(self, mut test: impl FnMut(Seat) -> bool) -> SeatSet {
        self.iter().filter(|&seat| test(seat)).collect()
    }

    /// The first seat met when going round the table from `start`, which is itself met first.
    #[inline]
    pub fn first_from(self, start: Seat) -> Option<Seat> {
        let onwards = self - SeatSet::below(start.index());
        if onwards.is_empty() { self } else { onwards }.iter().next()
    }

    /// The seats, lowest first.
    #[inline]
    pub fn iter(self) -> SeatSetIter {
        SeatSetIter(self.0)
    }
}

/// The seats of a [`SeatSet`], lowest first.
#[derive(Clone, Debug)]
pub struct SeatSetIter(u16);

impl Iterator for SeatSetIter {
    type Item = Seat;

    #[inline]
    fn next(&mut self) -> Option<Seat> {
        let seat = Seat::new(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(seat)
    }
}

impl DoubleEndedIterator for SeatSetIter {
    #[inline]
    fn next_back(&mut self) -> Option<Seat> {
        let last = self.0.checked_ilog2()?;
        self.0 ^= 1 << last;
        Seat::new(last as usize)
    }
}

impl IntoIterator for SeatSet {
    type Item = Seat;
    type IntoIter = SeatSetIter;

    #[inline]
    fn into_iter(self) -> SeatSetIter {
        self.iter()
    }
}

impl From<Seat> for SeatSet {
    #[inline]
    fn from(seat: Seat) -> SeatSet {
        SeatSet::EMPTY.with(seat)
    }
}

impl FromIterator<Seat> for SeatSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> SeatSet {
        seats.into_iter().fold(SeatSet::EMPTY, SeatSet::with)
    }
}

macro_rules! operator {
    ($trait:ident $method:ident, $bits:expr) => {
        impl $trait for SeatSet {
            type Output = SeatSet;

            #[inline]
            fn $method(self, other: SeatSet) -> SeatSet {
                SeatSet($bits(self.0, other.0))
            }
        }
    };
}

operator!(BitOr bitor, u16::bitor);
operator!(BitAnd bitand, u16::bitand);
operator!(Sub sub, |ours: u16, theirs: u16| ours & !theirs);

impl fmt::Debug for SeatSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Seat::index)).finish()
    }
}

impl Serialize for SeatSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for SeatSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<SeatSet, D::Error> {
        Ok(Vec::<Seat>::deserialize(deserializer)?.into_iter().collect())
    }
}
