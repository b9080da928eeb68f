//! A set of cards in three words.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Card;

/// A set of cards. `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet([u64; 3]);

impl CardSet {
    /// No cards.
    pub const EMPTY: CardSet = CardSet([0; 3]);

    /// The number of cards.
    #[inline]
    pub const fn len(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones() + self.0[2].count_ones()) as usize
    }

    /// Whether there is no card.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    /// Whether `card` is in the set.
    #[inline]
    pub const fn contains(&self, card: Card) -> bool {
        self.0[card.index() / 64] >> (card.index() % 64) & 1 == 1
    }

    /// Adds a card.
    #[inline]
    pub const fn insert(&mut self, card: Card) {
        self.0[card.index() / 64] |= 1 << (card.index() % 64);
    }

    /// Takes a card out, and says whether it was there.
    #[inline]
    pub const fn remove(&mut self, card: Card) -> bool {
        let held = self.contains(card);
        self.0[card.index() / 64] &= !(1 << (card.index() % 64));
        held
    }

    /// This set with `card` added.
    #[must_use]
    #[inline]
    pub const fn with(self, card: Card) -> CardSet {
        // Indexing would push the set out of the registers.
        let (word, bit) = (card.index() / 64, card.index() % 64);
        CardSet([
            self.0[0] | ((word == 0) as u64) << bit,
            self.0[1] | ((word == 1) as u64) << bit,
            self.0[2] | ((word == 2) as u64) << bit,
        ])
    }

    /// The first card in order of kind.
    #[inline]
    pub fn first(self) -> Option<Card> {
        self.iter().next()
    }

    /// The cards, in order of kind.
    #[inline]
    pub fn iter(self) -> CardSetIter {
        CardSetIter(self)
    }

    #[inline]
    pub(crate) const fn difference(self, other: CardSet) -> CardSet {
        CardSet([self.0[0] & !other.0[0], self.0[1] & !other.0[1], self.0[2] & !other.0[2]])
    }
}

macro_rules! operator {
    ($trait:ident $method:ident, $assigning:ident $assign:ident, $word:expr) => {
        impl $trait for CardSet {
            type Output = CardSet;

            #[inline]
            fn $method(self, other: CardSet) -> CardSet {
                CardSet(std::array::from_fn(|at| $word(self.0[at], other.0[at])))
            }
        }

        impl $assigning for CardSet {
            #[inline]
            fn $assign(&mut self, other: CardSet) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
operator!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
operator!(Sub sub, SubAssign sub_assign, |ours: u64, theirs: u64| ours & !theirs);

/// The cards of a [`CardSet`], in order of kind.
#[derive(Clone, Debug)]
pub struct CardSetIter(CardSet);

impl Iterator for CardSetIter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let take = |word: &mut u64, first: usize| {
            let bit = word.trailing_zeros() as usize;
            *word &= *word - 1;
            Card::from_index(first + bit)
        };
        match &mut self.0.0 {
            [0, 0, 0] => None,
            [0, 0, word] => take(word, 128),
            [0, word, _] => take(word, 64),
            [word, ..] => take(word, 0),
        }
    }
}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = CardSetIter;

    #[inline]
    fn into_iter(self) -> CardSetIter {
        self.iter()
    }
}

impl From<Card> for CardSet {
    #[inline]
    fn from(card: Card) -> CardSet {
        CardSet::of(Some(card))
    }
}

impl FromIterator<Card> for CardSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> CardSet {
        cards.into_iter().fold(CardSet::EMPTY, CardSet::with)
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl Serialize for CardSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for CardSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<CardSet, D::Error> {
        Ok(Vec::<Card>::deserialize(deserializer)?.into_iter().collect())
    }
}
