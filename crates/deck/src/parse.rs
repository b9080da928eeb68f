//! Reading suits, ranks, cards and card sets as people write them.

use std::str::FromStr;

use crate::{Card, CardSet, Localize, Rank, Suit};

/// Text that does not name what it should.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCardError {
    /// The text is not a suit.
    #[error("{0:?} is not a suit; write one of ♠ ♥ ♣ ♦, s h c d or 黑桃 红桃 梅花 方片")]
    Suit(String),
    /// The text is not a rank.
    #[error("{0:?} is not a rank; write A, 2 to 10, J, Q or K")]
    Rank(String),
    /// The text is not a card.
    #[error("{0:?} is not a card; write one like ♠A, 10h, 黑桃A, small-joker or 大王")]
    Card(String),
    /// A set lists the same card twice.
    #[error("{0} is listed twice; a card set holds each card once")]
    Repeated(Card),
}

impl Localize for ParseCardError {
    fn chinese(&self) -> String {
        match self {
            Self::Suit(text) => format!("{text:?} 不是花色；请写 ♠ ♥ ♣ ♦ 或 黑桃 红桃 梅花 方片"),
            Self::Rank(text) => format!("{text:?} 不是点数；请写 A、2 到 10、J、Q 或 K"),
            Self::Card(text) => format!("{text:?} 不是一张牌；请写成 ♠A、10h、黑桃A 或 大王"),
            Self::Repeated(card) => format!("{}出现了两次；每张牌只能出现一次", card.chinese()),
        }
    }
}

/// Every spelling of each suit, in the order of [`Suit::ALL`].
const SUIT_SPELLINGS: [&[&str]; 4] = [
    &["♠", "♤", "s", "spade", "spades", "黑桃"],
    &["♥", "♡", "h", "heart", "hearts", "红桃", "红心", "紅桃", "紅心"],
    &["♣", "♧", "c", "club", "clubs", "梅花", "草花"],
    &["♦", "♢", "d", "diamond", "diamonds", "方片", "方块", "方塊"],
];

/// Folds width and case, and drops spaces and the selectors that turn suits into emoji.
fn fold(text: &str) -> String {
    base::fold(text)
        .chars()
        .filter(|&c| !c.is_whitespace() && !matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{feff}'))
        .collect()
}

fn spellings_of_suits() -> impl Iterator<Item = (&'static str, Suit)> {
    SUIT_SPELLINGS
        .into_iter()
        .zip(Suit::ALL)
        .flat_map(|(spellings, suit)| spellings.iter().map(move |&spelling| (spelling, suit)))
}

fn rank_of(folded: &str) -> Option<Rank> {
    let symbol = if folded == "t" { "10" } else { folded };
    Rank::ALL.into_iter().find(|rank| rank.symbol().eq_ignore_ascii_case(symbol))
}

impl FromStr for Suit {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Suit, ParseCardError> {
        let folded = fold(text);
        spellings_of_suits()
            .find_map(|(spelling, suit)| (spelling == folded).then_some(suit))
            .ok_or_else(|| ParseCardError::Suit(text.to_owned()))
    }
}

impl FromStr for Rank {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Rank, ParseCardError> {
        rank_of(&fold(text)).ok_or_else(|| ParseCardError::Rank(text.to_owned()))
    }
}

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Card, ParseCardError> {
        match fold(text).as_str() {
            "small-joker" | "smalljoker" | "小王" | "小鬼" => Ok(Card::SMALL_JOKER),
            "big-joker" | "bigjoker" | "大王" | "大鬼" => Ok(Card::BIG_JOKER),
            folded => spellings_of_suits()
                .find_map(|(spelling, suit)| {
                    let rest = folded.strip_prefix(spelling).or(folded.strip_suffix(spelling))?;
                    Some(Card::new(suit, rank_of(rest)?))
                })
                .ok_or_else(|| ParseCardError::Card(text.to_owned())),
        }
    }
}

impl FromStr for CardSet {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<CardSet, ParseCardError> {
        let mut set = CardSet::EMPTY;
        let words = text.split(|c: char| c.is_whitespace() || matches!(c, ',' | '，' | '、'));
        for word in words.filter(|word| !word.is_empty()) {
            let card = word.parse()?;
            if !set.insert(card) {
                return Err(ParseCardError::Repeated(card));
            }
        }
        Ok(set)
    }
}
