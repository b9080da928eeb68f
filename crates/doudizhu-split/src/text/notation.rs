//! The three ways of writing the ten and the jokers.

use serde::{Deserialize, Serialize};

use super::scan::{Symbol, scan};
use crate::{Hand, ParseHandError, Rank};

/// A way of writing the ten and the jokers. The other ranks are always `3456789JQKA2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Notation {
    /// `X` is the ten, `S` the small joker and `B` the big one.
    #[default]
    Standard,
    /// `T` is the ten, `B` the small joker and `R` the big one.
    Rlcard,
    /// `T` is the ten, `X` the small joker and `D` the big one.
    Douzero,
}

impl Notation {
    /// Every notation.
    pub const ALL: &[Notation] = &[Notation::Standard, Notation::Rlcard, Notation::Douzero];

    /// The name that it displays as and parses from.
    pub const fn name(self) -> &'static str {
        match self {
            Notation::Standard => "standard",
            Notation::Rlcard => "rlcard",
            Notation::Douzero => "douzero",
        }
    }

    /// The character for `rank`.
    #[inline]
    pub const fn symbol(self, rank: Rank) -> char {
        let symbols = match self {
            Notation::Standard => b"3456789XJQKA2SB",
            Notation::Rlcard => b"3456789TJQKA2BR",
            Notation::Douzero => b"3456789TJQKA2XD",
        };
        symbols[rank.index()] as char
    }

    /// Reads cards in this notation, in any order. Text without cards is the empty hand.
    ///
    /// In every notation, `10`, `0` and `T` are the ten, and 小王, 大王 and 王炸 are the jokers.
    /// As words among other cards, `SJ`, `BJ` and `RJ` stand for `S`, `B` and `R`.
    /// Case, width, suits and separators do not matter. To have the notation worked out, use
    /// [`str::parse`] for one hand and [`read_hands`](crate::read_hands) for several.
    ///
    /// # Errors
    /// If something is not a card in this notation, or one deck does not have all the cards, or
    /// tabs or line ends part the text into several hands.
    pub fn parse(self, text: &str) -> Result<Hand, ParseHandError> {
        let mut hand = Hand::EMPTY;
        for symbol in scan(text)? {
            let rank = match symbol {
                Symbol::Plain(rank) => rank,
                Symbol::Letter('T') => Rank::Ten,
                Symbol::Letter(letter) | Symbol::Joker(letter) => Rank::ALL
                    .into_iter()
                    .find(|&rank| self.symbol(rank) == letter)
                    .ok_or(ParseHandError::ForeignLetter { letter, notation: self })?,
            };
            hand = hand.try_add(rank.into())?;
        }
        Ok(hand)
    }
}
