//! An ordered pile of cards, and dealing from it.

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::{Card, CardSet, Localize};

/// A deck that cannot be made, or a deal that it cannot give.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DeckError {
    /// The number of decks is outside 1 to [`Deck::MAX_DECKS`].
    #[error("cannot mix {0} decks; use 1 to {max}", max = Deck::MAX_DECKS)]
    DeckCount(usize),
    /// There are no players, or no cards for each.
    #[error("a deal needs at least one player and at least one card each")]
    EmptyDeal,
    /// The deal needs more cards than there are.
    #[error(
        "cannot deal {cards} cards each to {players} players from {available} cards; \
         deal fewer, or add decks"
    )]
    #[non_exhaustive]
    TooFewCards {
        /// The number of hands asked for.
        players: usize,
        /// The size of each.
        cards: usize,
        /// The cards in the deck.
        available: usize,
    },
}

impl Localize for DeckError {
    fn chinese(&self) -> String {
        match self {
            Self::DeckCount(decks) => {
                format!("不能用 {decks} 副牌；请用 1 到 {} 副", Deck::MAX_DECKS)
            }
            Self::EmptyDeal => "发牌至少要有一位玩家，每人至少一张".to_owned(),
            Self::TooFewCards { players, cards, available } => {
                format!(
                    "只有 {available} 张牌，不够给 {players} 人各发 {cards} 张；请少发一些，或多加几副"
                )
            }
        }
    }
}

/// A pile of cards, top first. It serialises as a list of cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Deck {
    cards: Vec<Card>,
}

impl Deck {
    /// The most decks that [`Deck::repeated`] mixes.
    pub const MAX_DECKS: usize = 1_000;

    /// The 52 cards, in order.
    pub fn standard() -> Deck {
        CardSet::STANDARD.into_iter().collect()
    }

    /// The 54 cards, in order.
    pub fn with_jokers() -> Deck {
        CardSet::WITH_JOKERS.into_iter().collect()
    }

    /// `decks` copies of this deck, one under another.
    ///
    /// # Errors
    ///
    /// If `decks` is 0 or above [`Deck::MAX_DECKS`].
    pub fn repeated(&self, decks: usize) -> Result<Deck, DeckError> {
        if !(1..=Deck::MAX_DECKS).contains(&decks) {
            return Err(DeckError::DeckCount(decks));
        }
        Ok(Deck { cards: self.cards.repeat(decks) })
    }

    /// The cards, top first.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The cards, to reorder with [`riffle`](crate::riffle) or a shuffle of your own.
    pub fn cards_mut(&mut self) -> &mut [Card] {
        &mut self.cards
    }

    /// Puts the cards in an exactly uniform random order.
    pub fn shuffle<R: Rng + ?Sized>(&mut self, rng: &mut R) {
        crate::shuffle(&mut self.cards, rng);
    }

    /// Deals from the top, one card at a time in turn, until each player holds `cards`.
    ///
    /// # Errors
    ///
    /// If either number is 0 or the deck is too small. The deck is then unchanged.
    pub fn deal(&mut self, players: usize, cards: usize) -> Result<Vec<Vec<Card>>, DeckError> {
        let (needed, available) = (players.saturating_mul(cards), self.cards.len());
        if needed == 0 {
            return Err(DeckError::EmptyDeal);
        }
        if needed > available {
            return Err(DeckError::TooFewCards { players, cards, available });
        }
        let mut hands = vec![Vec::new(); players];
        for (turn, card) in self.cards.drain(..needed).enumerate() {
            hands[turn % players].push(card);
        }
        Ok(hands)
    }
}

impl FromIterator<Card> for Deck {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Deck {
        Deck { cards: cards.into_iter().collect() }
    }
}
