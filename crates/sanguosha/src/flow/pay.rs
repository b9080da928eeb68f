//! Discarding cards as a cost, one at a time. How many went is left in `Table::paid`.

use serde::{Deserialize, Serialize};

use super::{Effect, Flow};
use crate::hooks::Call;
use crate::{Ability, Action, CardSet, Question, Seat};

/// How many cards a payment takes. A player with too few gives all that they have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Cost {
    Exactly(u8),
    /// This many, or none at all.
    OrRefuse(u8),
    /// The same, as the price of an optional skill, which is announced with the first card.
    ToInvoke(u8),
    OneOrMore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Payment {
    seat: Seat,
    reason: Ability,
    target: Option<Seat>,
    cost: Cost,
}

impl Flow<'_> {
    /// Has `seat` discard some of its hand and equipment cards that are `among` these, for `then`.
    pub(crate) fn pay(&mut self, seat: Seat, cost: Cost, among: CardSet, then: Call) {
        let target = if seat == then.seat { then.target } else { Some(then.seat) };
        self.table.pickable = among;
        self.table.paid = 0;
        self.push(then);
        self.push(Effect::Pay(Payment { seat, reason: then.ability, target, cost }));
    }

    pub(crate) fn pay_from_hand(&mut self, seat: Seat, cost: Cost, then: Call) {
        self.pay(seat, cost, self.unworn(seat), then);
    }

    /// Every card but the equipment of `seat`: a public way to say "a hand card".
    pub(crate) fn unworn(&self, seat: Seat) -> CardSet {
        CardSet::ALL - self.player(seat).equipment()
    }

    pub(super) fn resolve_payment(&mut self, payment: Payment, answer: Option<Action>) {
        let Payment { seat, reason, target, cost } = payment;
        if let Some(Action::Pick(card)) = answer {
            if matches!(cost, Cost::ToInvoke(_)) && self.table.paid == 0 {
                self.announce(Call::new(reason, seat, target));
            }
            self.discard(seat, card);
            self.table.paid = self.table.paid.saturating_add(1);
        }
        let paid = self.table.paid;
        let (left, optional) = match cost {
            Cost::Exactly(count) => (count.saturating_sub(paid), false),
            Cost::OrRefuse(count) | Cost::ToInvoke(count) => {
                (count.saturating_sub(paid), paid == 0)
            }
            Cost::OneOrMore => (u8::from(paid == 0), paid > 0),
        };
        let complete = left == 0 && cost != Cost::OneOrMore;
        if complete || answer == Some(Action::Pass) || self.player(seat).card_count() == 0 {
            return self.settle_losses(seat);
        }
        self.ask(seat, Question::Pick { reason, target, left, optional }, Effect::Pay(payment));
    }
}
