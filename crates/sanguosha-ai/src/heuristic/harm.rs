//! What damage, death and healing are worth.

use sanguosha::{CardKind, Mode, Nature, Role, Seat};

use super::knacks::{Blow, Trait, knack};
use super::mind::{Mind, best};
use super::worth::{CARD, TURN};

/// The worth of ending the game in one's favour.
pub(super) const WIN: f32 = 30.0;
/// The worth of a player's life, where the game goes on without them.
const LIFE: f32 = 8.0;

/// The worth of having `hp`, above that of having 1.
fn health(hp: i8) -> f32 {
    match hp {
        ..=1 => 0.0,
        2 => 2.8,
        _ => 5.0 + 1.9 * f32::from(hp - 3),
    }
}

impl Mind<'_> {
    /// What recovering 1 HP is worth to `seat`.
    pub(super) fn healing(&self, seat: Seat) -> f32 {
        let player = self.view.player(seat);
        if player.is_wounded() { health(player.hp().max(1) + 1) - health(player.hp()) } else { 0.0 }
    }

    /// The value of `seat` recovering 1 HP.
    pub(super) fn cure(&self, seat: Seat) -> f32 {
        self.regard(seat) * self.healing(seat)
    }

    /// The value of `seat` turning over.
    pub(super) fn turning_over(&self, seat: Seat) -> f32 {
        self.regard(seat) * if self.view.player(seat).is_face_down() { TURN } else { -TURN }
    }

    /// The value of `seat` losing 1 HP without damage.
    pub(super) fn loss_of_hp(&self, seat: Seat) -> f32 {
        self.decline(None, seat, 1, 0.0)
    }

    /// The value of damage, with its spread along a chain.
    pub(super) fn damage(
        &self,
        source: Option<Seat>,
        victim: Seat,
        amount: i8,
        nature: Nature,
    ) -> f32 {
        let amount = self.through_armor(victim, amount, nature);
        let mut value = self.wound(source, victim, amount);
        if nature != Nature::Normal && self.view.player(victim).is_chained() {
            for other in self.view.others(victim).filter(|seat| self.view.player(seat).is_chained())
            {
                value += self.wound(source, other, self.through_armor(other, amount, nature));
            }
        }
        value
    }

    /// The value of one point of normal damage.
    pub(super) fn hit(&self, source: Seat, victim: Seat) -> f32 {
        self.wound(Some(source), victim, 1)
    }

    fn through_armor(&self, victim: Seat, amount: i8, nature: Nature) -> i8 {
        match self.view.player(victim).armor() {
            Some(CardKind::SilverLion) => 1,
            Some(CardKind::VineArmor) if nature == Nature::Fire => amount + 1,
            _ => amount,
        }
    }

    pub(super) fn wound(&self, source: Option<Seat>, victim: Seat, amount: i8) -> f32 {
        let blow = Blow { source: source.filter(|&source| source != victim), victim, amount };
        let reactions = self.view.player(victim).skills().filter_map(|skill| knack(skill).reaction);
        self.decline(source, victim, amount, reactions.map(|react| react(self, blow)).sum())
    }

    /// The value of `victim` going down by `amount`, where surviving it brings a `reaction`.
    fn decline(&self, source: Option<Seat>, victim: Seat, amount: i8, reaction: f32) -> f32 {
        let hp = self.view.player(victim).hp();
        let loss = health(hp) - health(hp.saturating_sub(amount));
        let survived = reaction - self.regard(victim) * loss;
        if amount < hp {
            return survived;
        }
        let needed = amount.saturating_sub(hp).saturating_add(1);
        let saved = self.chance_of_rescue(victim, needed);
        let peaches = self.regard(victim) * 2.6 * f32::from(needed);
        let unaided = saved * (survived - peaches) + (1.0 - saved) * self.death(source, victim);
        // A skill that saves its owner is used up a little each time.
        let spared = self.chance_of_skill_saving(victim, needed);
        spared * (survived - self.regard(victim) * 2.0) + (1.0 - spared) * unaided
    }

    fn chance_of_skill_saving(&self, victim: Seat, needed: i8) -> f32 {
        let player = self.view.player(victim);
        best(
            player
                .skills()
                .filter_map(|skill| knack(skill).saves)
                .map(|saves| saves(player, needed)),
        )
    }

    fn chance_of_rescue(&self, victim: Seat, needed: i8) -> f32 {
        let [peach, peaches] = self.holds(victim, CardKind::Peach);
        let [wine, wines] = self.holds(victim, CardKind::Wine);
        let by_others = if self.view.living().len() > 2 { 0.15 } else { 0.0 };
        match needed {
            ..=1 => 1.0 - (1.0 - peach) * (1.0 - wine) * (1.0 - by_others),
            2 => peaches.max(wines).max(peach * wine),
            _ => 0.0,
        }
    }

    /// The value of the death of `victim`, with the killer's reward or penalty.
    pub(super) fn death(&self, killer: Option<Seat>, victim: Seat) -> f32 {
        let avenged = killer.filter(|_| Trait::Avenged.of(self.view.player(victim)));
        let life = match self.view.mode() {
            Mode::Roles => self.death_among_roles(killer, victim),
            _ => self.death_in_a_team(victim),
        };
        life - avenged.filter(|_| life.abs() < WIN).map_or(0.0, |killer| 3.0 * self.regard(killer))
    }

    /// Where the sides are open, a side is lost only with its last player.
    fn death_in_a_team(&self, victim: Seat) -> f32 {
        let side = self.regard(victim).signum();
        let is_last =
            self.view.others(victim).iter().all(|seat| self.regard(seat).signum() != side);
        -side * if is_last { WIN } else { 1.6 * LIFE }
    }

    fn death_among_roles(&self, killer: Option<Seat>, victim: Seat) -> f32 {
        let (view, role) = (self.view, self.view.role());
        let is_lord = |seat| view.player(seat).shown_role() == Some(Role::Lord);
        if victim == self.me {
            return -WIN;
        } else if is_lord(victim) {
            let wins = role == Role::Rebel || (role == Role::Renegade && view.living().len() == 2);
            return if wins { WIN } else { -WIN };
        } else if view.living().len() == 2 {
            return WIN;
        }
        let chance = |role| self.chance_of_role(victim, role);
        let mut value = -self.regard(victim) * LIFE;
        if matches!(role, Role::Lord | Role::Loyalist)
            && view.living_with_role(Role::Rebel) + view.living_with_role(Role::Renegade) == 1
        {
            value += (WIN - LIFE) * (1.0 - chance(Role::Loyalist)).powi(4);
        }
        if let Some(killer) = killer.filter(|&killer| killer != victim) {
            let forfeit = if is_lord(killer) { view.player(killer).card_count() } else { 0 };
            let cards = 3.0 * chance(Role::Rebel) - forfeit as f32 * chance(Role::Loyalist);
            value += self.regard(killer) * cards * CARD;
        }
        value
    }
}
