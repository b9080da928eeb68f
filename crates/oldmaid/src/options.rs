//! What is agreed before the deal.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use deck::{Card, Localize, Rank, Suit};
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::names::is_one_of;

pub(crate) const MAX_PLAYERS: usize = 8;
pub(crate) const MAX_GHOSTS: usize = 4;
pub(crate) const RANKS: usize = Rank::ALL.len();
/// A hand holds each rank at most once.
pub(crate) const MAX_HAND: usize = RANKS + MAX_GHOSTS;

const GHOST_QUEEN: Card = Card::new(Suit::Hearts, Rank::Queen);
const REMOVED_QUEEN: Card = Card::new(Suit::Spades, Rank::Queen);

/// Which card is the ghost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "OldMaidVariant"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Variant {
    /// ♠Q is removed, and ♥Q is a marked ghost that never pairs.
    #[default]
    Queen,
    /// 抽王八, ババ抜き: jokers are added as ghosts, and never pair.
    Joker,
    /// 抽乌龟, ジジ抜き: one card is removed unseen, so nobody knows which rank is odd.
    Hidden,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Variant] = &[Variant::Queen, Variant::Joker, Variant::Hidden];

    /// Whether the face of `card` shows that it is a ghost. In the hidden variant none does.
    pub fn is_ghost(self, card: Card) -> bool {
        match self {
            Variant::Queen => card == GHOST_QUEEN,
            Variant::Joker => card.joker().is_some(),
            Variant::Hidden => false,
        }
    }

    /// Whether the two cards are discarded together.
    pub fn is_pair(self, a: Card, b: Card) -> bool {
        a.rank() == b.rank() && !self.is_ghost(a) && !self.is_ghost(b)
    }

    /// The English name, the Chinese name, and other spellings.
    fn names(self) -> &'static [&'static str] {
        match self {
            Variant::Queen => &["queen", "抽鬼牌", "皇后"],
            Variant::Joker => &["joker", "抽王八", "王八", "ババ抜き"],
            Variant::Hidden => &["hidden", "抽乌龟", "乌龟", "ジジ抜き"],
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names()[0])
    }
}

impl Localize for Variant {
    fn chinese(&self) -> String {
        self.names()[1].to_owned()
    }
}

impl FromStr for Variant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Variant, Error> {
        let found = Variant::ALL.iter().find(|variant| is_one_of(text, variant.names()));
        found.copied().ok_or_else(|| Error::UnknownVariant(text.to_owned()))
    }
}

/// The table and the deck. The default is two players and the queen variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "OldMaidOptions"))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// The number of players, from 2 to 8.
    pub players: usize,
    /// Which card is the ghost.
    pub variant: Variant,
    /// The number of ghosts: 1, or up to 4 in the joker variant.
    pub ghosts: usize,
    /// The number of ranks, from 2 to 13, counted down from the king. Fewer make a shorter game.
    pub ranks: usize,
}

impl Default for Options {
    fn default() -> Options {
        Options { players: 2, variant: Variant::Queen, ghosts: 1, ranks: RANKS }
    }
}

impl Options {
    /// The numbers of players that can play.
    pub const PLAYERS: RangeInclusive<usize> = 2..=MAX_PLAYERS;
    /// The numbers of ghosts that the joker variant can have.
    pub const GHOSTS: RangeInclusive<usize> = 1..=MAX_GHOSTS;

    /// Sets [`players`](Self::players).
    #[must_use]
    pub fn with_players(self, players: usize) -> Options {
        Options { players, ..self }
    }

    /// Sets [`variant`](Self::variant).
    #[must_use]
    pub fn with_variant(self, variant: Variant) -> Options {
        Options { variant, ..self }
    }

    /// Sets [`ghosts`](Self::ghosts).
    #[must_use]
    pub fn with_ghosts(self, ghosts: usize) -> Options {
        Options { ghosts, ..self }
    }

    /// Sets [`ranks`](Self::ranks).
    #[must_use]
    pub fn with_ranks(self, ranks: usize) -> Options {
        Options { ranks, ..self }
    }

    /// Checks that the options describe a game.
    ///
    /// # Errors
    /// If a number is out of range, or there are several ghosts outside the joker variant.
    pub fn check(&self) -> Result<(), Error> {
        if !Options::PLAYERS.contains(&self.players) {
            Err(Error::Players(self.players))
        } else if !Options::GHOSTS.contains(&self.ghosts) {
            Err(Error::Ghosts(self.ghosts))
        } else if self.ghosts > 1 && self.variant != Variant::Joker {
            Err(Error::OneGhostOnly(self.variant))
        } else if !(2..=RANKS).contains(&self.ranks) {
            Err(Error::Ranks(self.ranks))
        } else {
            Ok(())
        }
    }

    /// The cards in play, with the one that the hidden variant removes.
    pub(crate) fn deck(&self) -> Vec<Card> {
        let ranks = Rank::ALL.into_iter().rev().take(self.ranks);
        let mut cards: Vec<Card> =
            ranks.flat_map(|rank| Suit::ALL.map(|suit| Card::new(suit, rank))).collect();
        match self.variant {
            Variant::Queen => cards.retain(|&card| card != REMOVED_QUEEN),
            Variant::Joker => cards.extend((0..self.ghosts).map(|_| Card::BIG_JOKER)),
            Variant::Hidden => {}
        }
        cards
    }
}
