//! What cards are worth to those who hold them.

use sanguosha::{Card, CardKind, CardSet, Category, Player, Seat};

use super::knacks::{Trait, knack};
use super::mind::{Mind, best};

/// The worth of a card that nobody has seen.
pub(super) const CARD: f32 = 1.0;
/// The worth of a turn: two cards, and the chance to use them.
pub(super) const TURN: f32 = 3.0;

/// `value` if a condition `holds`, and otherwise nothing.
pub(super) fn only_if(holds: bool, value: f32) -> f32 {
    if holds { value } else { 0.0 }
}

impl Mind<'_> {
    /// What giving up one's own `card` costs now, with what a skill gives back for it.
    pub(super) fn cost(&self, card: Card) -> f32 {
        if self.player.set_aside().contains(card) {
            return 0.4;
        } else if !self.hand.contains(card) {
            return self.loss_of_equipment(self.me, card);
        }
        let keep = self.keep(card);
        if self.player.hand_size() == 1 {
            if Trait::DrawsForLastCard.of(self.player) {
                return keep - CARD;
            } else if Trait::SafeWhenEmpty.of(self.player) {
                return keep - 1.5;
            }
        }
        // Of a hand that is over its limit, only the best cards would have been kept.
        let overflows = self.excess() > 0 && self.is_my_turn() && !Trait::KeepsHand.of(self.player);
        if overflows && keep < 1.8 { 0.45 * keep } else { keep }
    }

    /// Works out [`Mind::keep`].
    pub(super) fn appraise(&self, card: Card) -> f32 {
        let kind = card.kind();
        let twins = |cards: CardSet| ((self.hand & cards) - card.into()).iter().count() as f32;
        let frail = match self.player.hp() {
            ..=1 => 0.5,
            2 => 0.35,
            _ => 0.0,
        };
        let own = match kind {
            _ if kind.is_slash() => {
                let glut = if self.has_unlimited_slashes() { 0.0 } else { 0.6 };
                let nature = if kind == CardKind::Slash { 0.0 } else { 0.05 };
                (1.05 + nature) / (1.0 + glut * twins(CardSet::SLASHES))
            }
            CardKind::Dodge => (1.45 + frail) / (1.0 + 0.35 * twins(kind.cards())),
            CardKind::Peach => 2.3 + 1.5 * frail,
            CardKind::Wine if self.player.hp() <= 1 => 2.2,
            CardKind::Wine => (0.9 + frail) / (1.0 + 0.5 * twins(kind.cards())),
            _ if kind.category().is_equipment() => 0.4 + 0.65 * self.upgrade(card).max(0.0),
            _ => usual_worth(kind),
        };
        let through_skills = self.player.skills().filter_map(|skill| knack(skill).worth);
        own.max(best(through_skills.map(|worth| worth(card))))
    }

    pub(super) fn has_unlimited_slashes(&self) -> bool {
        self.player.weapon() == Some(CardKind::Crossbow) || Trait::UnlimitedSlashes.of(self.player)
    }

    /// How much better `card` is to wear than what is in its slot.
    pub(super) fn upgrade(&self, card: Card) -> f32 {
        let worn = self.player.equipped(card.kind().category());
        let innate =
            self.player.armor_in_force().filter(|_| card.kind().category() == Category::Armor);
        let innate = innate.map_or(0.0, |armor| self.worn_worth(self.me, armor));
        self.worn_worth(self.me, card.kind())
            - worn.map_or(innate, |worn| self.loss_of_equipment(self.me, worn))
    }

    /// What `seat` loses when `card` leaves its equipment.
    pub(super) fn loss_of_equipment(&self, seat: Seat, card: Card) -> f32 {
        let player = self.view.player(seat);
        let draws = if Trait::DrawsForEquipment.of(player) { 2.0 * CARD } else { 0.0 };
        let heals = card.kind() == CardKind::SilverLion && player.is_wounded();
        self.worn_worth(seat, card.kind()) - draws - if heals { self.healing(seat) } else { 0.0 }
    }

    /// What wearing `kind` is worth to `seat` over the turns to come.
    pub(super) fn worn_worth(&self, seat: Seat, kind: CardKind) -> f32 {
        let player = self.view.player(seat);
        match kind.category() {
            Category::Weapon => {
                let crowd = 0.03 * self.view.living().len().saturating_sub(2) as f32;
                let range = f32::from(kind.range().unwrap_or(1).min(4) - 1);
                let reach = if range > 0.0 { self.need_of_reach(seat) } else { 0.0 };
                weapon_worth(player, kind) + crowd * range + reach
            }
            Category::Armor => match kind {
                CardKind::EightTrigrams if Trait::KeepsJudgements.of(player) => 3.0,
                CardKind::EightTrigrams => 2.0,
                CardKind::RenwangShield => 2.1,
                CardKind::VineArmor => 1.5,
                _ => 0.9,
            },
            Category::PlusHorse => 1.5,
            _ => 0.5 + self.need_of_reach(seat),
        }
    }

    /// What being able to attack beyond distance 1 is worth to `seat`.
    fn need_of_reach(&self, seat: Seat) -> f32 {
        let is_mounted = |other| self.view.player(other).equipped(Category::PlusHorse).is_some();
        match self.view.living().len() {
            2 if is_mounted(self.view.next_after(seat))
                && !Trait::RidesAlready.of(self.view.player(seat)) =>
            {
                1.2
            }
            2 => 0.0,
            _ => 0.5,
        }
    }

    /// What one of the hand cards of `seat`, picked blind, is worth to it.
    pub(super) fn loss_of_hand_card(&self, seat: Seat) -> f32 {
        let player = self.view.player(seat);
        let known = self.view.known_hand(seat).iter().map(|card| usual_worth(card.kind()));
        let total = known.sum::<f32>() + 1.2 * self.view.unknown_in_hand(seat) as f32;
        match player.hand_size() {
            0 => 0.0,
            1 if Trait::DrawsForLastCard.of(player) => total - CARD,
            1 if Trait::SafeWhenEmpty.of(player) => total - 1.5,
            size => {
                // The fewer the cards, the more each is needed for defence.
                let scarcity = if player.hp() <= 1 { 0.6 } else { 0.2 };
                (0.85 * total + scarcity) / size as f32
            }
        }
    }
}

fn weapon_worth(player: &Player, kind: CardKind) -> f32 {
    match kind {
        CardKind::Crossbow if Trait::UnlimitedSlashes.of(player) => 0.0,
        CardKind::Crossbow if Trait::Hoards.of(player) => 1.8,
        CardKind::Crossbow => 0.9,
        CardKind::Axe => 1.1,
        CardKind::SerpentSpear if Trait::UnlimitedSlashes.of(player) => 1.3,
        CardKind::QinggangSword => 0.9,
        CardKind::SerpentSpear => 0.8,
        CardKind::GudingBlade => 0.8,
        CardKind::DoubleSwords | CardKind::GreenDragonBlade | CardKind::KylinBow => 0.7,
        _ => 0.5,
    }
}

/// What a card is worth in a hand of which nothing else is known.
pub(super) fn usual_worth(kind: CardKind) -> f32 {
    match kind {
        CardKind::Peach => 2.1,
        CardKind::ExNihilo => 2.0,
        CardKind::Snatch | CardKind::Indulgence => 1.3,
        CardKind::Dodge => 1.4,
        CardKind::Nullification => 1.3,
        CardKind::Dismantle | CardKind::SupplyShortage => 1.25,
        CardKind::BarbarianInvasion | CardKind::ArrowBarrage | CardKind::Duel => 1.2,
        CardKind::IronChain => 0.95,
        CardKind::FireAttack | CardKind::BorrowedSword => 0.55,
        CardKind::PeachGarden | CardKind::Harvest => 0.45,
        CardKind::Lightning => 0.1,
        _ => 0.9,
    }
}
