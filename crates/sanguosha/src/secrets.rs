//! The hidden part of a game.

use arrayvec::ArrayVec;
use deck::{Generator, Seed};
use serde::{Deserialize, Serialize};

use crate::card::DECK_SIZE;
use crate::{Card, CardSet, General, MAX_PLAYERS, Role, Seat, SeatSet, is_default};

/// The generals that a player may choose from. Once the choice is made, only that one.
pub(crate) type Offer = ArrayVec<General, 12>;

/// The most forms that can be held, by one player or by all together.
pub(crate) const MAX_FORMS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Secrets {
    pub(crate) hands: [CardSet; MAX_PLAYERS],
    pub(crate) roles: [Role; MAX_PLAYERS],
    pub(crate) offers: [Offer; MAX_PLAYERS],
    /// The draw pile, with its top card last.
    pub(crate) pile: ArrayVec<Card, DECK_SIZE>,
    /// For each seat, the cards whose place it knows, beyond those that everybody does.
    pub(crate) known: [CardSet; MAX_PLAYERS],
    /// For each seat, those whose role a position has told it.
    pub(crate) told: [SeatSet; MAX_PLAYERS],
    /// The hand card that `Table::picker` has picked.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) picked: Option<Card>,
    /// The forms of 化身, each with its holder.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) forms: ArrayVec<(Seat, General), MAX_FORMS>,
    seed: Seed,
    /// How many generators have been derived from the seed.
    chances: u32,
}

impl Secrets {
    pub(crate) fn new(seed: Seed) -> Secrets {
        Secrets {
            hands: Default::default(),
            roles: [Role::Lord; MAX_PLAYERS],
            offers: Default::default(),
            pile: ArrayVec::new(),
            known: Default::default(),
            told: Default::default(),
            picked: None,
            forms: ArrayVec::new(),
            seed,
            chances: 0,
        }
    }

    /// A generator for one random event. Only a seed and a count need saving.
    pub(crate) fn chance(&mut self) -> Generator {
        self.chances = self.chances.wrapping_add(1);
        self.seed.derive(self.chances.into()).generator()
    }

    /// `count` cards of the pile, after the top `skip`.
    pub(crate) fn top(&self, skip: u8, count: u8) -> CardSet {
        self.pile.iter().rev().skip(skip.into()).take(count.into()).copied().collect()
    }

    pub(crate) fn forms_of(&self, seat: Seat) -> impl Iterator<Item = General> {
        self.forms.iter().filter(move |(holder, _)| *holder == seat).map(|&(_, form)| form)
    }
}
