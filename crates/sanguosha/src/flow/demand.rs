//! Demanding a 杀 or a 闪. What comes of it is left in `Table::supplied`.

use serde::{Deserialize, Serialize};

use super::{Effect, Flow};
use crate::hooks::{Call, Intent, Passive, Timing};
use crate::{Ability, Action, CardKind, Demand, Event, Kingdom, Phase, Played, Question, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Request {
    seat: Seat,
    demand: Demand,
    ignores_armor: bool,
    /// A skill and a piece of equipment may each be tried once for each card.
    tried_skill: bool,
    tried_equipment: bool,
}

impl Request {
    pub(crate) fn may_try(&self, ability: Ability) -> bool {
        match ability {
            Ability::Skill(_) => !self.tried_skill,
            Ability::Card(_) => !self.tried_equipment && !self.ignores_armor,
        }
    }
}

impl Flow<'_> {
    pub(crate) fn demand(&mut self, seat: Seat, demand: Demand) {
        self.request(seat, demand, false);
    }

    pub(super) fn request(&mut self, seat: Seat, demand: Demand, ignores_armor: bool) {
        self.table.supplied = None;
        let (tried_skill, tried_equipment) = (false, false);
        self.push(Effect::Request(Request {
            seat,
            demand,
            ignores_armor,
            tried_skill,
            tried_equipment,
        }));
    }

    /// How many cards `defender` needs for each answer in a 决斗 with `opponent`.
    pub(crate) fn responses_needed(&mut self, opponent: Seat, defender: Seat) -> u8 {
        let Some(skill) = self.player(opponent).source_of(Passive::DoubleResponses) else {
            return 1;
        };
        self.announce(Call::new(skill, opponent, Some(defender)));
        2
    }

    /// How many 闪 `target` needs against a 杀 of `user`.
    pub(super) fn dodges_needed(&mut self, user: Seat, target: Seat) -> u8 {
        let Some((passive, owner, other)) = self.table.doubler(user, target) else { return 1 };
        self.announce_passive(passive, owner, Some(other));
        2
    }

    pub(super) fn announce_passive(&mut self, passive: Passive, seat: Seat, other: Option<Seat>) {
        if let Some(ability) = self.player(seat).source_of(passive) {
            self.announce(Call::new(ability, seat, other));
        }
    }

    /// Has `seat` use a 杀 on `target` if they will, for the skill of `then`, which goes on with it.
    pub(crate) fn demand_slash(&mut self, seat: Seat, target: Seat, then: Call) {
        let skill = if let Ability::Skill(skill) = then.ability { Some(skill) } else { None };
        self.push(then);
        self.demand(
            seat,
            Demand { target: Some(target), skill, ..Demand::new(CardKind::Slash, None) },
        );
    }

    pub(super) fn resolve_request(&mut self, mut request: Request, answer: Option<Action>) {
        let Request { seat, demand, .. } = request;
        match answer {
            Some(Action::Use { card, kind, .. }) => {
                let card = self.spend(seat, card, kind);
                self.meet(request, card);
            }
            Some(Action::Claim { kind, .. }) => {
                self.push(Effect::Request(request));
                self.bluff(seat, kind, demand.target);
            }
            Some(Action::Invoke { ability, .. }) => {
                match ability {
                    Ability::Skill(_) => request.tried_skill = true,
                    Ability::Card(_) => request.tried_equipment = true,
                }
                if ability == CardKind::EightTrigrams.into() && self.player(seat).armor().is_none()
                {
                    self.announce_passive(Passive::BareTrigrams, seat, None);
                }
                self.push(Effect::Request(request));
                self.call_for_card(Call::new(ability, seat, demand.target));
            }
            Some(_) => {
                if demand.lord.is_none() && demand.target.is_none() {
                    self.table.players[seat].decline(demand.kind);
                }
                self.emit(Event::Declined { seat, kind: demand.kind });
            }
            None => match self.table.supplied {
                Some(card) => self.meet(request, card),
                None => self.ask(seat, Question::Respond(demand), Effect::Request(request)),
            },
        }
    }

    /// Lets a skill or piece of equipment try to come up with a card.
    pub(super) fn call_for_card(&mut self, call: Call) {
        self.table.supplied = None;
        self.announce(call);
        self.push(call);
    }

    pub(super) fn meet(&mut self, request: Request, card: Played) {
        let Request { seat, demand, .. } = request;
        self.table.supplied = Some(card);
        if demand.target.is_some() && demand.lord.is_none() {
            // The 杀 is about to be used, which announces it.
            return;
        }
        self.emit(Event::Responded { card });
        if demand.kind == CardKind::Slash {
            self.note_slash(seat);
        }
        if demand.lord.is_none() {
            if demand.needed > 1 {
                self.request(
                    seat,
                    Demand { needed: demand.needed - 1, ..demand },
                    request.ignores_armor,
                );
            }
            self.push(Effect::Clear(card));
        }
        if demand.kind == CardKind::Dodge {
            self.trigger_skills(Timing::DodgePlayed, seat, None);
        }
        self.settle_losses(seat);
    }

    /// Notes that `seat` has used or played a 杀.
    pub(super) fn note_slash(&mut self, seat: Seat) {
        let turn = &mut self.table.turn;
        turn.slashed |= turn.seat == seat && turn.phase == Phase::Play;
    }

    /// One step of 护驾 or 激将: asks the lord's countrymen in action order until one plays `kind`.
    pub(crate) fn call_on_kingdom(&mut self, call: Call, kingdom: Kingdom, kind: CardKind) {
        let lord = call.seat;
        if let Some(card) = &mut self.table.supplied {
            let helper = std::mem::replace(&mut card.user, lord);
            return self.table.tally(helper, lord, Intent::Friendly);
        }
        let first = self.table.turn.seat;
        let unasked = |seat: Seat| seat.places_after(first) >= call.count.into();
        if let Some(helper) =
            self.table.first_to_act(self.table.countrymen(lord, kingdom).filter(unasked))
        {
            let own = self.table.request().map_or(Demand::new(kind, None), |asked| asked.demand);
            self.push(call.counting(helper.places_after(first) as u8 + 1));
            self.demand(helper, Demand { target: call.target, lord: Some(lord), ..own });
        }
    }
}
