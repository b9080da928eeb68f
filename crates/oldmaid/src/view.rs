//! What one seat knows of the present.

use deck::{Card, CardSet};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::action::Phase;
use crate::game::{Hand, Table};
use crate::options::{MAX_HAND, Options};

/// What one seat knows of the present. For what it can work out from the past, see
/// [`Memory`](crate::Memory).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    pub(crate) seat: usize,
    #[serde(flatten)]
    pub(crate) table: Table,
    pub(crate) hand: Hand,
    pub(crate) drawn: Option<Card>,
    pub(crate) rearrangements: usize,
}

/// Reads a [`View`] before it is checked.
#[derive(Deserialize)]
#[serde(remote = "View")]
struct Unchecked {
    seat: usize,
    #[serde(flatten)]
    table: Table,
    hand: Hand,
    drawn: Option<Card>,
    rearrangements: usize,
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<View, D::Error> {
        let view = Unchecked::deserialize(deserializer)?;
        let Table { options, phase, holder, drawer, ref counts, .. } = view.table;
        options.check().map_err(D::Error::custom)?;
        let is_sound = counts.len() == options.players
            && [view.seat, holder, drawer].iter().all(|&seat| seat < options.players)
            && counts.iter().all(|&count| count <= MAX_HAND)
            && counts[view.seat] == view.hand.len()
            && (counts[holder] > 0 || matches!(phase, Phase::Place | Phase::Over));
        is_sound
            .then_some(view)
            .ok_or_else(|| D::Error::custom("its seats and counts do not agree"))
    }
}

impl View {
    /// The seat whose view this is.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// What is being played.
    pub fn options(&self) -> &Options {
        &self.table.options
    }

    /// What the game is waiting for.
    pub fn phase(&self) -> Phase {
        self.table.phase
    }

    /// The seat whose decision it is, or `None` once the game is over.
    pub fn turn(&self) -> Option<usize> {
        self.table.turn()
    }

    /// The seat that is drawn from in this turn.
    pub fn holder(&self) -> usize {
        self.table.holder
    }

    /// The seat that draws in this turn.
    pub fn drawer(&self) -> usize {
        self.table.drawer
    }

    /// The seat's own cards, from left to right.
    pub fn hand(&self) -> &[Card] {
        &self.hand
    }

    /// The card that this seat has drawn and has yet to place.
    pub fn drawn(&self) -> Option<Card> {
        self.drawn
    }

    /// The position of the leftmost card in the seat's hand whose face shows it to be a ghost.
    pub fn ghost(&self) -> Option<usize> {
        self.hand.iter().position(|&card| self.options().variant.is_ghost(card))
    }

    /// The number of cards in each hand, without a card that has yet to be placed.
    pub fn counts(&self) -> &[usize] {
        &self.table.counts
    }

    /// The cards that have been discarded in pairs.
    pub fn discards(&self) -> CardSet {
        self.table.discards
    }

    /// The seats that have gone out, in the order in which they did.
    pub fn out(&self) -> &[usize] {
        &self.table.out
    }

    /// The number of draws so far.
    pub fn draws(&self) -> usize {
        self.table.draws
    }

    /// How many times this seat has moved a card or mixed since it began arranging. The limit is
    /// [`OldMaid::MAX_REARRANGEMENTS`](crate::OldMaid::MAX_REARRANGEMENTS).
    pub fn rearrangements(&self) -> usize {
        self.rearrangements
    }
}
