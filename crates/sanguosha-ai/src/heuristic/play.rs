//! The play phase: which cards are worth using, and in what order.

use sanguosha::{Ability, Action, Card, CardKind, CardSet, Category, Seat};

use super::harm::WIN;
use super::knacks::{Trait, knack};
use super::mind::{Mind, best};
use super::worth::{CARD, usual_worth};

/// When a play that gains something should be made. Later variants go first.
#[derive(Clone, Copy)]
pub(super) enum Stage {
    /// Getting rid of what is left over.
    Leftovers,
    /// Trading in what nothing else had a use for.
    Exchange,
    /// Plays that lose nothing by waiting, or would help a target of the attacks.
    Afterwards,
    Slash,
    Wine,
    /// Attacks that draw out 闪 and 杀 before the one 杀 of the turn.
    Soften,
    Equip,
    /// Taking away defences.
    Strip,
    /// Seeing more cards before any is committed.
    Draw,
    /// A play that very probably wins the game.
    Finish,
}

impl Stage {
    /// This stage, unless the `value` of the play, before its cost, is that of a win.
    fn unless_it_wins(self, value: f32) -> Stage {
        if value > 0.95 * WIN { Stage::Finish } else { self }
    }
}

/// The share of a card's worth that using it for its own purpose costs. It is low because a card
/// that is kept can do no more later than now.
const THRIFT: f32 = 0.3;

impl Mind<'_> {
    pub(super) fn play(&self, action: Action) -> f32 {
        let (stage, gain) = match action {
            Action::Use { card, kind, target } => {
                self.use_card(card, kind, target.unwrap_or(self.me))
            }
            Action::Recast(card) => self.recast(card),
            Action::Invoke { ability: Ability::Skill(skill), target } => {
                (knack(skill).active)(self, target.unwrap_or(self.me))
            }
            Action::Invoke { target: Some(target), .. } => self.spear(target),
            Action::Claim { kind, target } => self.claim_in_play(kind, target.unwrap_or(self.me)),
            _ => return -1.0,
        };

        if gain > 0.0 {
            10.0 * f32::from(stage as u8) + 10.0 * gain / (gain + 5.0)
        } else {
            gain - 0.01
        }
    }

    pub(super) fn use_card(&self, card: Card, kind: CardKind, target: Seat) -> (Stage, f32) {
        if kind.category().is_equipment() {
            return self.equip(card);
        }
        let me = self.me;
        let on_all = || {
            self.view.targets_of(me, card, kind).iter().map(|seat| self.trick(me, kind, seat)).sum()
        };
        let (stage, value) = match kind {
            _ if self.is_pointless(kind, target) => return (Stage::Leftovers, -CARD),
            _ if kind.is_slash() => {
                (Stage::Slash, self.slash(self.strike_with(card, kind), target) - self.restraint())
            }
            CardKind::Peach => return self.peach(),
            CardKind::Wine => return (Stage::Wine, self.wine(card)),
            CardKind::ExNihilo => (Stage::Draw, 2.0 * CARD),
            CardKind::Dismantle | CardKind::Snatch => {
                let value = self.trick(me, kind, target);
                // A converted card first gets the chance to be used as what it is.
                let waits = kind != card.kind() && value < 2.0;
                (if waits { Stage::Afterwards } else { Stage::Strip }, value)
            }
            CardKind::BarbarianInvasion | CardKind::ArrowBarrage => (Stage::Soften, on_all()),
            CardKind::PeachGarden | CardKind::Harvest => (Stage::Afterwards, on_all()),
            CardKind::Duel | CardKind::BorrowedSword | CardKind::FireAttack => {
                (Stage::Soften, self.trick(me, kind, target))
            }
            CardKind::IronChain if self.chain(target) <= 0.0 => return (Stage::Draw, -CARD),
            CardKind::IronChain => (Stage::Draw, self.chain_pair(target)),
            CardKind::Lightning => (Stage::Afterwards, self.lightning()),
            // A delayed trick that waits longer has more time to be taken away.
            _ => (
                Stage::Afterwards,
                self.trick(me, kind, target) * (1.0 - 0.02 * self.turns_until(target)),
            ),
        };
        let draws = kind.category() == Category::Trick && Trait::DrawsForTricks.of(self.player);
        let share = match kind {
            _ if kind == card.kind() => THRIFT,
            CardKind::Slash => 0.85,
            CardKind::Duel | CardKind::FireAttack | CardKind::SupplyShortage => 0.9,
            CardKind::Dismantle => 1.3,
            _ => 1.6,
        };
        (
            stage.unless_it_wins(value),
            value + if draws { CARD } else { 0.0 } - share * self.cost(card),
        )
    }

    /// Whether `kind` could only harm `target`, who is no enemy.
    fn is_pointless(&self, kind: CardKind, target: Seat) -> bool {
        let only_harms = match kind {
            CardKind::Duel
            | CardKind::FireAttack
            | CardKind::Indulgence
            | CardKind::SupplyShortage => true,
            CardKind::Dismantle => self.view.player(target).delayed().next().is_none(),
            _ => kind.is_slash(),
        };
        only_harms && self.regard(target) > 0.0
    }

    /// What a 杀 costs by forfeiting 克己.
    fn restraint(&self) -> f32 {
        let is_at_stake = Trait::KeepsHand.of(self.player)
            && !self.view.current_turn().slashed
            && !self.has_unlimited_slashes();
        if is_at_stake { 0.6 * (self.excess() - 1).max(0) as f32 } else { 0.0 }
    }

    /// A card that only serves as 铁索连环 first gets the chance to be used as what it is.
    fn recast(&self, card: Card) -> (Stage, f32) {
        match card.kind() {
            CardKind::IronChain => (Stage::Draw, CARD - THRIFT * self.cost(card)),
            _ => (Stage::Exchange, CARD - self.keep(card)),
        }
    }

    /// What the play phase would be worth, roughly, if `spent` were gone.
    pub(super) fn play_phase_without(&self, spent: Option<Card>) -> f32 {
        let hand = self.hand - spent.into_iter().collect();
        let played = |card: Card| match card.kind() {
            CardKind::Peach => 0.5 * self.healing(self.me),
            CardKind::Nullification => 0.0,
            kind if kind.category().is_equipment() => 0.5 * self.upgrade(card).max(0.0),
            kind if kind.category() == Category::Basic => 0.0,
            kind => 0.6 * usual_worth(kind),
        };
        let discarded = hand.len().saturating_sub(self.view.hand_limit(self.me)) as f32;
        hand.iter().map(played).sum::<f32>() + 0.8 * self.best_slash(0) + 0.3 * discarded
    }

    /// A 桃 in the hand is as good as one eaten, and can also save a friend, but it takes up room.
    fn peach(&self) -> (Stage, f32) {
        let is_needed_more = |seat| self.view.player(seat).hp() <= 1 && self.regard(seat) > 1.0;
        let saves = self.excess() <= 0 && self.player.hp() >= 2 && is_needed_more(self.view.lord());
        (Stage::Draw, if saves { -0.5 } else { 0.5 })
    }

    fn wine(&self, card: Card) -> f32 {
        if !self.view.may_slash(self.me) || (self.held(CardKind::Slash) - card.into()).is_empty() {
            return -CARD;
        }
        let sober = self.best_slash(0);
        if sober <= THRIFT {
            return -CARD;
        }

        self.best_slash(1) - sober - 0.6 * self.cost(card)
    }

    fn spear(&self, target: Seat) -> (Stage, f32) {
        if self.regard(target) > 0.0 {
            return (Stage::Slash, -CARD);
        }
        let value = self.slash(self.strike(self.me), target);
        (Stage::Slash.unless_it_wins(value), value - 1.1 * self.price(self.hand, 2).max(0.5))
    }

    fn equip(&self, card: Card) -> (Stage, f32) {
        let kind = card.kind();
        let Some(range) = kind.range() else { return (Stage::Equip, self.upgrade(card) - 0.05) };
        let now = self.attacks_with(Some(kind), range)
            - self.attacks_with(self.player.weapon(), self.player.attack_range());
        // A 诸葛连弩 is safer in the hand until it has 杀 to fire.
        if kind == CardKind::Crossbow && now <= 0.0 {
            let is_spare = self.excess() > 0 && self.player.weapon().is_none();
            let wears = is_spare || Trait::DrawsForEquipment.of(self.player);
            return (Stage::Leftovers, if wears { 0.1 } else { -0.1 });
        }
        (Stage::Equip, self.upgrade(card) + now - 0.05)
    }

    /// The value of the 杀 that are left in this turn, with `weapon`.
    fn attacks_with(&self, weapon: Option<CardKind>, range: u8) -> f32 {
        let held = self.held(CardKind::Slash);
        let is_unlimited =
            weapon == Some(CardKind::Crossbow) || Trait::UnlimitedSlashes.of(self.player);
        let allowed = if is_unlimited {
            usize::MAX
        } else {
            self.view.slash_limit(self.me).saturating_sub(self.view.current_turn().slashes).into()
        };
        let can_spear = weapon == Some(CardKind::SerpentSpear) && self.player.hand_size() >= 3;
        if allowed == 0 || (held == CardSet::EMPTY && !can_spear) {
            return 0.0;
        }
        let targets =
            self.view.others(self.me).filter(|seat| self.view.distance(self.me, seat) <= range);
        if held.is_empty() {
            return best(targets.iter().map(|target| self.spear(target).1 - 0.5));
        }
        held.len().min(allowed) as f32 * self.best_slash_among(targets, weapon, 0)
    }
}
