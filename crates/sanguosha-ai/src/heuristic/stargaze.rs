//! 观星: one's own judgements first, then one's own draw, then the next player's.

use sanguosha::{Ability, Action, Card, CardKind, CardSet};

use super::mind::Mind;
use super::worth::{CARD, usual_worth};

impl Mind<'_> {
    pub(super) fn stargaze(&self, placed: u8, left: u8, action: Action) -> f32 {
        match action {
            Action::Top(card) => self.on_top(placed.into(), left, card),
            // Cards go to the bottom only once none is worth putting on top.
            _ => 0.0,
        }
    }

    /// How much better `card` is at `place` than a card from further down.
    fn on_top(&self, place: usize, left: u8, card: Card) -> f32 {
        let judged = self.player.delayed().count();
        if let Some(trick) = self.player.delayed().rev().nth(place) {
            let hits = Ability::Card(trick.kind).judgement_hits();
            // With nothing that escapes, the unseen cards below give a chance, but take the draw.
            let gain = if hits.contains(card) { -1.0 } else { 5.0 };
            return gain - 0.1 * self.keep(card);
        }
        if place < judged + 2 {
            let placed: CardSet =
                self.view.pile().iter().take(place).skip(judged).flatten().copied().collect();
            let is_twin =
                !(placed & card.kind().cards()).is_empty() && card.kind() != CardKind::Peach;
            // The good cards that are left would be lost to the bottom along with a poor one.
            let bar = if left > 1 { 0.95 } else { 1.05 };
            return self.keep(card) * if is_twin { 0.7 } else { 1.0 } - bar * CARD;
        }
        let next = self.view.next_after(self.me);
        match self.view.player(next).delayed().rev().nth(place - judged - 2) {
            Some(trick) => {
                let hits = Ability::Card(trick.kind).judgement_hits().contains(card);
                self.struck_by(trick.kind, next) * if hits { 1.0 } else { -1.0 }
            }
            None => self.regard(next) * (usual_worth(card.kind()) - 1.1 * CARD),
        }
    }
}
