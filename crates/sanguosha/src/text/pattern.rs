//! Reading a card, with or without its suit and rank.

use std::collections::HashSet;
use std::str::FromStr;
use std::sync::LazyLock;

use base::fold;
use deck::{Lang, Rank, Suit};

use super::{NameError, list, normalized};
use crate::{Card, CardKind, CardSet};

/// The most words in one card, as in `Green Dragon Crescent Blade : spades 5 # 1`.
const MAX_WORDS: usize = 10;

/// The words for each suit, longest first. The single letter counts only after a colon.
const SUIT_WORDS: [(Suit, &[&str]); 4] = [
    (Suit::Spades, &["黑桃", "♠", "♤", "spades", "spade", "s"]),
    (Suit::Hearts, &["红桃", "红心", "♥", "♡", "hearts", "heart", "h"]),
    (Suit::Clubs, &["梅花", "草花", "♣", "♧", "clubs", "club", "c"]),
    (Suit::Diamonds, &["方片", "方块", "♦", "♢", "diamonds", "diamond", "d"]),
];

/// A card as people write it: a name in either language, perhaps with a suit, perhaps with a rank.
///
/// It parses from `闪`, `杀:黑桃7`, `杀♠7`, `杀:红桃`, `Slash spade 7` or `slash:s7`. It always
/// matches at least one card of the full deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardPattern {
    kind: CardKind,
    cards: CardSet,
}

impl CardPattern {
    /// The card's name.
    pub fn kind(self) -> CardKind {
        self.kind
    }

    /// The physical cards that match.
    pub fn cards(self) -> CardSet {
        self.cards
    }

    /// Reads a suit, such as `黑桃`, `♠` or `spades`.
    ///
    /// # Errors
    /// If `text` names no suit.
    pub fn parse_suit(text: &str) -> Result<Suit, NameError> {
        match face(&fold(text)) {
            Some((Some(suit), None)) => Ok(suit),
            _ => Err(NameError::new(["suit", "花色"], text, None, "黑桃 / spades")),
        }
    }
}

/// Reads a suit and a rank, in either order. Either may be left out.
fn face(text: &str) -> Option<(Option<Suit>, Option<Rank>)> {
    let text = text.trim().trim_end_matches(['\u{fe0e}', '\u{fe0f}']);
    let mut words =
        SUIT_WORDS.iter().flat_map(|(suit, words)| words.iter().map(|word| (*suit, *word)));
    let rank = |text: &str| match normalized(text).as_str() {
        "" => Some(None),
        "t" => Some(Some(Rank::Ten)),
        text => Rank::ALL
            .into_iter()
            .find(|rank| {
                text.eq_ignore_ascii_case(rank.symbol()) || text == rank.number().to_string()
            })
            .map(Some),
    };
    let suited = words.find_map(|(suit, word)| {
        let rest = text.strip_prefix(word).or_else(|| text.strip_suffix(word))?;
        Some((Some(suit), rank(rest)?))
    });
    suited.or_else(|| Some((None, rank(text)?)))
}

/// Splits the name from the suit and rank.
fn split(text: &str) -> (&str, &str) {
    let words = SUIT_WORDS.iter().flat_map(|(_, words)| &words[..words.len() - 1]);
    let suit_at = words.filter_map(|word| text.find(word)).filter(|&at| at > 0).min();
    text.split_once(':').unwrap_or_else(|| text.split_at(suit_at.unwrap_or(text.len())))
}

impl FromStr for CardPattern {
    type Err = NameError;

    fn from_str(given: &str) -> Result<CardPattern, NameError> {
        let text = fold(given);
        let (text, copy) =
            text.split_once('#').map_or((&*text, None), |(text, copy)| (text, Some(copy)));
        let (name, rest) = split(text);
        let kind: CardKind = name.parse()?;
        let matching = face(rest).and_then(|(suit, rank)| {
            let fits = |card: &Card| {
                suit.is_none_or(|suit| card.suit() == suit)
                    && rank.is_none_or(|rank| card.rank() == rank)
            };
            let mut cards = kind.cards().iter().filter(fits);
            match copy {
                Some(copy) => {
                    cards.nth(copy.trim().parse::<usize>().ok()?.checked_sub(1)?).map(CardSet::from)
                }
                None => Some(cards.collect()),
            }
        });
        let cards = matching.filter(|cards| !cards.is_empty()).ok_or_else(|| {
            let mut faces: Vec<_> =
                kind.cards().iter().map(|card| (card.suit(), card.rank())).collect();
            faces.sort();
            faces.dedup();
            let faces = list(faces.iter().map(|(suit, rank)| format!("{suit}{rank}")), Lang::En);
            NameError::new(["card", "牌"], given, Some(format!("{}:{faces}", name.trim())), "")
        })?;
        Ok(CardPattern { kind, cards })
    }
}

/// The cards of a list such as `杀:黑桃7，闪 Fire Slash heart 4`, which commas or spaces may part.
pub(crate) fn split_cards(list: &str) -> impl Iterator<Item = String> {
    list.split([',', '，', '、', ';', '；']).flat_map(|part| {
        let words: Vec<&str> = part.split_whitespace().collect();
        let mut start = 0;
        std::iter::from_fn(move || {
            let rest = words.get(start..).filter(|rest| !rest.is_empty())?;
            let length = words_of_first_card(rest);
            start += length;
            Some(rest[..length].join(" "))
        })
    })
}

/// A name may have spaces too, so the longest run of words that is a card wins. Words that are no
/// card stay together, so that the error about them can suggest one.
fn words_of_first_card(words: &[&str]) -> usize {
    let words = &words[..words.len().min(MAX_WORDS)];
    let card_at = |start: usize| {
        (start + 1..=words.len()).rev().find(|&end| is_card(&words[start..end].join(" ")))
    };
    let is_face = |word: &&&str| face(&fold(word)).is_some();
    match card_at(0) {
        // A suit or a rank that the card does not come in still belongs to it.
        Some(end) => end + words[end..].iter().take_while(is_face).count(),
        None => (1..words.len()).find(|&start| card_at(start).is_some()).unwrap_or(words.len()),
    }
}

/// Whether `text` is a [`CardPattern`]. The name is looked up first, because a failed parse is slow:
/// it searches for a name to suggest.
fn is_card(text: &str) -> bool {
    static NAMES: LazyLock<HashSet<String>> = LazyLock::new(|| {
        let names =
            CardKind::ALL.iter().flat_map(|kind| [Lang::Zh, Lang::En].map(|lang| kind.name(lang)));
        names.map(normalized).collect()
    });
    let folded = fold(text);
    let (name, _) = split(folded.split('#').next().unwrap_or_default());
    NAMES.contains(&normalized(name)) && text.parse::<CardPattern>().is_ok()
}

impl From<CardKind> for CardPattern {
    fn from(kind: CardKind) -> CardPattern {
        CardPattern { kind, cards: kind.cards() }
    }
}

/// The first card that matches the [`CardPattern`].
impl FromStr for Card {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Card, NameError> {
        let card = text.parse::<CardPattern>()?.cards.first();
        card.ok_or_else(|| NameError::new(["card", "牌"], text, None, "杀:♠7"))
    }
}

impl Card {
    /// The form that it serialises in, which tells it from every other card.
    pub(crate) fn code(self) -> String {
        let alike = |other: &Card| (other.suit(), other.rank()) == (self.suit(), self.rank());
        let copy =
            self.kind().cards().iter().filter(alike).take_while(|&other| other != self).count();
        let code = format!("{}:{}{}", self.kind().name(Lang::Zh), self.suit(), self.rank());
        if copy == 0 { code } else { format!("{code}#{}", copy + 1) }
    }

    fn message(self, lang: Lang) -> String {
        self.text(lang)
    }
}

localized!(Card);
