//! The engine: it takes effects off the stack until somebody must decide.
//!
//! An effect that has more to do pushes its own continuation first, and then whatever must happen
//! before it. So code reads backwards wherever it pushes several things: the last runs first.

mod bluff;
mod damage;
mod demand;
mod dying;
mod forms;
mod judge;
mod moves;
mod nullify;
mod order;
mod pay;
mod play;
mod point_duel;
mod setup;
mod skills;
mod slash;
mod trigger;
mod turn;
mod using;

use serde::{Deserialize, Serialize};

pub(crate) use damage::Hurt;
pub(crate) use demand::Request;
pub(crate) use pay::Cost;
pub(crate) use setup::{deal_offers, lord_offer};
pub(crate) use slash::Slash;
pub(crate) use using::Use;

use crate::hooks::Call;
use crate::secrets::Secrets;
use crate::{
    Ability, Action, CardSet, Damage, Delayed, Ending, Event, Judgement, Phase, Played, Player,
    Question, Seat, SeatSet, Table,
};

/// A turn that takes more decisions than this is going round in circles, and the game is a draw.
const MAX_DECISIONS_IN_A_TURN: u16 = 5000;

/// Something that is waiting to happen. It holds no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Effect {
    /// This seat chooses a general.
    Choose(Seat),
    /// A phase begins, with its triggers.
    Begin(Phase),
    /// A phase does its own work.
    Phase(Phase),
    /// One of an ability's triggers may fire.
    Trigger(Call, u8),
    /// A card or skill takes a step.
    Call(Call),
    Use(Use),
    Slash(Slash),
    /// In the play phase, a skill or weapon has tried to come up with a 杀 for this target.
    SlashSupplied(Seat),
    Request(Request),
    Nullify(nullify::Chain),
    Pay(pay::Payment),
    Hurt(Hurt),
    /// Damage spreads to those of these seats that are chained.
    Spread(Damage, SeatSet),
    Dying(dying::Dying),
    Recover(Seat),
    /// A delayed trick of the turn's owner resolves.
    Delayed(Delayed),
    /// A delayed trick has resolved or been cancelled.
    DelayedDone(Played),
    /// A judgement's card is face up, and can be replaced.
    Judging(Judgement),
    /// A judgement is final, and its card can be taken.
    Judged(Judgement),
    /// These cards are discarded, if they are still on the table.
    Clear(Played),
    /// The first hands are dealt.
    Deal,
    /// This seat is at 0 HP or less, by this killer, and is dying unless a skill has held it up.
    Fall(Seat, Option<Seat>),
    /// This dead player's cards are discarded, and this killer is rewarded or punished.
    Bury(Seat, Option<Seat>),
    PointDuel(point_duel::PointDuel),
    Bluff(bluff::Bluff),
    /// The owner of the triggers underneath picks which goes first.
    Order,
}

impl From<Call> for Effect {
    fn from(call: Call) -> Effect {
        Effect::Call(call)
    }
}

/// A game while it runs from one decision to the next.
pub(crate) struct Flow<'a> {
    pub(crate) table: &'a mut Table,
    pub(crate) secrets: &'a mut Secrets,
    pub(crate) events: &'a mut dyn FnMut(Event),
    /// The targets that a claim has already named, for when this card is about to ask for them.
    pub(crate) named: Option<(Ability, SeatSet)>,
}

impl Flow<'_> {
    /// Hands a legal action to the effect that asked for it, and runs on.
    pub(crate) fn answer(&mut self, action: Action) {
        self.table.asked = None;
        self.table.turn.decisions = self.table.turn.decisions.saturating_add(1);
        if let Some(effect) = self.table.stack.pop() {
            self.resolve(effect, Some(action));
        }
        if self.table.turn.decisions >= MAX_DECISIONS_IN_A_TURN {
            self.end(Ending::Stalled);
        }
        self.run();
    }

    /// Runs until somebody must decide, or the game is over.
    pub(crate) fn run(&mut self) {
        while self.table.asked.is_none() && self.table.ending.is_none() {
            match self.table.stack.pop() {
                Some(effect) => self.resolve(effect, None),
                None => self.next_turn(),
            }
        }
        if let Some(ending) = self.table.ending {
            self.table.asked = None;
            self.table.stack.clear();
            for seat in self.table.seats {
                self.table.players[seat].role = Some(self.secrets.roles[seat]);
            }
            self.emit(Event::Ended { ending });
        }
    }

    fn resolve(&mut self, effect: Effect, answer: Option<Action>) {
        match effect {
            Effect::Choose(seat) => self.choose_general(seat, answer),
            Effect::Begin(phase) => self.begin_phase(phase),
            Effect::Phase(phase) => self.run_phase(phase, answer),
            Effect::Trigger(call, index) => self.fire(call, index, answer),
            Effect::Call(call) => (call.ability.rule().run)(self, call, answer),
            Effect::Use(using) => self.resolve_use(using),
            Effect::Slash(slash) => self.resolve_slash(slash),
            Effect::SlashSupplied(target) => self.slash_supplied(target),
            Effect::Request(request) => self.resolve_request(request, answer),
            Effect::Nullify(chain) => self.resolve_chain(chain, answer),
            Effect::Pay(payment) => self.resolve_payment(payment, answer),
            Effect::Hurt(hurt) => self.resolve_hurt(hurt),
            Effect::Spread(damage, seats) => self.spread(damage, seats),
            Effect::Dying(dying) => self.resolve_dying(dying, answer),
            Effect::Recover(seat) => self.recover(seat),
            Effect::Delayed(trick) => self.resolve_delayed(trick),
            Effect::DelayedDone(trick) => self.finish_delayed(trick),
            Effect::Judging(judgement) => self.fix_judgement(judgement),
            Effect::Judged(judgement) => self.finish_judgement(judgement),
            Effect::Clear(card) => self.clear(card.cards()),
            Effect::Deal => self.deal(),
            Effect::Fall(seat, killer) => self.begin_dying(seat, killer),
            Effect::Bury(seat, killer) => self.bury(seat, killer),
            Effect::PointDuel(duel) => self.resolve_point_duel(duel, answer),
            Effect::Bluff(bluff) => self.resolve_bluff(bluff, answer),
            Effect::Order => self.resolve_order(answer),
        }
    }

    /// Leaves `effect` to be resolved after everything that is pushed later.
    pub(crate) fn push(&mut self, effect: impl Into<Effect>) {
        if self.table.stack.try_push(effect.into()).is_err() {
            self.end(Ending::Stalled);
        }
    }

    /// Puts a question to `seat`. The answer goes to `then`, which is dropped if `seat` is dead.
    pub(crate) fn ask(&mut self, seat: Seat, question: Question, then: impl Into<Effect>) {
        if self.table.is_alive(seat) {
            self.push(then);
            self.table.asked = Some((seat, question));
        }
    }

    /// Asks the owner of `then` to name one of `among`, unless there is nobody to name.
    pub(crate) fn ask_target(&mut self, among: SeatSet, optional: bool, then: Call) {
        if let Some((card, named)) = self.named.take_if(|named| named.0 == then.ability) {
            if let Some(target) = self.table.first_to_act(named) {
                self.named = Some((card, named.without(target)));
                (card.rule().run)(self, then, Some(Action::Target(target)));
            }
        } else if !among.is_empty() {
            let question =
                Question::Target { reason: then.ability, among, other: then.target, optional };
            self.ask(then.seat, question, then);
        }
    }

    /// Asks the owner of `then` for a hand card, of which `left` more are needed.
    pub(crate) fn ask_hand_card(&mut self, left: u8, then: Call) {
        self.table.pickable = self.unworn(then.seat);
        let question =
            Question::Pick { reason: then.ability, target: then.target, left, optional: left == 0 };
        self.ask(then.seat, question, then);
    }

    /// Asks the owner of `then` for a card that its rule's `picks` allows, or for none.
    pub(crate) fn ask_allowed_card(&mut self, left: u8, then: Call) {
        self.table.pickable = CardSet::ALL;
        let question =
            Question::Pick { reason: then.ability, target: then.target, left, optional: true };
        self.ask(then.seat, question, then);
    }

    /// Asks the owner of `then` which of its rule's two effects to take.
    pub(crate) fn ask_either(&mut self, then: Call) {
        self.ask(then.seat, Question::Either { reason: then.ability, target: then.target }, then);
    }

    /// Asks the other party of `then` whether to let its owner's skill work, as a lord's may need.
    pub(crate) fn ask_other(&mut self, then: Call) {
        self.ask(
            then.other(),
            Question::Invoke { ability: then.ability, target: Some(then.seat) },
            then,
        );
    }

    pub(crate) fn emit(&mut self, event: Event) {
        (self.events)(event);
    }

    pub(crate) fn player(&self, seat: Seat) -> &Player {
        &self.table.players[seat]
    }

    fn end(&mut self, ending: Ending) {
        self.table.ending.get_or_insert(ending);
    }
}
