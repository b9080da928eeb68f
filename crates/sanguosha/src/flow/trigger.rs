//! Firing skills and equipment at their timing points.

use super::{Effect, Flow};
use crate::hooks::{Call, Consent, Timing};
use crate::table::Losses;
use crate::{Action, Event, Question, Seat};

impl Flow<'_> {
    /// Queues whatever `seat` has for `timing`: skills first, then equipment.
    pub(crate) fn trigger(&mut self, timing: Timing, seat: Seat, other: Option<Seat>) {
        let player = self.player(seat);
        let (digest, worn) = (player.digest(), [player.armor(), player.weapon()]);
        for kind in worn.into_iter().flatten() {
            self.trigger_one(timing, Call::new(kind, seat, other));
        }
        if digest.triggers_at(timing) {
            for &skill in digest.skills.iter().rev() {
                self.trigger_one(timing, Call::new(skill, seat, other));
            }
        }
    }

    /// Queues one ability, if it has a trigger for `timing`.
    pub(crate) fn trigger_one(&mut self, timing: Timing, call: Call) {
        let rule = call.ability.rule();
        if rule.timings >> timing as u32 & 1 == 1 {
            let second = rule.triggers[1].is_some_and(|trigger| trigger.timing == timing);
            self.push(Effect::Trigger(call, second.into()));
        }
    }

    /// A trigger's condition is tested only now, when those before it have finished.
    pub(super) fn fire(&mut self, call: Call, index: u8, answer: Option<Action>) {
        let Some(Some(trigger)) = call.ability.rule().triggers.get(usize::from(index)) else {
            return;
        };
        match answer {
            Some(Action::Accept) => {}
            Some(_) => return,
            None if !self.table.is_alive(call.seat) || !(trigger.applies)(self.table, call) => {
                return;
            }
            None if trigger.consent == Consent::Optional => {
                let question = Question::Invoke { ability: call.ability, target: call.target };
                return self.ask(call.seat, question, Effect::Trigger(call, index));
            }
            None => {}
        }
        if trigger.consent != Consent::Silent {
            self.announce(call);
        }
        (trigger.run)(self, call, None);
    }

    pub(crate) fn announce(&mut self, call: Call) {
        self.emit(Event::Invoked { seat: call.seat, ability: call.ability, target: call.target });
    }

    /// Queues what follows from the cards that `seat` has lost since this was last called.
    pub(crate) fn settle_losses(&mut self, seat: Seat) {
        let Losses { last_hand_card, equipment, armor } =
            std::mem::take(&mut self.table.players[seat].losses);
        if let Some(armor) = armor {
            self.trigger_one(Timing::Unequipped, Call::new(armor, seat, None));
        }
        for _ in 0..equipment {
            self.trigger(Timing::EquipmentLost, seat, None);
        }
        if last_hand_card {
            self.trigger(Timing::HandEmptied, seat, None);
        }
    }
}
