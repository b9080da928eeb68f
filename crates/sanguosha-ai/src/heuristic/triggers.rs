//! Optional skills and equipment, and the players that they name.

use sanguosha::{
    Ability, Card, CardKind, CardSet, Category, General, Judgement, Phase, Seat, Skill,
};

use super::attack::Strike;
use super::harm::WIN;
use super::knacks::{Trait, knack};
use super::mind::Mind;
use super::worth::{CARD, only_if};

impl Mind<'_> {
    /// The gain from accepting `ability`.
    pub(super) fn trigger(&self, ability: Ability, target: Option<Seat>) -> f32 {
        let other = target.unwrap_or(self.me);
        match ability {
            Ability::Skill(skill) => (knack(skill).accept)(self, other),
            Ability::Card(CardKind::DoubleSwords | CardKind::KylinBow) => self.spite(other),
            Ability::Card(CardKind::IceSword) => self.freeze(other),
            Ability::Card(CardKind::Axe) => self.force(other),
            Ability::Card(CardKind::VermilionFan) => self.slash_in_use().map_or(0.0, |strike| {
                let plain = Strike { weapon: None, ..strike };
                self.slash(Strike { kind: CardKind::FireSlash, ..plain }, other)
                    - self.slash(plain, other)
                    + 0.01
            }),
            Ability::Card(_) => -CARD,
        }
    }

    pub(super) fn slash_in_use(&self) -> Option<Strike> {
        self.view.card_in_use().map(|card| self.strike_of(card))
    }

    /// The gain from 化身 taking `skill`, in place of the skill that it has now.
    pub(super) fn borrow(&self, skill: Skill) -> f32 {
        let turn = self.view.current_turn();
        let is_for_own_turn = self.is_my_turn() && turn.phase == Phase::Start && turn.number > 0;
        let worth = |skill| {
            let is_vital = self.player.hp() <= 1 && knack(skill).saves.is_some();
            knack(skill).borrowed[usize::from(!is_for_own_turn)] + only_if(is_vital, WIN)
        };
        let mut lent = self.player.form().into_iter().flat_map(General::lent_skills);
        worth(skill) - lent.find(|&held| self.player.has(held)).map_or(0.0, worth) - 0.01
    }

    /// 寒冰剑 trades the damage for two of the target's cards.
    fn freeze(&self, target: Seat) -> f32 {
        let player = self.view.player(target);
        let blind = std::iter::repeat_n(None, player.hand_size().min(2));
        let mut gains: Vec<f32> = player
            .equipment()
            .iter()
            .map(Some)
            .chain(blind)
            .map(|card| self.taking(self.me, target, card, false))
            .collect();
        gains.sort_by(|a, b| b.total_cmp(a));
        let harm = self
            .view
            .damage()
            .map_or(0.0, |hurt| self.damage(hurt.source, target, hurt.amount as i8, hurt.nature));
        0.85 * gains.iter().take(2).sum::<f32>() - harm
    }

    /// The gain from paying two cards for 贯石斧.
    fn force(&self, target: Seat) -> f32 {
        let axe = self.player.equipped(Category::Weapon).map_or(CardSet::EMPTY, CardSet::from);
        self.slash_in_use().map_or(0.0, |strike| self.landing(strike, target))
            - self.price(self.cards() - axe, 2)
    }

    pub(super) fn target(&self, reason: Ability, other: Option<Seat>, seat: Seat) -> f32 {
        match reason {
            Ability::Skill(skill) => (knack(skill).target)(self, other, seat),
            Ability::Card(CardKind::IronChain) => self.chain(seat),
            Ability::Card(CardKind::BorrowedSword) => {
                self.slash(self.strike(other.unwrap_or(self.me)), seat)
            }
            Ability::Card(_) => self.further_target(seat),
        }
    }

    /// The gain from aiming the 杀 that is being declared at `seat` as well.
    pub(super) fn further_target(&self, seat: Seat) -> f32 {
        let claimed = self.view.picked().and(self.view.claim());
        let claimed = claimed.map(|kind| Strike { kind, ..self.strike(self.me) });
        claimed.or(self.slash_in_use()).map_or(0.0, |strike| self.slash(strike, seat)) - 0.01
    }

    /// The gain from replacing a judgement's card.
    pub(super) fn retrial(&self, judgement: Judgement, card: Card) -> f32 {
        let change = f32::from(judgement.would_hit(card)) - f32::from(judgement.hits());
        let swaps = Trait::SwapsJudgements.of(self.player);
        let gained = if swaps { 0.9 * self.keep(judgement.card) } else { 0.0 };
        change * self.judgement_hitting(judgement) + gained - self.cost(card).max(0.1)
    }

    fn judgement_hitting(&self, judgement: Judgement) -> f32 {
        let seat = judgement.seat;
        match judgement.reason {
            Ability::Card(CardKind::EightTrigrams) => {
                let [dodges, _] = self.holds(seat, CardKind::Dodge);
                let struck = self.wound(None, seat, self.view.slash_damage().unwrap_or(1) as i8);
                dodges * self.regard(seat) * CARD - (1.0 - dodges) * struck
            }
            Ability::Card(kind) => self.struck_by(kind, seat),
            Ability::Skill(skill) => (knack(skill).judged)(self, judgement),
        }
    }
}
