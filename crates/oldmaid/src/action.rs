//! The steps of a turn.

use serde::{Deserialize, Serialize};

/// One decision. Positions count from 0 at the left end of a hand.
///
/// A turn goes: the holder arranges and offers their hand, the next player draws from it, and puts
/// the card in their own hand unless it pairs. That player is then the holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "OldMaidAction"))]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
#[non_exhaustive]
pub enum Action {
    /// Takes the card at this position of the offered hand.
    Draw(usize),
    /// Puts the new card in so that it has this position. Everyone sees where.
    Place(usize),
    /// Moves one card, out of sight. Others learn only that the hand was mixed.
    Move {
        /// The card's position before the move.
        from: usize,
        /// Its position after the move.
        to: usize,
    },
    /// Puts the hand in a uniformly random order. Cards can still be moved afterwards.
    Mix,
    /// Ends the arranging, and holds the hand out.
    Offer,
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "OldMaidPhase"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Phase {
    /// The holder may [`Move`](Action::Move) and [`Mix`](Action::Mix), and then
    /// [`Offer`](Action::Offer)s. A hand of one card is offered without asking.
    Arrange,
    /// The drawer must [`Draw`](Action::Draw).
    Draw,
    /// The drawer must [`Place`](Action::Place) a card that made no pair.
    Place,
    /// Only ghosts are left.
    Over,
}
