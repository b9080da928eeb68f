//! Judgements, and the delayed tricks that call for them.

use super::{Effect, Flow};
use crate::hooks::{Call, Timing};
use crate::{Card, CardKind, Delayed, Event, Judgement, Played};

impl Flow<'_> {
    /// Makes the owner of `then` judge for its ability, and then goes on with it.
    pub(crate) fn judge(&mut self, then: Call) {
        let Some(card) = self.take_top(1).first() else { return };
        let judgement = Judgement { seat: then.seat, reason: then.ability, card };
        self.table.in_play.insert(card);
        self.emit(Event::Flipped { judgement });
        self.push(then);
        self.push(Effect::Judging(judgement));
        // Queued from the last in action order to the first.
        let (first, living) = (self.table.turn.seat, self.table.living);
        let before = living.filter(|seat| seat < first);
        for seat in before.iter().rev().chain((living - before).iter().rev()) {
            self.trigger(Timing::Judging, seat, Some(judgement.seat));
        }
    }

    /// The card of the judgement just made for `call`, if it takes effect.
    pub(crate) fn judged_hit(&self, call: Call) -> Option<Card> {
        self.table.judged.filter(|&card| call.ability.judgement_hits().contains(card))
    }

    pub(super) fn fix_judgement(&mut self, judgement: Judgement) {
        self.emit(Event::Judged { judgement });
        self.push(Effect::Judged(judgement));
        self.trigger(Timing::Judged, judgement.seat, None);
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
        let Played { user: holder, kind, cards: [card, _] } = trick;
        match card {
            Some(card) if kind == CardKind::Lightning && self.table.in_play.remove(card) => {
                let free = self.table.living_where(|player| !player.has_delayed(kind));
                let to = free.without(holder).first_from(holder).unwrap_or(holder);
                self.table.players[to].add_delayed(Delayed { kind, card });
                self.emit(Event::Moved { card, to });
            }
            _ => self.clear(trick.cards()),
        }
    }
}
