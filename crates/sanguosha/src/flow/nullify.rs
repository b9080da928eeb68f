//! Chains of 无懈可击.

use serde::{Deserialize, Serialize};

use super::{Effect, Flow};
use crate::hooks::{Call, Intent, Timing};
use crate::{Action, CardKind, Event, Played, Question, Seat, SeatSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Chain {
    trick: Played,
    target: Seat,
    stands: bool,
    /// Who has not passed in this round.
    waiting: SeatSet,
}

impl Flow<'_> {
    /// Lets everybody answer `trick`, which then affects `target` unless it has been cancelled.
    pub(super) fn open_chain(&mut self, trick: Played, target: Seat) {
        self.resolve_chain(Chain { trick, target, stands: true, waiting: self.table.living }, None);
    }

    pub(super) fn resolve_chain(&mut self, mut chain: Chain, mut answer: Option<Action>) {
        let Chain { trick, target, stands, .. } = chain;
        while let Some(seat) = self.table.first_to_act(chain.waiting) {
            match answer.take() {
                Some(Action::Use { card, kind, .. }) => {
                    let card = self.spend(seat, card, kind);
                    return self.add_to_chain(chain, card);
                }
                Some(Action::Claim { kind, .. }) => {
                    self.push(Effect::Nullify(chain));
                    return self.bluff(seat, kind, None);
                }
                Some(_)
                    if seat == target
                        && stands
                        && self.table.intent(trick.kind, target) == Intent::Hostile =>
                {
                    self.table.players[seat].decline(CardKind::Nullification);
                }
                None if self.table.might_hold(seat, CardKind::Nullification) => {
                    return self.ask(
                        seat,
                        Question::Nullify { trick, target, stands },
                        Effect::Nullify(chain),
                    );
                }
                _ => {}
            }
            chain.waiting = chain.waiting.without(seat);
        }
        self.clear(CardKind::Nullification.cards() - trick.cards());
        if stands {
            // A challenge to 蛊惑 can have cost the target's life.
            if self.table.is_alive(target) {
                self.push(Call::new(trick.kind, trick.user, Some(target)));
            }
        } else {
            self.emit(Event::Nullified { kind: trick.kind, target });
        }
    }

    pub(super) fn add_to_chain(&mut self, chain: Chain, card: Played) {
        let intent = match (self.table.intent(chain.trick.kind, chain.target), chain.stands) {
            (Intent::Hostile, true) | (Intent::Friendly, false) => Intent::Friendly,
            (Intent::Hostile, false) | (Intent::Friendly, true) => Intent::Hostile,
            (Intent::Unclear, _) => Intent::Unclear,
        };
        self.table.tally(card.user, chain.target, intent);
        self.emit(Event::Used { card, targets: SeatSet::EMPTY, victim: None });
        let waiting = self.table.living;
        self.push(Effect::Nullify(Chain { stands: !chain.stands, waiting, ..chain }));
        // Real ones stay on the table until the chain is over.
        if card.cards[0].is_some_and(|card| card.kind() != CardKind::Nullification) {
            self.push(Effect::Clear(card));
        }
        self.trigger(Timing::TrickUsed, card.user, None);
        self.settle_losses(card.user);
    }
}
