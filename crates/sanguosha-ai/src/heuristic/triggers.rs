//! Optional skills and equipment, and the players that they name.

use sanguosha::{Ability, Card, CardKind, CardSet, Category, Judgement, Seat, Skill};

use super::attack::Strike;
use super::mind::Mind;
use super::worth::CARD;

impl Mind<'_> {
    /// The gain from accepting `ability`. Most only ever help.
    pub(super) fn trigger(&self, ability: Ability, target: Option<Seat>) -> f32 {
        let other = target.unwrap_or(self.me);
        let spite = || if self.regard(other) < 0.1 { CARD } else { -CARD };
        match ability {
            Ability::Skill(Skill::LUOYI) => self.bare(),
            Ability::Skill(Skill::TUXI) => self.raid(),
            Ability::Skill(Skill::GANGLIE) => self.hit(self.me, other),
            Ability::Skill(Skill::FANKUI | Skill::TIEQI) => spite(),
            Ability::Card(CardKind::DoubleSwords | CardKind::KylinBow) => spite(),
            Ability::Card(CardKind::IceSword) => self.freeze(other),
            Ability::Card(CardKind::Axe) => self.force(other),
            Ability::Card(CardKind::VermilionFan) => self.slash_in_use().map_or(0.0, |strike| {
                let plain = Strike { weapon: None, ..strike };
                self.slash(Strike { kind: CardKind::FireSlash, ..plain }, other)
                    - self.slash(plain, other)
                    + 0.01
            }),
            _ => CARD,
        }
    }

    fn slash_in_use(&self) -> Option<Strike> {
        self.view.card_in_use().map(|card| self.strike_of(card))
    }

    /// 裸衣 gives up a card for a point more on an attack that is already in hand.
    fn bare(&self) -> f32 {
        if self.view.current_turn().skips(sanguosha::Phase::Play) {
            return -CARD;
        }
        let duel = if self.held(CardKind::Duel).is_empty() { 0.0 } else { 1.2 };
        self.best_slash(1) - self.best_slash(0) + duel - 1.1 * CARD
    }

    /// 突袭 gives up the draw for a card each from two players.
    fn raid(&self) -> f32 {
        let (mut first, mut second) = (0.0_f32, 0.0_f32);
        for seat in self.view.others(self.me).filter(|seat| self.view.player(seat).hand_size() > 0)
        {
            let gain = self.taking(self.me, seat, None, true);
            second = second.max(first.min(gain));
            first = first.max(gain);
        }
        first + second - 2.8 * CARD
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

    /// The gain from passing the 杀 on to `seat` by 流离.
    fn deflect(&self, seat: Seat) -> f32 {
        let moved = |strike| self.slash(strike, seat) - self.slash(strike, self.me);
        self.slash_in_use().map_or(0.0, moved) - self.price(self.cards(), 1)
    }

    pub(super) fn target(&self, reason: Ability, other: Option<Seat>, seat: Seat) -> f32 {
        let other = other.unwrap_or(self.me);
        match reason {
            Ability::Skill(Skill::TUXI) => self.taking(self.me, seat, None, true) - 0.3,
            Ability::Skill(Skill::LIULI) => self.deflect(seat),
            Ability::Skill(Skill::LIJIAN) => self.duel(seat, other, other),
            Ability::Card(CardKind::IronChain) => self.chain(seat),
            Ability::Card(CardKind::BorrowedSword) => self.slash(self.strike(other), seat),
            _ => self.slash_in_use().map_or(0.0, |strike| self.slash(strike, seat)) - 0.01,
        }
    }

    /// The gain from replacing a judgement's card by 鬼才.
    pub(super) fn retrial(&self, judgement: Judgement, card: Card) -> f32 {
        let hits = judgement.reason.judgement_hits().contains(card);
        let change = f32::from(hits) - f32::from(judgement.hits());
        change * self.judgement_hitting(judgement) - self.cost(card).max(0.1)
    }

    fn judgement_hitting(&self, Judgement { seat, reason, .. }: Judgement) -> f32 {
        match reason {
            Ability::Card(CardKind::EightTrigrams) => {
                let [dodges, _] = self.holds(seat, CardKind::Dodge);
                let struck = self.wound(None, seat, self.view.slash_damage().unwrap_or(1) as i8);
                dodges * self.regard(seat) * CARD - (1.0 - dodges) * struck
            }
            Ability::Card(kind) => self.struck_by(kind, seat),
            Ability::Skill(Skill::GANGLIE) => {
                let source = self.view.damage().and_then(|damage| damage.source);
                source.map_or(0.0, |source| 0.9 * self.wound(Some(seat), source, 1))
            }
            Ability::Skill(Skill::LUOSHEN) => self.regard(seat) * 2.0 * CARD,
            Ability::Skill(_) => self.regard(seat) * 0.7 * CARD,
        }
    }
}
