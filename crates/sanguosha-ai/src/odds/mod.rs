//! Exact odds from what one seat has seen.

mod attack;
mod count;
mod holding;
mod trigger;

use sanguosha::{CardKind, CardSet, Seat, View};

use self::count::Count;
pub use self::holding::Holding;
pub use self::trigger::Trigger;

/// The kinds that a player can be seen to go without.
const RESPONSES: [CardKind; 4] =
    [CardKind::Slash, CardKind::Dodge, CardKind::Peach, CardKind::Nullification];

/// Counts cards for one seat, and gives exact odds on that count.
///
/// The count leaves out every card that the seat has seen go somewhere, places those that it knows
/// to be in a hand or in the pile, and knows that a card which missed the last reshuffle is still
/// in a hand. Among the rest, every deal is as likely, but for [refusals](Self::with_bluff).
#[derive(Clone, Copy, Debug)]
pub struct Odds<'a> {
    view: &'a View,
    bluff: f64,
}

impl<'a> Odds<'a> {
    /// The default of [`with_bluff`](Self::with_bluff).
    pub const BLUFF: f64 = 0.15;

    /// The odds as the seat of `view` has them.
    pub fn new(view: &'a View) -> Odds<'a> {
        Odds { view, bluff: Odds::BLUFF }
    }

    /// Sets the chance that a player who holds a response keeps it back. It makes a refusal soft
    /// evidence about that player's hand, until the hand grows. At 1, a refusal says nothing.
    #[must_use]
    pub fn with_bluff(self, bluff: f64) -> Odds<'a> {
        // A chance of 0 would make a refusal by a player who must hold the card impossible.
        Odds { bluff: if bluff >= 1e-9 { bluff.min(1.0) } else { 1e-9 }, ..self }
    }

    /// How many of `cards` the player in `seat` holds.
    pub fn holding(&self, seat: Seat, cards: CardSet) -> Holding {
        Holding::from_weights(self.weights(&Count::new(self.view), seat, cards))
    }

    /// The chance that the top card of the pile is one of `cards`.
    pub fn next_card(&self, cards: CardSet) -> f64 {
        let draws = Count::new(self.view).draws(&[cards]);
        draws.iter().filter(|draw| cards.contains(draw.card)).map(|draw| draw.chance).sum()
    }

    /// How well `hand` fits the refusals of `seat`, from 1 down: a weight for sampled worlds.
    pub fn fit(&self, seat: Seat, hand: CardSet) -> f64 {
        self.refused(seat).filter(|&cards| !(cards & hand).is_empty()).map(|_| self.bluff).product()
    }

    /// For each refusal that says something of the unknown cards, the cards that would have served.
    fn refused(&self, seat: Seat) -> impl Iterator<Item = CardSet> {
        let (player, known) = (self.view.player(seat), self.view.known_hand(seat));
        let declined = RESPONSES.into_iter().filter(|&kind| player.has_declined(kind));
        let serving = declined.map(move |kind| self.view.serving_as(seat, kind));
        serving.filter(move |&cards| (cards & known).is_empty())
    }

    /// For each number of `cards`, the chance that `seat` holds so many and refused as it did.
    ///
    /// A refusal weighs a hand by `bluff + (1 - bluff) * [it has none of the cards]`. Multiplied
    /// out, that is a sum over the sets of refusals that were honest.
    fn weights(&self, count: &Count, seat: Seat, cards: CardSet) -> Vec<f64> {
        let mut terms = vec![(1.0, CardSet::EMPTY)];
        for refused in self.refused(seat) {
            let split = |&(weight, lacking): &(f64, CardSet)| {
                [(weight * self.bluff, lacking), (weight * (1.0 - self.bluff), lacking | refused)]
            };
            terms = terms.iter().flat_map(split).collect();
        }
        let known = (self.view.known_hand(seat) & cards).len();
        let mut weights = vec![0.0; known + self.view.unknown_in_hand(seat) + 1];
        for (weight, lacking) in terms {
            for (held, chance) in count.hand(seat, cards, lacking).into_iter().enumerate() {
                weights[known + held] += weight * chance;
            }
        }
        weights
    }
}
