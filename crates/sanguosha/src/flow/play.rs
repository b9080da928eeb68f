//! The actions of the play phase.

use super::{Effect, Flow, Use};
use crate::hooks::{Call, Intent, Limit, Passive};
use crate::{Ability, Action, Card, CardKind, Category, Delayed, Event, Played, Seat, SeatSet};

impl Flow<'_> {
    pub(super) fn play(&mut self, seat: Seat, action: Action) {
        if let Action::Invoke { ability, target: Some(target) } = action
            && ability.rule().supplies.is_some()
        {
            self.push(Effect::SlashSupplied(target));
            return self.call_for_card(Call::new(ability, seat, Some(target)));
        }
        self.table.turn.unanswered = SeatSet::EMPTY;
        match action {
            Action::Use { card, kind, target } => self.use_card(seat, card, kind, target),
            Action::Recast(card) => self.recast(seat, card),
            Action::Invoke { ability: Ability::Skill(skill), target } => {
                if skill.rule().limit == Limit::OnceAPhase {
                    self.table.turn.mark_used(skill);
                }
                let call = Call::new(skill, seat, target);
                self.table.tally(seat, call.other(), skill.rule().intent);
                self.invoke(call);
            }
            Action::Claim { kind, target } => self.bluff(seat, kind, target),
            _ => {}
        }
    }

    /// Starts a skill that its owner has chosen to use.
    pub(super) fn invoke(&mut self, call: Call) {
        self.count_use(call);
        self.announce(call);
        self.push(call);
    }

    fn use_card(&mut self, seat: Seat, card: Card, kind: CardKind, target: Option<Seat>) {
        let targets = target.map_or_else(|| self.table.targets_of(seat, card, kind), SeatSet::from);
        let played = self.spend(seat, card, kind);
        self.use_played(played, target, targets);
    }

    /// Uses a card that is on the table, on `targets`. `target` is the one that was chosen, if any.
    pub(crate) fn use_played(&mut self, played: Played, target: Option<Seat>, targets: SeatSet) {
        let Played { user: seat, kind, cards: [Some(card), _], .. } = played else { return };
        let target = target.unwrap_or(seat);
        self.table.tally(seat, target, self.table.intent(kind, target));
        match kind.category() {
            Category::Basic if kind.is_slash() => self.counted_slash(played, target),
            Category::Basic | Category::Trick => self.push(Effect::Use(Use::new(played, targets))),
            category => {
                self.emit(Event::Used { card: played, targets, victim: None });
                self.place(card, kind, category, target);
                self.settle_losses(seat);
            }
        }
    }

    /// Puts equipment or a delayed trick from the table in front of `seat`.
    fn place(&mut self, card: Card, kind: CardKind, category: Category, seat: Seat) {
        if !self.table.in_play.remove(card) {
            return;
        }
        let Some(slot) = category.slot() else {
            return self.table.players[seat].add_delayed(Delayed { kind, card });
        };
        if let Some(old) = self.player(seat).equipment[slot] {
            self.discard(seat, old);
        }
        self.table.players[seat].equipment[slot] = Some(card);
    }

    fn recast(&mut self, seat: Seat, card: Card) {
        self.spend(seat, card, CardKind::IronChain);
        self.clear(card.into());
        self.emit(Event::Recast { seat, card });
        // Called with no target, the card's rule draws, after whatever the loss triggers.
        self.push(Call::new(CardKind::IronChain, seat, None));
        self.settle_losses(seat);
    }

    pub(super) fn slash_supplied(&mut self, target: Seat) {
        match self.table.supplied.take() {
            Some(card) => {
                self.table.turn.unanswered = SeatSet::EMPTY;
                self.table.tally(card.user, target, Intent::Hostile);
                self.counted_slash(card, target);
            }
            None => self.table.turn.unanswered = self.table.turn.unanswered.with(target),
        }
    }

    fn counted_slash(&mut self, card: Played, target: Seat) {
        if self.table.turn.slashes > 0
            && let Some(ability) = self.player(card.user).source_of(Passive::UnlimitedSlashes)
        {
            self.announce(Call::new(ability, card.user, None));
        }
        self.table.turn.slashes = self.table.turn.slashes.saturating_add(1);
        self.slash(card, target);
    }
}
