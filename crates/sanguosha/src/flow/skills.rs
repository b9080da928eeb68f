//! Gaining and losing skills.

use super::Flow;
use crate::hooks::{Call, Timing};
use crate::{Event, Seat, Skill};

impl Flow<'_> {
    pub(crate) fn gain_skill(&mut self, seat: Seat, skill: Skill) {
        if self.table.is_alive(seat) {
            self.table.players[seat].skills.insert(skill);
            self.emit(Event::SkillGained { seat, skill });
        }
    }

    /// Gains a skill in the start phase, in which it can still be used.
    pub(crate) fn awaken(&mut self, seat: Seat, skill: Skill) {
        self.gain_skill(seat, skill);
        self.trigger_one(Timing::StartPhase, Call::new(skill, seat, None));
    }

    /// Takes a skill away, with the cards that it set aside and the life that they held up.
    pub(super) fn lose_skill(&mut self, seat: Seat, skill: Skill) {
        self.table.players[seat].skills.remove(skill);
        self.emit(Event::SkillLost { seat, skill });
        if skill.rule().sets_aside {
            for card in self.player(seat).set_aside {
                self.discard(seat, card);
            }
            self.check_dying(seat, None);
        }
    }

    /// Takes away all the general's skills for good. One that is at work lasts out the turn.
    pub(crate) fn silence(&mut self, seat: Seat) {
        let turn = self.table.turn;
        self.table.players[seat].silenced = true;
        self.drop_forms(seat);
        self.lose_general_skills(seat, |skill| {
            turn.seat == seat && skill.rule().lingers.is_some_and(|lingers| lingers(&turn))
        });
    }

    pub(super) fn lose_general_skills(&mut self, seat: Seat, spared: impl Fn(Skill) -> bool) {
        for skill in self.player(seat).skills() {
            if !skill.is_of_a_mode() && !spared(skill) {
                self.lose_skill(seat, skill);
            }
        }
    }
}
