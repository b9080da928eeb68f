//! The 160 physical cards.

mod kind;
mod played;
mod set;

use std::num::NonZeroU8;

use deck::{Rank, Suit};

pub use kind::{CardKind, Category};
pub use played::{Color, Played};
pub use set::{CardSet, CardSetIter};

pub(crate) const DECK_SIZE: usize = 160;

/// One physical card, in a byte. Cards sort by kind.
///
/// It serialises as `杀:♠7`. The second of two cards that look alike is `杀:♠8#2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(NonZeroU8);

#[derive(Clone, Copy)]
struct Face {
    kind: CardKind,
    suit: Suit,
    rank: Rank,
    standard: bool,
}

/// The face of each card, by its number from 1. Any byte is an index, so none needs a check.
static FACES: [Face; 256] = {
    let blank = Face { kind: CardKind::Slash, suit: Suit::Spades, rank: Rank::Ace, standard: true };
    let (mut faces, mut number, mut kind) = ([blank; 256], 1, 0);
    while kind < CardKind::ALL.len() {
        let copies = kind::PRINTINGS[kind].copies.as_bytes();
        let (mut face, mut at) = (Face { kind: CardKind::ALL[kind], ..blank }, 0);
        while at < copies.len() {
            if let Some(suit) = find(b"shcd", copies[at]) {
                face.suit = Suit::ALL[suit];
            } else if let Some(rank) = find(b"A23456789TJQK", copies[at]) {
                faces[number] = Face { rank: Rank::ALL[rank], ..face };
                number += 1;
            } else if copies[at] == b'+' {
                face.standard = false;
            }
            at += 1;
        }
        kind += 1;
    }
    assert!(number == DECK_SIZE + 1);
    faces
};

const fn find(letters: &[u8], letter: u8) -> Option<usize> {
    let mut at = 0;
    while at < letters.len() {
        if letters[at] == letter {
            return Some(at);
        }
        at += 1;
    }
    None
}

/// The set of the cards whose face passes a test, worked out when compiling.
macro_rules! cards_where {
    ($face:ident => $test:expr) => {{
        let (mut cards, mut index) = (CardSet::EMPTY, 0);
        while let Some(card) = Card::from_index(index) {
            let $face = card.face();
            if $test {
                cards.insert(card);
            }
            index += 1;
        }
        cards
    }};
}

static COPIES: [CardSet; CardKind::ALL.len()] = {
    let (mut copies, mut kind) = ([CardSet::EMPTY; CardKind::ALL.len()], 0);
    while kind < copies.len() {
        copies[kind] = cards_where!(face => face.kind.index() == kind);
        kind += 1;
    }
    copies
};

/// The set of each card alone, by its number from 1.
static SINGLES: [CardSet; 256] = {
    let (mut singles, mut index) = ([CardSet::EMPTY; 256], 0);
    while let Some(card) = Card::from_index(index) {
        index += 1;
        singles[index].insert(card);
    }
    singles
};

impl CardSet {
    /// The set of this card, if there is one. It has no branch to mispredict.
    #[inline]
    pub(crate) fn of(card: Option<Card>) -> CardSet {
        SINGLES[usize::from(card.map_or(0, |card| card.0.get()))]
    }

    /// All 160 cards.
    pub const ALL: CardSet = cards_where!(_face => true);
    /// The hearts and diamonds.
    pub const RED: CardSet = cards_where!(face => face.suit.is_red());
    /// The spades and clubs.
    pub const BLACK: CardSet = CardSet::ALL.difference(CardSet::RED);
    /// Every 杀, 火杀 and 雷杀.
    pub const SLASHES: CardSet = cards_where!(face => face.kind.is_slash());

    pub(crate) const STANDARD: CardSet = cards_where!(face => face.standard);
    pub(crate) const BASIC: CardSet =
        cards_where!(face => matches!(face.kind.category(), Category::Basic));
    pub(crate) const WEAPONS: CardSet = cards_where!(face => face.kind.range().is_some());
    pub(crate) const EQUIPMENT: CardSet = cards_where!(face => face.kind.category().is_equipment());
    pub(crate) const TRICKS: CardSet =
        CardSet::ALL.difference(CardSet::BASIC).difference(CardSet::EQUIPMENT);
    pub(crate) const SPADES_TWO_TO_NINE: CardSet =
        cards_where!(face => matches!((face.suit, face.rank.number()), (Suit::Spades, 2..=9)));

    /// The cards of a suit.
    #[inline]
    pub const fn of_suit(suit: Suit) -> CardSet {
        match suit {
            Suit::Spades => const { cards_where!(face => matches!(face.suit, Suit::Spades)) },
            Suit::Hearts => const { cards_where!(face => matches!(face.suit, Suit::Hearts)) },
            Suit::Clubs => const { cards_where!(face => matches!(face.suit, Suit::Clubs)) },
            Suit::Diamonds => const { cards_where!(face => matches!(face.suit, Suit::Diamonds)) },
        }
    }
}

impl Card {
    /// The card with this [`index`](Card::index), if it is below 160.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Card> {
        match NonZeroU8::new((index as u8).wrapping_add(1)) {
            Some(number) if index < DECK_SIZE => Some(Card(number)),
            _ => None,
        }
    }

    /// A number below 160, for tables.
    #[inline]
    pub const fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    #[inline]
    const fn face(self) -> Face {
        FACES[self.0.get() as usize]
    }

    /// The name printed on it.
    #[inline]
    pub const fn kind(self) -> CardKind {
        self.face().kind
    }

    /// Its suit.
    #[inline]
    pub const fn suit(self) -> Suit {
        self.face().suit
    }

    /// Its suit, where ♠ counts as ♥ if it `blushes`.
    #[inline]
    pub(crate) fn suit_if(self, blushes: bool) -> Suit {
        if blushes && self.suit() == Suit::Spades { Suit::Hearts } else { self.suit() }
    }

    /// Its rank.
    #[inline]
    pub const fn rank(self) -> Rank {
        self.face().rank
    }

    /// Whether it is a heart or a diamond.
    #[inline]
    pub const fn is_red(self) -> bool {
        self.suit().is_red()
    }
}
