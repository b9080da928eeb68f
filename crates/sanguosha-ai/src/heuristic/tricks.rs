//! What tricks are worth, to use and to cancel.

use deck::Suit;
use sanguosha::{Card, CardKind, CardSet, Nature, Played, Seat};

use super::knacks::Trait;
use super::mind::{Mind, best};
use super::worth::{CARD, usual_worth};

impl Mind<'_> {
    /// The value of the trick `kind` of `user` taking effect on `target`.
    pub(super) fn trick(&self, user: Seat, kind: CardKind, target: Seat) -> f32 {
        let regard = self.regard(target);
        match kind {
            CardKind::Dismantle => self.removal(user, target, false),
            CardKind::Snatch => self.removal(user, target, true),
            CardKind::ExNihilo => regard * 2.0 * CARD,
            CardKind::Duel => self.duel(target, user, user),
            CardKind::BarbarianInvasion | CardKind::ArrowBarrage => self.volley(user, kind, target),
            CardKind::PeachGarden => regard * self.healing(target),
            CardKind::Harvest if target == user => regard * 1.5 * CARD,
            CardKind::Harvest => regard * CARD,
            CardKind::BorrowedSword => self.borrowed_sword(user, target),
            CardKind::FireAttack => self.fire_attack(user, target),
            CardKind::IronChain => self.chain(target),
            _ => self.delayed(kind, target),
        }
    }

    /// The value of a delayed trick waiting for `holder`.
    pub(super) fn delayed(&self, kind: CardKind, holder: Seat) -> f32 {
        let spades = self.view.player(holder).of_suit(Suit::Spades);
        let chance = match kind {
            CardKind::Lightning if spades.is_empty() => 0.0,
            CardKind::Lightning => 0.15,
            CardKind::Indulgence if spades.is_empty() => 0.5,
            _ if Trait::Stargazes.of(self.view.player(holder)) => 0.35,
            _ => 0.75,
        };
        chance * self.struck_by(kind, holder)
    }

    /// The gain from not judging one's own delayed tricks in this turn.
    pub(super) fn relief_from_judgements(&self) -> f32 {
        // They are still there for the next turn.
        -0.8 * self.player.delayed().map(|trick| self.delayed(trick.kind, self.me)).sum::<f32>()
    }

    /// The value of a delayed trick's judgement going against `holder`.
    pub(super) fn struck_by(&self, kind: CardKind, holder: Seat) -> f32 {
        let player = self.view.player(holder);
        let loss = match kind {
            CardKind::Lightning => return self.damage(None, holder, 3, Nature::Thunder),
            CardKind::Indulgence if Trait::KeepsHand.of(player) => 1.0,
            CardKind::Indulgence => {
                2.0 + 0.7 * (player.hand_size() as f32 + 2.0 - f32::from(player.hp())).max(0.0)
            }
            _ => 2.2 * CARD,
        };
        -self.regard(holder) * loss
    }

    /// The value of setting a 闪电 loose. It strikes anybody, so it pays when the enemies have more
    /// to lose, or when one's own side can steer judgements.
    pub(super) fn lightning(&self) -> f32 {
        let exposure = |seat| {
            let player = self.view.player(seat);
            let steering = match () {
                () if Trait::SteersJudgements.of(player) => 2.0,
                () if Trait::Stargazes.of(player) => 1.5,
                () => 0.0,
            };
            let loss = (-self.struck_by(CardKind::Lightning, seat)).clamp(-9.0, 9.0);
            steering * self.regard(seat) - 0.15 * loss
        };
        self.view.living().iter().map(exposure).sum::<f32>() - 0.4
    }

    /// The value of `user` removing the card that it would most like to from the areas of `target`.
    fn removal(&self, user: Seat, target: Seat, keeps: bool) -> f32 {
        let player = self.view.player(target);
        let face_up = player.equipment().iter().chain(player.delayed().map(|trick| trick.card));
        let choices = face_up.map(Some).chain((player.hand_size() > 0).then_some(None));
        let values = choices.map(|card| self.taking(user, target, card, keeps));
        let is_with_me = self.regard(user) > 0.0;
        values.reduce(if is_with_me { f32::max } else { f32::min }).unwrap_or(0.0)
    }

    /// The value of `user` removing `card`, or else a blind hand card, from the areas of `from`.
    pub(super) fn taking(&self, user: Seat, from: Seat, card: Option<Card>, keeps: bool) -> f32 {
        let removed = match card {
            None => -self.regard(from) * self.loss_of_hand_card(from),
            Some(card) => match self.view.player(from).delayed().find(|trick| trick.card == card) {
                Some(trick) if trick.kind == CardKind::Lightning => -self.lightning() - 0.4,
                Some(trick) => -self.delayed(trick.kind, from),
                None => -self.regard(from) * self.loss_of_equipment(from, card),
            },
        };
        let gained = match card {
            _ if !keeps => 0.0,
            Some(card) if user == self.me => self.keep(card),
            Some(card) => usual_worth(card.kind()),
            None => 1.1 * CARD,
        };
        removed + self.regard(user) * gained
    }

    fn borrowed_sword(&self, user: Seat, holder: Seat) -> f32 {
        let Some(weapon) = self.view.player(holder).weapon() else { return 0.0 };
        let given_up =
            self.regard(user) * 0.8 - self.regard(holder) * self.worn_worth(holder, weapon);
        let attacks = self
            .view
            .targets(holder, CardKind::Slash)
            .iter()
            .map(|victim| self.slash(self.strike(holder), victim));
        let attack = attacks.reduce(if self.regard(user) > 0.0 { f32::max } else { f32::min });
        let [armed, _] = self.holds(holder, CardKind::Slash);
        armed * (attack.unwrap_or(0.0) - 0.8 * self.regard(holder)) + (1.0 - armed) * given_up
    }

    fn fire_attack(&self, user: Seat, target: Seat) -> f32 {
        let burn = self.damage(Some(user), target, 1, Nature::Fire);
        if user != self.me {
            let matches = (0.22 * self.view.player(user).hand_size() as f32).min(0.9);
            return matches * (burn - self.regard(user) * CARD);
        } else if burn <= 0.0 || target == self.me {
            return -CARD;
        }
        let mut fuel = self.hand;
        let spent = (fuel & CardKind::FireAttack.cards())
            .first()
            .or_else(|| self.cheapest(self.held(CardKind::FireAttack)).map(|(card, _)| card));
        spent.map(|card| fuel.remove(card));
        let gain = |suit| {
            self.cheapest(fuel & CardSet::of_suit(suit))
                .map_or(0.0, |(_, cost)| (burn - cost).max(0.0))
        };
        let known =
            self.view.known_hand(target).iter().map(|card| gain(card.suit())).reduce(f32::min);
        // Players hold on to 闪 and 桃, which are red.
        let shown = [
            (Suit::Spades, 0.17),
            (Suit::Hearts, 0.27),
            (Suit::Clubs, 0.19),
            (Suit::Diamonds, 0.37),
        ];
        match known {
            Some(gain) if self.view.unknown_in_hand(target) == 0 => gain,
            _ => shown.into_iter().map(|(suit, chance)| chance * gain(suit)).sum(),
        }
    }

    /// The value of flipping the chain of `target`.
    pub(super) fn chain(&self, target: Seat) -> f32 {
        let elemental = CardKind::FireSlash.cards()
            | CardKind::ThunderSlash.cards()
            | CardKind::FireAttack.cards();
        let stake = if (self.hand & elemental).is_empty() || self.view.living().len() == 2 {
            0.45
        } else {
            0.9
        };
        self.regard(target) * if self.view.player(target).is_chained() { stake } else { -stake }
    }

    /// The value of one's own 铁索连环 on `first` and the best second target.
    pub(super) fn chain_pair(&self, first: Seat) -> f32 {
        self.chain(first) + 0.99 * best(self.view.others(first).iter().map(|seat| self.chain(seat)))
    }

    /// The value of adding a 无懈可击 to the chain about `trick` on `target`.
    pub(super) fn nullification(&self, trick: Played, target: Seat, stands: bool) -> f32 {
        let effect = match trick.kind {
            // It only moves on, and may well come back.
            CardKind::Lightning => 0.5 * self.delayed(trick.kind, target),
            kind => self.trick(trick.user, kind, target),
        };
        if stands { -effect } else { effect }
    }
}
