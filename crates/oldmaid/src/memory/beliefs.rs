//! What a seat believes about the cards that it cannot see.

use serde::Serialize;

/// What one face-down card may be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Chance {
    /// The chance that it is a ghost. In the hidden variant, that it is of the odd rank.
    pub ghost: f64,
    /// The chance that it pairs with a card in the believer's hand.
    pub pairs: f64,
}

/// A seat's beliefs about every hand, position by position.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Beliefs {
    pub(crate) hands: Vec<Vec<Chance>>,
    pub(crate) exact: bool,
}

impl Beliefs {
    /// The chances for each position of `seat`'s hand, from left to right. The believer's own
    /// cards are here too, since in the hidden variant their faces do not tell.
    pub fn hand(&self, seat: usize) -> &[Chance] {
        self.hands.get(seat).map_or(&[], Vec::as_slice)
    }

    /// Whether the chances come from counting every possible world, and not from an estimate.
    pub fn is_exact(&self) -> bool {
        self.exact
    }
}
