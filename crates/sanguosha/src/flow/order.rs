//! A player with two skills at one moment picks their order.
//!
//! Their triggers lie together on top of the stack, in the usual order, and stay there while the
//! player is asked.

use super::{Effect, Flow};
use crate::hooks::{Call, Trigger};
use crate::{Ability, Action, Question, Table};

/// The trigger that `effect` stands for, if it is a skill's.
fn of_a_skill(effect: &Effect) -> Option<(Call, Trigger)> {
    let &Effect::Trigger(call @ Call { ability: Ability::Skill(_), .. }, index) = effect else {
        return None;
    };
    Some((call, call.trigger(index)?))
}

impl Table {
    /// The skills that wait at the same moment as the next one and could fire now, from the next
    /// one on, each with its place in the stack. One that fires for each point is there each time.
    pub(crate) fn waiting_skills(&self) -> impl Iterator<Item = (usize, Ability)> {
        let effects = self.stack.iter().enumerate().rev().skip_while(|it| *it.1 == Effect::Order);
        let triggers = effects.map_while(|(place, effect)| Some((place, of_a_skill(effect)?)));
        let moment = |(call, trigger): (Call, Trigger)| (call.seat, trigger.timing.moment());
        let next = triggers.clone().next().map(|(_, first)| moment(first));
        let together = triggers.take_while(move |&(_, other)| Some(moment(other)) == next);
        together.filter_map(|(place, (call, trigger))| {
            self.may_fire(call, trigger).then_some((place, call.ability))
        })
    }
}

impl Flow<'_> {
    /// Asks which skill goes first if the trigger that is due has a rival, and says whether it has.
    pub(super) fn asks_order(&mut self, call: Call, index: u8) -> bool {
        if !matches!(self.table.stack.last(), Some(Effect::Trigger(..))) {
            return false;
        }
        // It has just come off the stack, so there is room.
        self.push(Effect::Trigger(call, index));
        let has_rival = self.table.waiting_skills().any(|(_, other)| other != call.ability);
        if has_rival && self.table.is_alive(call.seat) {
            self.ask(call.seat, Question::Order, Effect::Order);
            return true;
        }
        self.table.stack.pop();
        false
    }

    /// Naming a skill is also saying yes to it.
    pub(super) fn resolve_order(&mut self, answer: Option<Action>) {
        let named = match answer {
            Some(Action::Invoke { ability, .. }) => Some(ability),
            _ => None,
        };
        let first = self.table.waiting_skills().find(|it| named.is_none_or(|named| named == it.1));
        if let Some(Effect::Trigger(call, index)) = first.map(|it| self.table.stack.remove(it.0)) {
            match named {
                Some(_) => self.fire(call, index, Some(Action::Accept)),
                None => self.offer(call, index),
            }
        }
    }
}
