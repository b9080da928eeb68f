//! Point duels, 拼点. The cards are left in `Table::pointed`.

use serde::{Deserialize, Serialize};

use super::{Effect, Flow};
use crate::hooks::Call;
use crate::{Ability, Action, Card, Event, Question, Seat, SeatSet, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PointDuel {
    reason: Ability,
    starter: Seat,
    other: Seat,
    /// The cards, once both are face up.
    shown: Option<[Card; 2]>,
}

fn is_won([first, second]: [Card; 2]) -> bool {
    first.rank().number() > second.rank().number()
}

impl Table {
    /// Whom `seat` could start a point duel with.
    pub(crate) fn point_duel_rivals(&self, seat: Seat) -> SeatSet {
        let holders = self.living_where(|player| player.hand_size > 0);
        if holders.contains(seat) { holders.without(seat) } else { SeatSet::EMPTY }
    }

    /// Whether the starter won the last point duel.
    pub(crate) fn starter_won(&self) -> bool {
        self.pointed.is_some_and(is_won)
    }
}

impl Flow<'_> {
    /// Holds a point duel between the owner of `then`, who starts it, and its other party.
    pub(crate) fn point_duel(&mut self, then: Call) {
        let (reason, starter, other) = (then.ability, then.seat, then.other());
        self.push(then);
        self.push(Effect::PointDuel(PointDuel { reason, starter, other, shown: None }));
    }

    pub(super) fn resolve_point_duel(&mut self, duel: PointDuel, answer: Option<Action>) {
        let PointDuel { reason, starter, other, shown } = duel;
        let question = Question::PointDuel { reason, starter, other };
        if let Some(cards) = shown {
            self.clear(cards.into_iter().collect());
            self.table.pointed = shown;
            return;
        }
        match (self.take_pick(), answer.and_then(Action::card)) {
            (_, None) => self.ask(starter, question, Effect::PointDuel(duel)),
            (None, Some(first)) => {
                self.pick_in_secret(starter, first);
                self.ask(other, question, Effect::PointDuel(duel));
            }
            (Some(first), Some(second)) => {
                let cards = [first, second];
                self.lay_down(starter, first);
                self.lay_down(other, second);
                self.emit(Event::PointDuel { starter, other, cards, won: is_won(cards) });
                self.push(Effect::PointDuel(PointDuel { shown: Some(cards), ..duel }));
                self.settle_losses_of(SeatSet::from(starter).with(other));
            }
        }
    }

    /// Queues what follows from losses that several players had together, in action order.
    pub(crate) fn settle_losses_of(&mut self, seats: SeatSet) {
        self.last_to_first(seats).for_each(|seat| self.settle_losses(seat));
    }
}
