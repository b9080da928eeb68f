//! What can be wrong with a written hand.

use base::Localize;

use super::scan::MAX_TEXT_BYTES;
use crate::{CopiesError, Notation, Rank};

/// Text that is not a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseHandError {
    /// A character is no card in any notation.
    #[error(
        "{found:?} (character {position}) is not a card; \
         write 3 to 9, X or 10, J, Q, K, A, 2, and S and B for the jokers"
    )]
    #[non_exhaustive]
    NotACard {
        /// The character.
        found: char,
        /// Its place in the text, counted from 1.
        position: usize,
    },
    /// A letter belongs to another notation.
    #[error(
        "{letter} is not a card in {notation} notation, where the ten is {}, \
         the small joker {} and the big joker {}",
        notation.symbol(Rank::Ten),
        notation.symbol(Rank::SmallJoker),
        notation.symbol(Rank::BigJoker)
    )]
    #[non_exhaustive]
    ForeignLetter {
        /// The letter, as a capital.
        letter: char,
        /// The notation in which the text was read.
        notation: Notation,
    },
    /// An `X` stands beside another spelling of ten.
    #[error(
        "beside another spelling of ten, X could be a ten (standard notation) \
         or the small joker (douzero notation); name the notation"
    )]
    AmbiguousX,
    /// A `B` stands beside a `T`, with no `S`.
    #[error(
        "beside a T, B could be the big joker (standard notation) \
         or the small joker (rlcard notation); name the notation"
    )]
    AmbiguousB,
    /// The text is far longer than a whole deck written out.
    #[error("this is over {MAX_TEXT_BYTES} bytes long, too long for a hand; write one hand a line")]
    TooLong,
    /// One deck does not have all the cards.
    #[error(transparent)]
    Copies(#[from] CopiesError),
    /// The word `BJ` stands with no other joker to show which it is.
    #[error(
        "BJ could be the big joker (standard notation) \
         or the black, small joker (rlcard notation); name the notation"
    )]
    AmbiguousBj,
    /// Tabs or line ends part the text into several hands.
    #[error(
        "a tab or a line end parts this into several hands; \
         give one at a time, with only spaces or commas between its cards"
    )]
    SeveralHands,
}

impl Localize for ParseHandError {
    fn chinese(&self) -> String {
        match self {
            Self::NotACard { found, position } => format!(
                "第 {position} 个字符 {found:?} 不是牌；请写 3 到 9、X 或 10、J、Q、K、A、2、小王、大王"
            ),
            Self::ForeignLetter { letter, notation } => {
                let [ten, small, big] =
                    [Rank::Ten, Rank::SmallJoker, Rank::BigJoker].map(|rank| notation.symbol(rank));
                format!(
                    "{notation} 记法中没有 {letter}；10 写作 {ten}，小王写作 {small}，大王写作 {big}"
                )
            }
            Self::AmbiguousX => {
                "10 已有别的写法，X 可能是 10（standard 记法）或小王（douzero 记法）；请指明记法"
                    .into()
            }
            Self::AmbiguousB => {
                "与 T 同时出现时，B 可能是大王（standard 记法）或小王（rlcard 记法）；请指明记法"
                    .into()
            }
            Self::AmbiguousBj => {
                "BJ 可能是大王（standard 记法）或小王（rlcard 记法）；请指明记法".into()
            }
            Self::SeveralHands => {
                "制表符或换行把它分成了几手牌；请一次写一手，牌之间只用空格或逗号".into()
            }
            Self::TooLong => format!("长度超过 {MAX_TEXT_BYTES} 字节，不像一手牌；请每行写一手"),
            Self::Copies(error) => error.chinese(),
        }
    }
}

/// One of several texts is not a hand. It displays as its cause: the caller knows what to call
/// that text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
#[non_exhaustive]
pub struct ReadHandsError {
    /// Which text, counted from 0.
    pub index: usize,
    /// What is wrong with it.
    pub cause: ParseHandError,
}

impl Localize for ReadHandsError {
    fn chinese(&self) -> String {
        self.cause.chinese()
    }
}
