//! A set of cards without suits.

use std::cmp::Ordering;
use std::ops::{Sub, SubAssign};

use base::{Lang, Localize};

use crate::{Rank, packed};

/// Any cards of one 54-card deck, without their suits: a count for each rank, in one word.
///
/// Hands are ordered as their cards in ascending order would be in a dictionary:
/// `3 < 33 < 34567 < 4`.
///
/// ```
/// use doudizhu_split::{Hand, Rank};
///
/// let (hand, trio): (Hand, Hand) = ("3334 王炸".parse()?, "333".parse()?);
/// assert!(hand.contains(trio));
/// assert_eq!((hand.len(), hand.count(Rank::Three)), (6, 3));
/// assert_eq!((hand - trio).to_string(), "4SB");
/// assert!(hand.try_add(trio).is_err());
/// # Ok::<(), doudizhu_split::ParseHandError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand(pub(crate) u64);

impl Hand {
    /// No cards.
    pub const EMPTY: Hand = Hand(0);
    /// All 54 cards.
    pub const DECK: Hand = Hand(0x0114_4444_4444_4444);
    /// The most cards that a player ever holds, and so the most in a play or a split.
    pub const MAX_IN_PLAY: usize = 20;

    /// The hand with these cards, which may be [`Rank`]s or [`deck::Card`]s.
    ///
    /// # Errors
    /// If one deck does not have them all.
    pub fn from_cards(cards: impl IntoIterator<Item: Into<Rank>>) -> Result<Hand, CopiesError> {
        cards.into_iter().try_fold(Hand::EMPTY, |hand, card| hand.try_add(card.into().into()))
    }

    /// The counts as one word, for use as an exact key or in bit tricks: the count of a rank is
    /// the four bits from bit `4 * rank.index()`.
    #[inline]
    pub const fn to_bits(self) -> u64 {
        self.0
    }

    /// The inverse of [`Hand::to_bits`], or `None` if one deck has no such cards.
    #[inline]
    pub const fn from_bits(bits: u64) -> Option<Hand> {
        let counts_are_small = bits & !(7 * packed::ALL_RANKS) == 0;
        if counts_are_small && Hand::DECK.contains(Hand(bits)) { Some(Hand(bits)) } else { None }
    }

    /// The number of cards.
    #[inline]
    pub const fn len(self) -> usize {
        packed::total(self.0)
    }

    /// Whether there are no cards.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of cards of `rank`.
    #[inline]
    pub const fn count(self, rank: Rank) -> u8 {
        (self.0 >> rank.shift()) as u8 & 0xf
    }

    /// Whether this hand has all of `cards`.
    #[inline]
    pub const fn contains(self, cards: Hand) -> bool {
        packed::contains(self.0, cards.0)
    }

    /// This hand and `cards` together.
    ///
    /// # Errors
    /// If that makes a fifth card of a rank, or a second of one joker.
    #[inline]
    pub fn try_add(self, cards: Hand) -> Result<Hand, CopiesError> {
        match (cards - (Hand::DECK - self)).lowest() {
            None => Ok(Hand(self.0 + cards.0)),
            Some(rank) => Err(CopiesError { rank }),
        }
    }

    /// This hand without `cards`, or `None` if it lacks some. The `-` operator takes away those
    /// that it has.
    #[inline]
    pub const fn checked_sub(self, cards: Hand) -> Option<Hand> {
        if self.contains(cards) { Some(Hand(self.0 - cards.0)) } else { None }
    }

    /// The rank of the lowest card.
    #[inline]
    pub fn lowest(self) -> Option<Rank> {
        (self.0 != 0).then(|| Rank::at_bit(self.0.trailing_zeros()))
    }

    /// The rank of the highest card.
    #[inline]
    pub fn highest(self) -> Option<Rank> {
        self.0.checked_ilog2().map(Rank::at_bit)
    }

    /// The rank of each card, in ascending order.
    #[inline]
    pub fn cards(self) -> impl Iterator<Item = Rank> + Clone {
        packed::units(self.0).map(|unit| Rank::at_bit(unit.trailing_zeros()))
    }
}

impl From<Rank> for Hand {
    /// One card.
    #[inline]
    fn from(rank: Rank) -> Hand {
        Hand(1 << rank.shift())
    }
}

impl Sub for Hand {
    type Output = Hand;

    /// Takes away those of `cards` that this hand has.
    #[inline]
    fn sub(self, cards: Hand) -> Hand {
        Hand(packed::saturating_sub(self.0, cards.0))
    }
}

impl SubAssign for Hand {
    #[inline]
    fn sub_assign(&mut self, cards: Hand) {
        *self = *self - cards;
    }
}

impl Ord for Hand {
    fn cmp(&self, other: &Hand) -> Ordering {
        let Some(rank) = Hand(self.0 ^ other.0).lowest() else { return Ordering::Equal };
        // The hand that runs out of this rank first either ends, or goes on with a higher card.
        let by_count = self.count(rank).cmp(&other.count(rank));
        let fewer = if by_count.is_lt() { self } else { other };
        if fewer.highest() > Some(rank) { by_count.reverse() } else { by_count }
    }
}

impl PartialOrd for Hand {
    fn partial_cmp(&self, other: &Hand) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// More cards of a rank than a deck has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "there is a {} {}, but a deck has only {}",
    if rank.copies() == 1 { "second" } else { "fifth" },
    rank.name(Lang::En),
    if rank.copies() == 1 { "one" } else { "four" }
)]
#[non_exhaustive]
pub struct CopiesError {
    /// The rank of which there are too many.
    pub rank: Rank,
}

impl Localize for CopiesError {
    fn chinese(&self) -> String {
        let (name, copies) = (self.rank.name(Lang::Zh), self.rank.copies());
        format!("出现了第 {} 张“{name}”，但一副牌只有 {copies} 张", copies + 1)
    }
}
