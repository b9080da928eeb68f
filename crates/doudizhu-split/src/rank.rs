//! The fifteen ranks.

use deck::{Card, Joker, Lang};

use crate::packed::BITS_PER_RANK;

/// The rank of a card. Ranks compare by strength: the two is above the ace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Rank {
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
    Two,
    SmallJoker,
    BigJoker,
}

impl Rank {
    /// Every rank, lowest first.
    #[rustfmt::skip]
    pub const ALL: [Rank; 15] = {
        use Rank::*;
        [
            Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace, Two,
            SmallJoker, BigJoker,
        ]
    };

    /// The place of this rank in [`Rank::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// How many cards of this rank a deck has.
    #[inline]
    pub const fn copies(self) -> u8 {
        if matches!(self, Rank::SmallJoker | Rank::BigJoker) { 1 } else { 4 }
    }

    /// A name that means the same in every notation, such as `10` or `small joker`.
    pub fn name(self, lang: Lang) -> &'static str {
        const SUITED: [&str; 13] =
            ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"];
        match self {
            Rank::SmallJoker => lang.pick("small joker", "小王"),
            Rank::BigJoker => lang.pick("big joker", "大王"),
            suited => SUITED[suited.index()],
        }
    }

    /// Where this rank's count lies in a packed word.
    #[inline]
    pub(crate) const fn shift(self) -> u32 {
        self as u32 * BITS_PER_RANK
    }

    /// The inverse of `as u8`. Unlike an index into [`Rank::ALL`], it compiles to no load.
    #[inline]
    pub(crate) const fn at_index(index: u8) -> Rank {
        match index {
            0 => Rank::Three,
            1 => Rank::Four,
            2 => Rank::Five,
            3 => Rank::Six,
            4 => Rank::Seven,
            5 => Rank::Eight,
            6 => Rank::Nine,
            7 => Rank::Ten,
            8 => Rank::Jack,
            9 => Rank::Queen,
            10 => Rank::King,
            11 => Rank::Ace,
            12 => Rank::Two,
            13 => Rank::SmallJoker,
            _ => Rank::BigJoker,
        }
    }

    /// The rank whose count holds this bit of a packed word.
    #[inline]
    pub(crate) fn at_bit(bit: u32) -> Rank {
        Rank::at_index((bit / BITS_PER_RANK) as u8)
    }
}

impl From<Card> for Rank {
    fn from(card: Card) -> Rank {
        match (card.rank(), card.joker()) {
            // The ace is number 1, so it and the two wrap round to the top.
            (Some(rank), _) => Rank::ALL[(usize::from(rank.number()) + 10) % 13],
            (None, Some(Joker::Small)) => Rank::SmallJoker,
            (None, _) => Rank::BigJoker,
        }
    }
}

/// DouZero's number for each rank.
const DOUZERO: [u8; 15] = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 20, 30];

impl Rank {
    /// The rank that DouZero calls `number`: 3 to 14, 17 for the two, and 20 and 30 for the jokers.
    pub fn from_douzero(number: u8) -> Option<Rank> {
        DOUZERO.iter().position(|&known| known == number).map(|index| Rank::ALL[index])
    }

    /// DouZero's number for this rank.
    pub const fn douzero(self) -> u8 {
        DOUZERO[self.index()]
    }
}
