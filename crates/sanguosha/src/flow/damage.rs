//! Damage, its spread along chains, and recovery.

use serde::{Deserialize, Serialize};

use super::{Effect, Flow};
use crate::hooks::Timing;
use crate::{Damage, Event, Nature, Seat, SeatSet, is_default};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
enum Stage {
    Deal,
    Take,
    Subtract,
    React,
    /// The victim of redirected damage draws.
    Console,
    Done,
}

/// Damage on its way through the steps of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hurt {
    pub(crate) damage: Damage,
    pub(crate) ignores_armor: bool,
    /// Whether the victim was within distance 1 of the source, for a source with a skill to ask.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) was_near: bool,
    stage: Stage,
}

impl Hurt {
    pub(crate) fn add_one(&mut self) {
        self.damage.amount = self.damage.amount.saturating_add(1);
    }

    pub(crate) fn prevent(&mut self) {
        self.stage = Stage::Done;
    }

    /// Sends the damage to `victim`, who takes it from the victim's side on.
    pub(crate) fn redirect(&mut self, victim: Seat) {
        self.damage = Damage { victim, redirected: true, ..self.damage };
        (self.stage, self.ignores_armor) = (Stage::Take, false);
    }

    /// Whether the armor whose trigger is firing still stands in its way.
    pub(crate) fn meets_armor(&self) -> bool {
        !self.ignores_armor && self.stage == Stage::Subtract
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
        self.push(Effect::Hurt(Hurt { damage, ignores_armor, was_near: false, stage }));
    }

    pub(super) fn resolve_hurt(&mut self, mut hurt: Hurt) {
        hurt.damage.source = hurt.damage.source.filter(|&source| self.table.is_alive(source));
        let Damage { source, victim, .. } = hurt.damage;
        if !self.table.is_alive(victim) && hurt.stage != Stage::React {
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
            Stage::React => self.react(hurt),
            Stage::Console => self.draw(victim, self.player(victim).missing_hp()),
            Stage::Done => {}
        }
    }

    /// The source's skills, and then everybody's in action order if the victim lives.
    fn react(&mut self, hurt: Hurt) {
        let Damage { source, victim, amount, redirected, .. } = hurt.damage;
        self.push(hurt.then(if redirected { Stage::Console } else { Stage::Done }));
        if self.table.is_alive(victim) {
            for seat in self.last_to_first(self.listeners(Timing::AnyDamaged).with(victim)) {
                self.trigger_skills(Timing::AnyDamaged, seat, Some(victim));
                if seat == victim {
                    for _ in 0..amount {
                        self.trigger_skills(Timing::DamagedByPoint, victim, None);
                    }
                    self.trigger_skills(Timing::Damaged, victim, source);
                }
            }
        }
        if let Some(source) = source {
            self.trigger_all(Timing::AnyDealt, Some(source));
            self.trigger_skills(Timing::Dealt, source, Some(victim));
        }
    }

    fn subtract(&mut self, mut hurt: Hurt) {
        let damage = hurt.damage;
        hurt.was_near = damage.source.is_some_and(|source| {
            self.player(source).skills.triggers_at(Timing::Dealt)
                && self.table.distance(source, damage.victim) <= 1
        });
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
            let first = self.table.turn.seat;
            let ahead = seats.filter(|seat| seat.places_after(first) > victim.places_after(first));
            self.push(Effect::Spread(damage, ahead));
            self.deal_damage(Damage { victim, spread: true, redirected: false, ..damage });
        }
    }

    pub(crate) fn set_chained(&mut self, seat: Seat, chained: bool) {
        self.table.players[seat].chained = chained;
        self.emit(Event::Chained { seat, chained });
    }

    /// Raises or lowers the maximum HP by one. At 0 the player dies at once.
    pub(crate) fn change_max_hp(&mut self, seat: Seat, change: i8) {
        let player = &mut self.table.players[seat];
        player.max_hp = player.max_hp.saturating_add(change);
        player.hp = player.hp.min(player.max_hp);
        let (max_hp, hp) = (player.max_hp, player.hp);
        self.emit(Event::MaxHpChanged { seat, max_hp, hp });
        if max_hp <= 0 {
            self.die(seat, None);
        }
    }

    pub(crate) fn lose_hp(&mut self, seat: Seat) {
        if !self.table.is_alive(seat) {
            return;
        }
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
            self.trigger_skills(Timing::Recovered, seat, None);
        }
    }
}
