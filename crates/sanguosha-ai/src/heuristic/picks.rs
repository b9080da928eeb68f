//! Picking cards: to pay with, to take, to show and to hand out.

use deck::Suit;
use sanguosha::{Ability, Card, CardKind, CardSet, Nature, Seat};

use super::knacks::{Payment, knack};
use super::mind::Mind;
use super::worth::CARD;

impl Mind<'_> {
    /// The gain from giving up a card for `reason`, which may be refused if it is `optional`.
    pub(super) fn pay(&self, reason: Ability, payment: Payment, optional: bool) -> f32 {
        let Payment { other, card, .. } = payment;
        let cost = self.cost(card);
        match reason {
            Ability::Skill(skill) => match knack(skill).pay {
                Some(pay) => pay(self, payment),
                None if optional => -CARD,
                None => 10.0 - cost,
            },
            Ability::Card(CardKind::FireAttack) => {
                self.damage(Some(self.me), other, 1, Nature::Fire) - cost
            }
            Ability::Card(CardKind::DoubleSwords) => {
                // The 杀 is still to come, so a 闪 is not to be spared.
                let is_needed = self.held(CardKind::Dodge) == card.into();
                -0.9 * self.regard(other) - cost - if is_needed { 2.0 } else { 0.0 }
            }
            _ => 10.0 - cost,
        }
    }

    pub(super) fn take(&self, reason: Ability, from: Seat, card: Option<Card>) -> f32 {
        match reason {
            Ability::Skill(skill) => (knack(skill).take)(self, from, card),
            Ability::Card(kind) => self.taking(self.me, from, card, kind == CardKind::Snatch),
        }
    }

    /// Against 火攻, the best card to show is of a suit that its user is unlikely to hold.
    pub(super) fn show(&self, to: Seat, card: Card) -> f32 {
        -self.expected_of_suit(to, card.suit()) - 0.01 * self.keep(card)
    }

    /// Against 反间, the best suit to name is the one that the card most likely has.
    pub(super) fn name_suit(&self, from: Seat, suit: Suit) -> f32 {
        self.expected_of_suit(from, suit)
    }

    fn expected_of_suit(&self, seat: Seat, suit: Suit) -> f32 {
        let (cards, unknown) = (CardSet::of_suit(suit), self.view.unknown_in_hand(seat) as f32);
        // Players hold on to 闪 and 桃, which are red.
        let hoarding = if suit.is_red() { 1.2 } else { 0.8 };
        (self.view.known_hand(seat) & cards).len() as f32
            + unknown * hoarding * self.share_of_unseen(cards)
    }

    /// The gain from handing `card` to `to` by 遗计.
    pub(super) fn bequeath(&self, card: Card, to: Seat) -> f32 {
        let player = self.view.player(to);
        let plenty = 1.0 + 0.12 * player.hand_size() as f32;
        self.regard(to) * self.keep(card) / plenty
    }
}
