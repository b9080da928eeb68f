//! Point duels, 拼点.

use sanguosha::{Card, Seat};

use super::mind::{Mind, most};

impl Mind<'_> {
    /// The chance that the card of `rival` has a rank below `rank`, if they pick their highest or,
    /// unless they `resist`, their lowest.
    fn chance_below(&self, rival: Seat, rank: u8, resists: bool) -> f32 {
        let (each, unknown) = (f32::from(rank - 1) / 13.0, self.view.unknown_in_hand(rival) as i32);
        let mut known = self.view.known_hand(rival).iter().map(|card| card.rank().number() < rank);
        match resists {
            true if known.all(|is_below| is_below) => each.powi(unknown.min(4)),
            true => 0.0,
            false if known.any(|is_below| is_below) => 1.0,
            false => 1.0 - (1.0 - each).powi(unknown),
        }
    }

    /// The gain from picking `card`, where the starter's win is worth `stake`.
    pub(super) fn bid(&self, starter: Seat, other: Seat, stake: f32, card: Card) -> f32 {
        let rank = card.rank().number();
        let wins = match starter == self.me {
            true => self.chance_below(other, rank, self.regard(other) * stake < 0.0),
            false => 1.0 - self.chance_below(starter, rank + 1, self.regard(starter) * stake > 0.0),
        };
        wins * stake - self.cost(card)
    }

    /// The gain from starting a point duel with `rival`, where winning is worth `stake`.
    pub(super) fn point_duel(&self, rival: Seat, stake: f32) -> f32 {
        let own = most(self.hand.iter().map(|card| self.bid(self.me, rival, stake, card)));
        own - 0.8 * self.regard(rival) * self.loss_of_hand_card(rival)
    }
}
