//! Judgements, and the delayed tricks that call for them.

use super::{Effect, Flow};
use crate::hooks::{Call, Passive, Timing};
use crate::{Action, Card, CardKind, Delayed, Event, Judgement, Played, Question, Seat, SeatSet};

impl Flow<'_> {
    /// Makes the owner of `then` judge for its ability, and then goes on with it.
    pub(crate) fn judge(&mut self, then: Call) {
        self.judge_by(then.seat, then);
    }

    /// The same, but it is `seat` who judges.
    pub(crate) fn judge_by(&mut self, seat: Seat, then: Call) {
        let Some(card) = self.take_top(1).first() else { return };
        let judgement = self.judgement_of(seat, then, card);
        self.table.in_play.insert(card);
        self.emit(Event::Flipped { judgement });
        self.push(then);
        self.push(Effect::Judging(judgement));
        self.trigger_all(Timing::Judging, Some(seat));
    }

    fn judgement_of(&self, seat: Seat, call: Call, card: Card) -> Judgement {
        let blushes = self.player(seat).gives(Passive::SpadesAreHearts);
        Judgement { seat, reason: call.ability, card, blushes }
    }

    /// The judgement that `seat` has just made for `call`.
    pub(crate) fn judged(&self, seat: Seat, call: Call) -> Option<Judgement> {
        self.table.judged.map(|card| self.judgement_of(seat, call, card))
    }

    /// The card of the judgement that the owner of `call` has just made, if it takes effect.
    pub(crate) fn judged_hit(&self, call: Call) -> Option<Card> {
        self.judged(call.seat, call).filter(|judged| judged.hits()).map(|judged| judged.card)
    }

    /// One step of 鬼才 or 鬼道. Once the card is replaced, it returns the old one, still on the table.
    pub(crate) fn retry_judgement(&mut self, call: Call, answer: Option<Action>) -> Option<Card> {
        let old = self.table.judgement()?;
        if answer.is_none() {
            self.ask(call.seat, Question::Retrial(old), call);
        }
        let card = answer?.card()?;
        self.announce(call);
        self.lay_down(call.seat, card);
        self.table.change_judgement(|judgement| judgement.card = card);
        self.emit(Event::Replaced { seat: call.seat, judgement: Judgement { card, ..old } });
        self.settle_losses(call.seat);
        Some(old.card)
    }

    pub(super) fn fix_judgement(&mut self, judgement: Judgement) {
        self.emit(Event::Judged { judgement });
        self.push(Effect::Judged(judgement));
        self.trigger_all(Timing::AnyJudged, Some(judgement.seat));
        self.trigger_skills(Timing::Judged, judgement.seat, None);
    }

    pub(super) fn finish_judgement(&mut self, judgement: Judgement) {
        self.clear(judgement.card.into());
        self.table.judged = Some(judgement.card);
    }

    pub(super) fn resolve_delayed(&mut self, Delayed { kind, card }: Delayed) {
        let holder = self.table.turn.seat;
        if self.table.players[holder].remove_delayed(card) {
            self.table.in_play.insert(card);
            let trick = Played::new(holder, kind, Some(card));
            self.push(Effect::DelayedDone(trick));
            self.open_chain(trick, holder);
        }
    }

    /// A 闪电 that is still on the table has not struck, and moves on. Any other is discarded.
    pub(super) fn finish_delayed(&mut self, trick: Played) {
        let Played { user: holder, kind, cards: [card, _], .. } = trick;
        match card {
            Some(card) if kind == CardKind::Lightning && self.table.in_play.remove(card) => {
                let free = self.table.living_where(|player| !player.has_delayed(kind));
                let safe = if card.is_red() { SeatSet::EMPTY } else { self.table.veiled() };
                let to = (free - safe).without(holder).first_from(holder).unwrap_or(holder);
                if self.table.is_alive(to) {
                    self.table.players[to].add_delayed(Delayed { kind, card });
                    self.emit(Event::Moved { card, to });
                } else {
                    self.table.discards.insert(card);
                }
            }
            _ => self.clear(trick.cards()),
        }
    }
}
