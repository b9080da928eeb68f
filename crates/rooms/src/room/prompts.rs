//! Sanguosha's prompts: moves in the making, the questions that people are spared, and waits that
//! tell nothing.
//!
//! Among friends, a call for a 无懈可击 or a 桃 stays open for a fixed time, whoever holds what. Only
//! using the card ends it sooner. When the time is up, the room passes for everybody.

use std::time::Duration;

use paiju::Skill;
use serde_json::Value;
use web_time::Instant;

use super::messages::Answer;
use super::{Room, Venue};
use crate::refusal::Refusal;
use crate::sgs::{Habits, HostedGame};

/// The longest wait before a move that is made by habit. It lets the person see why.
const SHORT_PAUSE: Duration = Duration::from_millis(600);

impl<V: Venue> Room<V> {
    fn hosted(&self) -> Option<&HostedGame> {
        HostedGame::of(self.table()?)
    }

    /// What could follow the steps in `choice`. Nothing is played, and nobody else hears of it.
    pub(super) fn draft(&self, seat: usize, choice: &Value) -> Result<Answer, Refusal> {
        let (round, step) = self.ticket(seat)?;
        let game = self.hosted().ok_or_else(|| {
            refusal!(
                WrongPhase,
                "only Sanguosha has moves of several steps",
                "只有三国杀的一步可以分几次选"
            )
        })?;
        Ok(Answer::Draft { round, step, legal: game.follow_up(seat, choice)? })
    }

    pub(super) fn set_habits(&mut self, seat: usize, habits: Habits) {
        if self.places[seat].habits != habits {
            (self.places[seat].habits, self.places[seat].thinking) = (habits, None);
            self.show_one(seat);
        }
    }

    /// How long the question at hand stays open, if its time is fixed.
    pub(super) fn secret_wait(&self) -> Option<Duration> {
        self.hosted()?.secret_wait().filter(|_| self.has_company())
    }

    /// Whether `choice` is a pass that must wait until the time is up.
    pub(super) fn is_held_back(&self, choice: &Value) -> bool {
        self.secret_wait().is_some() && *choice == HostedGame::pass()
    }

    /// The move that will be made for the person in `seat` if they make none, and when.
    pub(super) fn unasked(&self, seat: usize) -> Option<(Value, Instant)> {
        let time_up = self.secret_wait().map(|wait| (HostedGame::pass(), self.asked_at + wait));
        let pause = self.saved.setup.pause(self.table()?, Skill::default()).min(SHORT_PAUSE);
        self.habit(seat).map(|choice| (choice, self.asked_at + pause)).or(time_up)
    }

    fn habit(&self, seat: usize) -> Option<Value> {
        self.hosted()?.unasked(seat, &self.places[seat].habits, self.has_company())
    }

    /// Whether the person in `seat` is not to be troubled with the question at hand.
    pub(super) fn is_spared(&self, seat: usize) -> bool {
        let is_idle = |game: &HostedGame| self.secret_wait().is_some() && !game.has_choice(seat);
        self.habit(seat).is_some() || self.hosted().is_some_and(is_idle)
    }

    /// The seats that may move, as far as `seat` or else a watcher may know.
    pub(super) fn turn_shown_to(&self, seat: Option<usize>) -> Vec<usize> {
        let is_secret = self.hosted().is_some_and(|game| game.secret_wait().is_some());
        let mut turn = self.turn();
        turn.retain(|&other| if Some(other) == seat { !self.is_spared(other) } else { !is_secret });
        turn
    }
}
