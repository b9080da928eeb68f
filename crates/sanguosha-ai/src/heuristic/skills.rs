//! The skills of the play phase.

use sanguosha::{Card, CardKind, Gender, Kingdom, Seat, Skill};

use super::mind::{Mind, best};
use super::play::Stage;
use super::worth::CARD;

impl Mind<'_> {
    pub(super) fn active(&self, skill: Skill, target: Seat) -> (Stage, f32) {
        let cure = || self.regard(target) * self.healing(target);
        match skill {
            Skill::ZHIHENG => {
                (Stage::Exchange, best(self.cards().iter().map(|card| self.exchange(card))))
            }
            Skill::KUROU => (Stage::Draw, self.self_injury()),
            Skill::QINGNANG => {
                (Stage::Afterwards, cure() - 0.9 * self.price(self.hand, 1).max(0.1))
            }
            Skill::JIEYIN if self.regard(target) < 0.0 => (Stage::Afterwards, -CARD),
            Skill::JIEYIN => {
                (Stage::Afterwards, cure() + self.healing(self.me) - self.price(self.hand, 2))
            }
            Skill::RENDE => (Stage::Leftovers, self.benevolence(target)),
            Skill::FANJIAN => (Stage::Afterwards, self.discord(target)),
            Skill::LIJIAN => {
                let is_man = |seat| self.view.player(seat).gender() == Some(Gender::Male);
                let victims = self.view.targets(target, CardKind::Duel).filter(is_man);
                let duel = best(victims.iter().map(|victim| self.duel(victim, target, target)));
                (Stage::Soften, duel - 1.1 * self.price(self.cards(), 1))
            }
            Skill::JIJIANG => (Stage::Slash, self.rouse(target)),
            _ => (Stage::Leftovers, -CARD),
        }
    }

    /// The gain from trading `card` for a new one by 制衡.
    pub(super) fn exchange(&self, card: Card) -> f32 {
        1.5 * CARD - if self.hand.contains(card) { self.keep(card) } else { self.cost(card) + 0.3 }
    }

    /// 苦肉 pays when the cards can be used at once, and is never worth the last HP.
    fn self_injury(&self) -> f32 {
        let peaches = self.held(CardKind::Peach).len() as i32;
        let hp = i32::from(self.player.hp());
        if hp <= 1 {
            return -10.0;
        }
        let has_target = !(self.view.targets(self.me, CardKind::Slash) & self.enemies()).is_empty();
        let has_slash = !self.held(CardKind::Slash).is_empty();
        let has_crossbow = !(self.cards() & CardKind::Crossbow.cards()).is_empty();
        let floor = match () {
            () if has_target && has_crossbow && !has_slash => 1,
            () if has_target && !has_slash && self.view.may_slash(self.me) => 2,
            () if self.excess() < -1 => 2,
            () => 3,
        };
        if hp + peaches > floor && (floor < 3 || self.excess() < 1) { 0.3 } else { -0.5 }
    }

    /// The gain from beginning 仁德 on `to`.
    fn benevolence(&self, to: Seat) -> f32 {
        let to_heal = self.gifts_to_heal();
        if to_heal > 0 {
            let gifts = self.regard(to) * CARD * to_heal as f32;
            return self.healing(self.me) + 1.2 * gifts - 1.2 * self.price(self.hand, to_heal);
        }
        self.cheapest(self.hand).map_or(-CARD, |(card, _)| self.gift(card, to))
    }

    /// How many more cards 仁德 must give to heal its owner, or 0 if it cannot.
    fn gifts_to_heal(&self) -> usize {
        let wanted = 2_usize.saturating_sub(self.view.current_turn().given.into());
        if self.player.is_wounded() && wanted <= self.player.hand_size() { wanted } else { 0 }
    }

    /// The gain from giving `card` to `to` by 仁德.
    pub(super) fn gift(&self, card: Card, to: Seat) -> f32 {
        let loss = if self.excess() > 0 { 0.2 * self.keep(card) } else { self.keep(card) + 0.3 };
        let heals =
            if self.gifts_to_heal() > 0 && self.view.current_turn().given > 0 { 10.0 } else { 0.0 };
        heals + self.regard(to) * CARD - loss
    }

    /// 反间 hands over a card, and hurts about two times in three.
    fn discord(&self, target: Seat) -> f32 {
        let size = self.player.hand_size().max(1) as f32;
        let lost = self.hand.iter().map(|card| self.cost(card)).sum::<f32>() / size;
        0.72 * self.hit(self.me, target) + self.regard(target) * 0.8 * CARD - 0.7 * lost
    }

    /// 激将 costs nothing, so it is tried before one's own 杀.
    fn rouse(&self, target: Seat) -> f32 {
        let is_shu = |seat| self.view.player(seat).kingdom() == Some(Kingdom::Shu);
        if self.regard(target) > 0.0
            || self.view.others(self.me).without(target).filter(is_shu).is_empty()
        {
            return -CARD;
        }
        self.slash(self.strike(self.me), target) - 0.2
    }
}
