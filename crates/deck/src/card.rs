//! Suits, ranks, jokers and cards.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Lang, Localize};

/// One of the four suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Suit {
    /// ♠ 黑桃.
    Spades,
    /// ♥ 红桃.
    Hearts,
    /// ♣ 梅花.
    Clubs,
    /// ♦ 方片, also called 方块.
    Diamonds,
}

impl Suit {
    /// The suits, in the order of a new deck.
    pub const ALL: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];

    /// `♠`, `♥`, `♣` or `♦`.
    pub const fn symbol(self) -> char {
        ['♠', '♥', '♣', '♦'][self as usize]
    }

    /// The suit's name, such as `spades` or `黑桃`.
    pub fn name(self, lang: Lang) -> &'static str {
        lang.pick(["spades", "hearts", "clubs", "diamonds"], ["黑桃", "红桃", "梅花", "方片"])
            [self as usize]
    }

    /// Whether this is hearts or diamonds.
    pub const fn is_red(self) -> bool {
        matches!(self, Suit::Hearts | Suit::Diamonds)
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

/// One of the thirteen ranks, ace low. Each game has its own order of strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Rank {
    Ace,
    Two,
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
}

impl Rank {
    /// The ranks from ace to king.
    pub const ALL: [Rank; 13] = {
        use Rank::*;
        [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King]
    };

    /// 1 for the ace up to 13 for the king.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// What is printed on the card: `A`, `2` to `10`, `J`, `Q` or `K`.
    pub const fn symbol(self) -> &'static str {
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][self as usize]
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.symbol())
    }
}

/// One of the two jokers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Joker {
    /// 小王, the black joker.
    Small,
    /// 大王, the red joker.
    Big,
}

/// One of the 54 cards, in a byte.
///
/// It displays and serialises as `♠A`, `♥10`, `small-joker` or `big-joker`. It parses from those,
/// from `黑桃A` and `小王`, and from `As`, `10h`, `Th` or `SA`, in any letter case or width.
///
/// ```
/// use deck::{Card, Lang, Localize, Rank, Suit};
///
/// let card: Card = "方块10".parse()?;
/// assert_eq!(card, Card::new(Suit::Diamonds, Rank::Ten));
/// assert_eq!(card.to_string(), "♦10");
/// assert_eq!(card.localized(Lang::Zh), "方片10");
/// # Ok::<(), deck::ParseCardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(with = "String", description = "A card, such as ♠7, ♥10 or big-joker.")
)]
pub struct Card(u8);

const SUITED_CARDS: u8 = 52;

impl Card {
    /// 小王.
    pub const SMALL_JOKER: Card = Card(SUITED_CARDS);
    /// 大王.
    pub const BIG_JOKER: Card = Card(SUITED_CARDS + 1);

    /// The card of this suit and rank.
    pub const fn new(suit: Suit, rank: Rank) -> Card {
        Card(suit as u8 * 13 + rank as u8)
    }

    /// The card with this [`index`](Card::index), or `None` from 54 up.
    pub const fn from_index(index: usize) -> Option<Card> {
        if index <= Card::BIG_JOKER.index() { Some(Card(index as u8)) } else { None }
    }

    /// The card's place in a new deck: suit by suit from ace to king, then the small and big jokers.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The suit, or `None` for a joker.
    pub const fn suit(self) -> Option<Suit> {
        if self.0 < SUITED_CARDS { Some(Suit::ALL[self.index() / 13]) } else { None }
    }

    /// The rank, or `None` for a joker.
    pub const fn rank(self) -> Option<Rank> {
        if self.0 < SUITED_CARDS { Some(Rank::ALL[self.index() % 13]) } else { None }
    }

    /// Which joker this is, if it is one.
    pub const fn joker(self) -> Option<Joker> {
        match self {
            Card::SMALL_JOKER => Some(Joker::Small),
            Card::BIG_JOKER => Some(Joker::Big),
            _ => None,
        }
    }

    /// Whether this is a heart, a diamond or the big joker.
    pub fn is_red(self) -> bool {
        self.suit().map_or(self == Card::BIG_JOKER, Suit::is_red)
    }
}

impl From<Joker> for Card {
    fn from(joker: Joker) -> Card {
        Card(SUITED_CARDS + joker as u8)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.suit().zip(self.rank()) {
            Some((suit, rank)) => f.pad(&format!("{suit}{rank}")),
            None if *self == Card::SMALL_JOKER => f.pad("small-joker"),
            None => f.pad("big-joker"),
        }
    }
}

impl Localize for Card {
    fn chinese(&self) -> String {
        match self.suit().zip(self.rank()) {
            Some((suit, rank)) => format!("{}{rank}", suit.name(Lang::Zh)),
            None if *self == Card::SMALL_JOKER => "小王".to_owned(),
            None => "大王".to_owned(),
        }
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Card, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
