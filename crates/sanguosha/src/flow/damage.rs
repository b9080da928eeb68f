//! Damage, its spread along chains, and recovery.

use serde::{Deserialize, Serialize};

use super::{Effect, Flow};
use crate::hooks::Timing;
use crate::{Damage, Event, Nature, Seat, SeatSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
enum Stage {
    Deal,
    Take,
    Subtract,
    React,
    Done,
}

/// Damage on its way through the steps of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hurt {
    pub(crate) damage: Damage,
    pub(crate) ignores_armor: bool,
    stage: Stage,
}

impl Hurt {
    pub(crate) fn add_one(&mut self) {
        self.damage.amount = self.damage.amount.saturating_add(1);
    }

    pub(crate) fn prevent(&mut self) {
        self.stage = Stage::Done;
    }

    fn then(self, stage: Stage) -> Effect {
        Effect::Hurt(Hurt { stage, ..self })
    }
}

impl Flow<'_> {
    pub(crate) fn deal_damage(&mut self, damage: Damage) {
        self.hurt(damage, false);
    }

    pub(super) fn hurt(&mut self, damage: Damage, ignores_armor: bool) {
        let stage = if damage.spread { Stage::Take } else { Stage::Deal };
        self.push(Effect::Hurt(Hurt { damage, ignores_armor, stage }));
    }

    pub(super) fn resolve_hurt(&mut self, mut hurt: Hurt) {
        hurt.damage.source = hurt.damage.source.filter(|&source| self.table.is_alive(source));
        let Damage { source, victim, amount, .. } = hurt.damage;
        if !self.table.is_alive(victim) {
            return;
        }
        match hurt.stage {
            Stage::Deal => {
                self.push(hurt.then(Stage::Take));
                if let Some(source) = source {
                    self.trigger(Timing::Dealing, source, Some(victim));
                }
            }
            Stage::Take => {
                self.push(hurt.then(Stage::Subtract));
                self.trigger(Timing::Taking, victim, None);
            }
            Stage::Subtract => self.subtract(hurt),
            Stage::React => {
                self.push(hurt.then(Stage::Done));
                for _ in 0..amount {
                    self.trigger(Timing::DamagedByPoint, victim, None);
                }
                self.trigger(Timing::Damaged, victim, source);
            }
            Stage::Done => {}
        }
    }

    fn subtract(&mut self, hurt: Hurt) {
        let damage = hurt.damage;
        let player = &mut self.table.players[damage.victim];
        player.hp = player.hp.saturating_sub_unsigned(damage.amount);
        let (hp, conducts) = (player.hp, player.chained && damage.nature != Nature::Normal);
        self.emit(Event::Damaged { damage, hp });
        if conducts {
            self.set_chained(damage.victim, false);
            if !damage.spread {
                self.push(Effect::Spread(damage, self.table.others(damage.victim)));
            }
        }
        self.push(hurt.then(Stage::React));
        self.check_dying(damage.victim, damage.source);
    }

    pub(super) fn spread(&mut self, damage: Damage, seats: SeatSet) {
        let chained = seats & self.table.living_where(|player| player.chained);
        if let Some(victim) = self.table.first_to_act(chained) {
            self.push(Effect::Spread(damage, seats.without(victim)));
            self.deal_damage(Damage { victim, spread: true, ..damage });
        }
    }

    pub(crate) fn set_chained(&mut self, seat: Seat, chained: bool) {
        self.table.players[seat].chained = chained;
        self.emit(Event::Chained { seat, chained });
    }

    pub(crate) fn lose_hp(&mut self, seat: Seat) {
        let player = &mut self.table.players[seat];
        player.hp = player.hp.saturating_sub(1);
        self.emit(Event::LostHp { seat, hp: self.player(seat).hp });
        self.check_dying(seat, None);
    }

    /// Restores 1 HP, if any is missing.
    pub(crate) fn recover(&mut self, seat: Seat) {
        if self.table.is_alive(seat) && self.player(seat).is_wounded() {
            self.table.players[seat].hp += 1;
            self.emit(Event::Recovered { seat, hp: self.player(seat).hp });
        }
    }
}
