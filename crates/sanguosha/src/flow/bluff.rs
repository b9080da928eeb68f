//! 蛊惑: a card is claimed, challenged and shown.
//!
//! The effect that wanted the card waits underneath. It is handed a card that counts, and after
//! one that does not it simply asks again. All targets are named before the challenges, so when a
//! card that counts asks for its further ones, `Flow::named` answers.

use deck::Suit;
use serde::{Deserialize, Serialize};

use super::{Effect, Flow};
use crate::hooks::Passive;
use crate::{Action, Card, CardKind, Event, Question, Seat, SeatSet, Skill, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bluff {
    seat: Seat,
    pub(crate) kind: CardKind,
    target: Option<Seat>,
    /// The further targets, or the victim of 借刀杀人.
    pub(crate) others: SeatSet,
    /// Whether the card is laid and every target is named.
    is_declared: bool,
    /// Who has yet to say whether they challenge or, once the card is shown, to pay or be paid.
    waiting: SeatSet,
    challengers: SeatSet,
    shown: Option<Card>,
}

impl CardKind {
    /// Whether `card` makes a claim of this kind true. Any 杀 is a true 杀.
    #[doc(hidden)]
    pub fn is_true_of(self, card: Card) -> bool {
        card.kind() == self || (self == CardKind::Slash && card.kind().is_slash())
    }
}

impl Bluff {
    fn counts(&self, card: Card) -> bool {
        self.challengers.is_empty() || (self.kind.is_true_of(card) && card.suit() == Suit::Hearts)
    }

    /// The card whose rule would give the claimed one further targets.
    fn widened_by(&self) -> CardKind {
        if self.kind.is_slash() { CardKind::Halberd } else { self.kind }
    }

    /// The question for one more target, if the claim may have one.
    fn question(&self, table: &Table) -> Option<Question> {
        let (first, own) = (self.target?, table.player(self.seat));
        let (among, most, optional) = match self.widened_by() {
            CardKind::IronChain => (table.others(first), 1, true),
            CardKind::BorrowedSword => (table.slash_targets(first, None), 1, false),
            kind if own.weapon() == Some(kind) && own.hand_size == 1 => {
                (table.slash_targets(self.seat, None).without(first), 2, true)
            }
            _ => return None,
        };
        let (reason, among) = (self.widened_by().into(), among - self.others);
        let is_open = self.others.len() < most && !among.is_empty();
        is_open.then_some(Question::Target { reason, among, other: self.target, optional })
    }
}

impl Flow<'_> {
    pub(super) fn bluff(&mut self, seat: Seat, kind: CardKind, target: Option<Seat>) {
        self.announce_passive(Passive::Bluffs, seat, None);
        let waiting = self.table.living_where(|player| player.hp > 0).without(seat);
        let (others, challengers) = (SeatSet::EMPTY, SeatSet::EMPTY);
        let bluff = Bluff {
            seat,
            kind,
            target,
            others,
            is_declared: false,
            waiting,
            challengers,
            shown: None,
        };
        self.table.pickable = self.unworn(seat);
        let question =
            Question::Pick { reason: Skill::GUHUO.into(), target, left: 1, optional: false };
        self.ask(seat, question, Effect::Bluff(bluff));
    }

    pub(super) fn resolve_bluff(&mut self, mut bluff: Bluff, answer: Option<Action>) {
        let Bluff { seat, kind, target, .. } = bluff;
        match (answer, self.table.first_to_act(bluff.waiting), bluff.shown) {
            (_, next, Some(card)) => return self.settle_bluff(bluff, next, card),
            (Some(answer), ..) if !bluff.is_declared => {
                match answer {
                    Action::Pick(card) => self.pick_in_secret(seat, card),
                    Action::Target(other) => bluff.others = bluff.others.with(other),
                    _ => {}
                }
                if let Some(question) =
                    bluff.question(self.table).filter(|_| answer != Action::Pass)
                {
                    return self.ask(seat, question, Effect::Bluff(bluff));
                }
                bluff.is_declared = true;
                self.emit(Event::Claimed { seat, kind, target, others: bluff.others });
            }
            (Some(answer), Some(asked), _) => {
                let challenges = answer == Action::Accept;
                self.emit(Event::Challenged { seat: asked, challenges });
                bluff.waiting = bluff.waiting.without(asked);
                if challenges {
                    bluff.challengers = bluff.challengers.with(asked);
                }
            }
            _ => {}
        }
        if let Some(next) = self.table.first_to_act(bluff.waiting) {
            let question = Question::Challenge { claimant: seat, kind, target };
            self.ask(next, question, Effect::Bluff(bluff));
        } else if let Some(card) = self.take_pick() {
            self.lay_down(seat, card);
            let (genuine, counts) = (kind.is_true_of(card), bluff.counts(card));
            self.emit(Event::Revealed { seat, card, genuine, counts });
            self.push(Effect::Bluff(Bluff {
                waiting: bluff.challengers,
                shown: Some(card),
                ..bluff
            }));
        }
    }

    /// Settles with the `next` challenger or, after the last, hands the card on.
    fn settle_bluff(&mut self, bluff: Bluff, next: Option<Seat>, card: Card) {
        let Bluff { seat, kind, target, .. } = bluff;
        let genuine = kind.is_true_of(card);
        if let Some(challenger) = next {
            self.push(Effect::Bluff(Bluff { waiting: bluff.waiting.without(challenger), ..bluff }));
            return if genuine { self.lose_hp(challenger) } else { self.draw(challenger, 1) };
        }
        if !bluff.counts(card) || !self.table.is_alive(seat) {
            self.clear(card.into());
            return self.settle_losses(seat);
        }
        let played = self.played(seat, if genuine { card.kind() } else { kind }, card);
        self.named = Some((bluff.widened_by().into(), bluff.others));
        match self.table.stack.pop() {
            Some(Effect::Request(request)) => self.meet(request, played),
            Some(Effect::Nullify(chain)) => self.add_to_chain(chain, played),
            Some(Effect::Dying(dying)) => self.rescue(dying, played),
            play_phase => {
                play_phase.into_iter().for_each(|effect| self.push(effect));
                let targets = target.map_or_else(|| self.table.targets(seat, kind), SeatSet::from);
                self.use_played(played, target, targets);
            }
        }
    }
}
