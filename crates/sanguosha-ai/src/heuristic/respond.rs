//! Answering demands for a card, and rescuing the dying.

use sanguosha::{Ability, Action, Card, CardKind, CardSet, Demand, Kingdom, Seat};

use super::knacks::{Trait, knack};
use super::mind::Mind;
use super::worth::CARD;

/// The share of a card's worth that spending it in defence costs: defence is what it is for.
const THRIFT: f32 = 0.45;

impl Mind<'_> {
    pub(super) fn respond(&self, demand: Demand, action: Action) -> f32 {
        let defender = demand.lord.unwrap_or(self.me);
        if self.regard(defender) <= 0.0 {
            return -CARD;
        }
        let stake = self.stake(demand, defender);
        let cost = match action {
            Action::Use { card, .. } if self.can_complete(demand, defender) => self.cost(card),
            Action::Invoke { ability: Ability::Card(CardKind::SerpentSpear), .. }
                if self.can_complete(demand, defender) =>
            {
                self.price(self.hand, 2) * 1.5
            }
            Action::Invoke { ability: Ability::Card(CardKind::EightTrigrams), .. } => {
                return stake.max(0.0) + 2.0;
            }
            Action::Invoke { ability: Ability::Skill(_), .. } if stake > 0.0 => return stake + 1.0,
            _ => return -CARD,
        };
        stake - if defender == self.me { THRIFT } else { 0.8 } * cost
    }

    /// The gain from `defender` meeting the demand.
    fn stake(&self, demand: Demand, defender: Seat) -> f32 {
        if let Some(target) = demand.target {
            let is_borrowed =
                demand.cause.is_some_and(|cause| cause.kind == CardKind::BorrowedSword);
            let weapon = self.view.player(defender).weapon().filter(|_| is_borrowed);
            let kept = weapon.map_or(0.0, |weapon| self.worn_worth(defender, weapon) + 0.5);
            let refusal = demand.skill.map_or(0.0, |skill| (knack(skill).refusal)(self, defender));
            return self.slash(self.strike(defender), target)
                + self.regard(defender) * kept
                + refusal;
        }
        let Some(cause) = demand.cause else { return 0.0 };
        match cause.kind {
            CardKind::Duel => self
                .view
                .challenger()
                .map_or(0.0, |opponent| self.stake_of_duel(defender, opponent, demand.needed)),
            kind if kind.is_slash() => -self.landing(self.strike_of(cause), defender),
            _ => -self.hit(cause.user, defender),
        }
    }

    /// Playing on is worth the chance that the opponent runs out first.
    fn stake_of_duel(&self, defender: Seat, opponent: Seat, needed: u8) -> f32 {
        let each = 1 + usize::from(Trait::DoublesDuels.of(self.view.player(opponent)));
        let mine = 1 + self.supply(CardKind::Slash).saturating_sub(needed.into()) / each;
        let lasts = self.rounds(opponent, defender);
        let wins = 1.0 - lasts.get(mine).copied().unwrap_or(0.0);
        wins * (self.hit(defender, opponent) - self.hit(opponent, defender))
    }

    /// How many cards of `kind` one can come up with from one's own cards.
    fn supply(&self, kind: CardKind) -> usize {
        let through_equipment = Trait::ConvertsEquipment.of(self.player);
        let usable = if through_equipment { self.cards() } else { self.hand };
        let serving = if Trait::Bluffs.of(self.player) {
            self.hand
        } else {
            usable & self.view.serving_as(self.me, kind)
        };
        let has_spear =
            kind == CardKind::Slash && self.player.weapon() == Some(CardKind::SerpentSpear);
        serving.len() + if has_spear { (self.hand - serving).len() / 2 } else { 0 }
    }

    /// Whether a first card against 无双 could be followed by a second.
    fn can_complete(&self, demand: Demand, defender: Seat) -> bool {
        demand.needed <= 1
            || self.supply(demand.kind) >= 2
            || defender != self.me
            || (Trait::DrawsForLastCard.of(self.player) && self.player.hand_size() == 1)
            || (demand.kind == CardKind::Dodge
                && self.player.armor_in_force() == Some(CardKind::EightTrigrams)
                && demand.cause.is_none_or(|cause| {
                    self.view.player(cause.user).weapon() != Some(CardKind::QinggangSword)
                }))
    }

    pub(super) fn rescue(&self, dying: Seat, card: Card) -> f32 {
        let patient = self.view.player(dying);
        // One card set aside by 不屈 is most often all that has to go.
        let needed = if patient.set_aside().len() as i8 == 1 - patient.hp() && patient.hp() < 0 {
            1
        } else {
            1 - i32::from(patient.hp())
        };
        let can_rise = patient.skills().any(|skill| {
            skill.is_once_a_game()
                && knack(skill).saves.is_some_and(|saves| saves(patient, 1) == 1.0)
        });
        if !patient.is_in_peril() || (can_rise && dying != self.me) {
            return -CARD;
        }
        let mut supply = self.supply(CardKind::Peach);
        if dying == self.me {
            supply += self.held(CardKind::Wine).len();
        } else if Trait::DoublesRescue.of(patient) && self.player.kingdom() == Some(Kingdom::Wu) {
            supply *= 2;
        }
        let short = needed - supply as i32;
        let chance = if short > 0 { self.chance_of_help(dying, short) } else { 1.0 };
        if chance <= 0.0 {
            return -CARD;
        }
        let killer = self
            .view
            .damage()
            .filter(|damage| damage.victim == dying)
            .and_then(|damage| damage.source);
        let stake = -self.death(killer, dying);
        if dying != self.me && dying != self.view.lord() && self.regard(dying) < 0.2 {
            return -CARD;
        }
        chance * stake - self.cost(card) * needed.min(supply as i32) as f32
    }

    /// The chance that those who are still to be asked make up `short` more HP for `dying`.
    fn chance_of_help(&self, dying: Seat, short: i32) -> f32 {
        let (first, mut seat, mut expected) = (self.view.current_turn().seat, self.me, 0.0);
        let first = self.view.living().first_from(first);
        let mut most = 0;
        loop {
            seat = self.view.next_after(seat);
            if Some(seat) == first || seat == self.me {
                break;
            }
            if seat == dying || (self.regard(seat) > -0.2 && self.view.may_rescue(seat, dying)) {
                let (known, unknown, share) = self.count(seat, CardKind::Peach);
                let wine = if seat == dying { CardKind::Wine.cards() } else { CardSet::EMPTY };
                let known = known + (self.view.known_hand(seat) & wine).len();
                expected += known as f32 + unknown as f32 * (share + self.share_of_unseen(wine));
                most += known + unknown;
            }
        }
        if (most as i32) < short {
            0.0
        } else {
            (expected / short as f32).min(1.0).powi(short.min(4))
        }
    }
}
