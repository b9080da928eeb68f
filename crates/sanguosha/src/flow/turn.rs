//! Turns and their phases.

use super::{Effect, Flow};
use crate::hooks::Timing;
use crate::{Action, Card, Ending, Event, Phase, Question, Seat, Turn};

impl Flow<'_> {
    pub(super) fn next_turn(&mut self) {
        let (last, lord) = (self.table.turn, self.table.lord());
        let seat = self.table.next_after(last.seat);
        self.begin_turn(seat, last.round.saturating_add((seat == lord).into()), Phase::Start);
    }

    pub(crate) fn begin_turn(&mut self, seat: Seat, round: u16, phase: Phase) {
        if self.table.turn.number >= self.table.turn_limit {
            return self.end(Ending::Stalled);
        }
        let number = self.table.turn.number + 1;
        self.table.turn = Turn::new(seat, number, round);
        self.emit(Event::TurnBegan { seat, number });
        self.push(Effect::Begin(phase));
    }

    pub(super) fn begin_phase(&mut self, phase: Phase) {
        let seat = self.table.turn.seat;
        if !self.table.is_alive(seat) {
            return;
        }
        self.table.turn.phase = phase;
        let (next, timing) = match phase {
            Phase::Start => (Some(Phase::Judgement), Some(Timing::StartPhase)),
            Phase::Judgement => (Some(Phase::Draw), None),
            Phase::Draw => (Some(Phase::Play), Some(Timing::DrawPhase)),
            Phase::Play => (Some(Phase::Discard), None),
            Phase::Discard => (Some(Phase::End), Some(Timing::BeforeDiscardPhase)),
            Phase::End => (None, Some(Timing::EndPhase)),
        };
        if let Some(next) = next {
            self.push(Effect::Begin(next));
        }
        if !matches!(phase, Phase::Start | Phase::End) {
            self.push(Effect::Phase(phase));
        }
        if let Some(timing) = timing.filter(|_| !self.table.turn.skips(phase)) {
            self.trigger(timing, seat, None);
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
        }
        let player = self.player(seat);
        match player.hand_size.saturating_sub(player.hp.max(0).unsigned_abs()) {
            0 => self.settle_losses(seat),
            left => self.ask(seat, Question::Discard { left }, Effect::Phase(Phase::Discard)),
        }
    }
}
