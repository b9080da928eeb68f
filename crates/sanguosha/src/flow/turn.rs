//! Turns and their phases.

use super::{Effect, Flow};
use crate::hooks::Timing;
use crate::{Action, Card, Ending, Event, Phase, Question, Seat, Turn};

impl Flow<'_> {
    pub(super) fn next_turn(&mut self) {
        let (owner, lord) = (self.table.turn.seat, self.table.lord());
        if self.player(owner).silenced {
            self.lose_general_skills(owner, |_| false);
        }
        let last = self.table.resumes_after.take().unwrap_or(owner);
        let extra = self.table.extra_turn.take().filter(|&seat| self.table.is_alive(seat));
        let seat = extra.unwrap_or_else(|| self.table.next_after(last));
        if extra.is_some() {
            self.table.resumes_after = Some(last);
        } else if seat.places_after(lord) <= last.places_after(lord) {
            self.table.turn.round = self.table.turn.round.saturating_add(1);
        }
        if self.player(seat).face_down {
            self.table.resumes_after.get_or_insert(seat);
            return self.turn_over(seat);
        }
        self.begin_turn(seat, self.table.turn.round, Phase::Start);
    }

    pub(crate) fn turn_over(&mut self, seat: Seat) {
        if self.table.is_alive(seat) {
            self.table.players[seat].face_down ^= true;
            self.emit(Event::TurnedOver { seat, face_down: self.player(seat).face_down });
        }
    }

    pub(crate) fn begin_turn(&mut self, seat: Seat, round: u16, phase: Phase) {
        if self.table.turn.number >= self.table.turn_limit {
            return self.end(Ending::Stalled);
        }
        let number = self.table.turn.number + 1;
        self.table.turn = Turn::new(seat, number, round);
        self.emit(Event::TurnBegan { seat, number });
        self.push(Effect::Begin(phase));
        if phase == Phase::Start {
            self.trigger_skills(Timing::TurnBegan, seat, None);
        }
    }

    pub(super) fn begin_phase(&mut self, phase: Phase) {
        let seat = self.table.turn.seat;
        if !self.table.is_alive(seat) {
            return;
        }
        self.table.turn.phase = phase;
        let (next, timing) = match phase {
            Phase::Start => (Some(Phase::Judgement), Some(Timing::StartPhase)),
            Phase::Judgement => (Some(Phase::Draw), Some(Timing::JudgementPhase)),
            Phase::Draw => (Some(Phase::Play), Some(Timing::DrawPhase)),
            Phase::Play => (Some(Phase::Discard), None),
            Phase::Discard => (Some(Phase::End), Some(Timing::BeforeDiscardPhase)),
            Phase::End => (None, Some(Timing::EndPhase)),
        };
        if let Some(next) = next {
            self.push(Effect::Begin(next));
        } else {
            self.trigger_skills(Timing::TurnEnded, seat, None);
            self.trigger_skills(Timing::AfterEndPhase, seat, None);
        }
        if !matches!(phase, Phase::Start | Phase::End) {
            self.push(Effect::Phase(phase));
        }
        if self.table.turn.skips(phase) {
            return;
        }
        if let Some(timing) = timing {
            self.trigger_skills(timing, seat, None);
        }
        // A position can begin part of the way through the play phase.
        if phase != Phase::Play || !self.table.turn.has_acted() {
            self.trigger_skills(Timing::BeforePhase, seat, None);
        }
    }

    pub(super) fn run_phase(&mut self, phase: Phase, answer: Option<Action>) {
        let seat = self.table.turn.seat;
        if !self.table.is_alive(seat) {
            return;
        }
        if self.table.turn.skips(phase) {
            return self.emit(Event::Skipped { seat, phase });
        }
        match (phase, answer) {
            (Phase::Judgement, _) => {
                for trick in self.player(seat).delayed() {
                    self.push(Effect::Delayed(trick));
                }
            }
            (Phase::Draw, _) => self.draw(seat, self.table.turn.draws),
            (Phase::Play, None) => self.ask(seat, Question::Play, Effect::Phase(phase)),
            (Phase::Play, Some(Action::Pass)) | (Phase::Start | Phase::End, _) => {}
            (Phase::Play, Some(action)) => {
                self.push(Effect::Phase(phase));
                self.play(seat, action);
            }
            (Phase::Discard, _) => self.discard_excess(seat, answer.and_then(Action::card)),
        }
    }

    fn discard_excess(&mut self, seat: Seat, picked: Option<Card>) {
        if let Some(card) = picked {
            self.discard(seat, card);
            self.table.turn.discarded.insert(card);
        }
        match self.player(seat).hand_size().saturating_sub(self.table.hand_limit(seat)) as u8 {
            0 if picked.is_none() => {}
            0 => {
                self.trigger_all(Timing::DiscardsMade, Some(seat));
                self.settle_losses(seat);
            }
            left => self.ask(seat, Question::Discard { left }, Effect::Phase(Phase::Discard)),
        }
    }
}
