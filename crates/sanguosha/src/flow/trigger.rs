//! Firing skills and equipment at their timing points.

use super::{Effect, Flow};
use crate::hooks::{Call, Consent, Timing, Trigger};
use crate::table::Losses;
use crate::{Ability, Action, Event, Question, Seat, SeatSet, Table};

impl Table {
    /// Whether the owner of `call` is still there, still has it to use, and has a use for it.
    #[inline]
    pub(super) fn may_fire(&self, call: Call, trigger: Trigger) -> bool {
        let owner = self.player(call.seat);
        let has_it = match call.ability {
            Ability::Skill(skill) => owner.has(skill) && !owner.has_spent(skill),
            Ability::Card(_) => true,
        };
        has_it
            && (self.is_alive(call.seat) || trigger.timing == Timing::Killed)
            && (trigger.applies)(self, call)
    }
}

impl Flow<'_> {
    /// Queues whatever `seat` has for `timing`: skills first, then equipment.
    pub(crate) fn trigger(&mut self, timing: Timing, seat: Seat, other: Option<Seat>) {
        let player = self.player(seat);
        let worn = [player.armor(), player.weapon()];
        for kind in worn.into_iter().flatten() {
            self.trigger_one(timing, Call::new(kind, seat, other));
        }
        self.trigger_skills(timing, seat, other);
    }

    /// The same, for a timing that no equipment has.
    #[inline]
    pub(crate) fn trigger_skills(&mut self, timing: Timing, seat: Seat, other: Option<Seat>) {
        if self.player(seat).skills.triggers_at(timing) {
            for skill in self.player(seat).skills().rev() {
                self.trigger_one(timing, Call::new(skill, seat, other));
            }
        }
    }

    /// Queues every living player's skills for `timing`, to fire in action order.
    #[inline]
    pub(crate) fn trigger_all(&mut self, timing: Timing, other: Option<Seat>) {
        for seat in self.last_to_first(self.listeners(timing)) {
            self.trigger_skills(timing, seat, other);
        }
    }

    /// The living players with a skill for `timing`.
    #[inline]
    pub(super) fn listeners(&self, timing: Timing) -> SeatSet {
        self.table.living_where(|player| player.skills.triggers_at(timing))
    }

    /// `seats` against action order, which is the order to queue things for them in.
    #[inline]
    pub(super) fn last_to_first(&self, seats: SeatSet) -> impl Iterator<Item = Seat> + use<> {
        let before = seats & SeatSet::below(self.table.turn.seat.index());
        before.iter().rev().chain((seats - before).iter().rev())
    }

    /// Queues one ability, if it has a trigger for `timing`.
    pub(crate) fn trigger_one(&mut self, timing: Timing, call: Call) {
        let rule = call.ability.rule();
        if rule.timings >> timing as u32 & 1 == 1 {
            let index = rule.triggers.iter().flatten().position(|trigger| trigger.timing == timing);
            self.push(Effect::Trigger(call, index.unwrap_or_default() as u8));
        }
    }

    /// A trigger's condition is tested only now, when those before it have finished.
    pub(super) fn fire(&mut self, call: Call, index: u8, answer: Option<Action>) {
        let Some(trigger) = call.trigger(index) else { return };
        match answer {
            Some(Action::Accept) => {
                if trigger.consent != Consent::Silent {
                    self.announce(call);
                }
                self.count_use(call);
                (trigger.run)(self, call, None);
            }
            None if self.table.may_fire(call, trigger) && !self.asks_order(call, index) => {
                self.offer(call, index);
            }
            _ => {}
        }
    }

    /// Fires a trigger that can fire, once its owner has agreed if it is optional.
    pub(super) fn offer(&mut self, call: Call, index: u8) {
        if call.trigger(index).is_some_and(|trigger| trigger.consent == Consent::Optional) {
            let question = Question::Invoke { ability: call.ability, target: call.target };
            self.ask(call.seat, question, Effect::Trigger(call, index));
        } else {
            self.fire(call, index, Some(Action::Accept));
        }
    }

    /// Marks a skill that works once in a game as spent.
    pub(super) fn count_use(&mut self, call: Call) {
        if let Ability::Skill(skill) = call.ability
            && skill.is_once_a_game()
        {
            self.table.players[call.seat].spend(skill);
        }
    }

    pub(crate) fn announce(&mut self, call: Call) {
        self.emit(Event::Invoked { seat: call.seat, ability: call.ability, target: call.target });
    }

    /// Queues what follows from the cards that `seat` has lost since this was last called.
    pub(crate) fn settle_losses(&mut self, seat: Seat) {
        let Losses { last_hand_card, equipment, armor, out_of_turn } =
            std::mem::take(&mut self.table.players[seat].losses);
        if let Some(armor) = armor {
            self.trigger_one(Timing::Unequipped, Call::new(armor, seat, None));
        }
        for _ in 0..equipment {
            self.trigger(Timing::EquipmentLost, seat, None);
        }
        if out_of_turn {
            self.trigger_skills(Timing::CardsLostOutOfTurn, seat, None);
        }
        if last_hand_card {
            self.trigger(Timing::HandEmptied, seat, None);
        }
    }
}
