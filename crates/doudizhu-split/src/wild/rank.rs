//! Which cards are wild.

use std::fmt;
use std::str::FromStr;

use base::{Localize, excerpt};

use crate::{Hand, Notation, Rank};

/// The rank whose four cards are wild (癞子): one of 3 to 2.
///
/// It displays, parses and serialises as one card, such as `7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wild(Rank);

impl Wild {
    /// Every rank that can be wild, lowest first.
    pub const ALL: [Wild; 13] = {
        let (mut all, mut index) = ([Wild(Rank::Three); 13], 0);
        while index < all.len() {
            all[index] = Wild(Rank::ALL[index]);
            index += 1;
        }
        all
    };

    /// `rank` as the wild rank, or `None` if it is a joker.
    pub const fn new(rank: Rank) -> Option<Wild> {
        if rank.copies() == 1 { None } else { Some(Wild(rank)) }
    }

    /// The rank.
    #[inline]
    pub const fn rank(self) -> Rank {
        self.0
    }

    /// Those of `cards` that are wild.
    #[inline]
    pub const fn cards_in(self, cards: Hand) -> Hand {
        Hand(cards.0 & (0xf * self.unit()))
    }

    /// The naturals among `cards`, and the number of wilds.
    #[inline]
    pub(crate) const fn separate(self, cards: Hand) -> (u64, u8) {
        (cards.0 - self.cards_in(cards).0, cards.count(self.0))
    }

    #[inline]
    pub(crate) const fn unit(self) -> u64 {
        1 << self.0.shift()
    }
}

impl fmt::Display for Wild {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Hand::from(self.0).fmt(f)
    }
}

impl FromStr for Wild {
    type Err = ParseWildError;

    /// Reads one card as people type it. `X`, `T` and `10` are all the ten.
    fn from_str(text: &str) -> Result<Wild, ParseWildError> {
        let card = Notation::Standard.parse(text).ok().filter(|cards| cards.len() == 1);
        card.and_then(Hand::lowest).and_then(Wild::new).ok_or_else(|| ParseWildError(text.into()))
    }
}

/// Text that is not a rank from 3 to 2.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{}\" cannot be the wild rank; write one of 3 to 9, X or 10, J, Q, K, A and 2, \
     since a joker is never wild",
    excerpt(.0)
)]
pub struct ParseWildError(String);

impl Localize for ParseWildError {
    fn chinese(&self) -> String {
        let text = excerpt(&self.0);
        format!("\"{text}\" 不能作癞子；请写 3 到 9、X 或 10、J、Q、K、A、2 中的一个，王不作癞子")
    }
}
