//! Dying, rescue, death and victory.

use serde::{Deserialize, Serialize};

use super::{Effect, Flow};
use crate::hooks::{Call, Intent, Timing};
use crate::table::Losses;
use crate::{Action, CardKind, Ending, Event, Mode, Played, Question, Role, Seat, SeatSet, Table};

const REWARD_FOR_A_REBEL: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Dying {
    pub(crate) seat: Seat,
    killer: Option<Seat>,
    /// Who has not passed.
    waiting: SeatSet,
}

impl Flow<'_> {
    pub(super) fn check_dying(&mut self, seat: Seat, killer: Option<Seat>) {
        if self.player(seat).hp <= 0 {
            self.table.players[seat].endures = false;
            self.push(Effect::Fall(seat, killer));
            self.trigger_skills(Timing::Fallen, seat, None);
        }
    }

    pub(super) fn begin_dying(&mut self, seat: Seat, killer: Option<Seat>) {
        if self.player(seat).is_in_peril() && self.table.is_alive(seat) {
            self.emit(Event::Dying { seat });
            self.push(Effect::Dying(Dying { seat, killer, waiting: self.table.living }));
        }
    }

    /// Whether `seat` is asked in the round of `dying`, which never depends on a hidden card.
    fn might_rescue(&self, seat: Seat, dying: Seat) -> bool {
        (self.table.might_hold(seat, CardKind::Peach) && self.table.may_rescue(seat, dying))
            || (seat == dying && self.table.revival(seat).is_some())
    }

    pub(super) fn resolve_dying(&mut self, mut dying: Dying, mut answer: Option<Action>) {
        if self.player(dying.seat).hp > 0 || !self.table.is_alive(dying.seat) {
            return;
        }
        while let Some(seat) = self.table.first_to_act(dying.waiting) {
            match answer.take() {
                Some(Action::Use { card, kind, .. }) => {
                    let card = self.spend(seat, card, kind);
                    return self.rescue(dying, card);
                }
                Some(Action::Claim { kind, .. }) => {
                    self.push(Effect::Dying(dying));
                    return self.bluff(seat, kind, Some(dying.seat));
                }
                Some(Action::Invoke { ability, .. }) => {
                    self.push(Effect::Dying(dying));
                    return self.invoke(Call::new(ability, seat, None));
                }
                Some(_) if seat == dying.seat => self.table.players[seat].decline(CardKind::Peach),
                None if self.might_rescue(seat, dying.seat) => {
                    return self.ask(
                        seat,
                        Question::Rescue { dying: dying.seat },
                        Effect::Dying(dying),
                    );
                }
                _ => {}
            }
            dying.waiting = dying.waiting.without(seat);
        }
        if self.player(dying.seat).is_in_peril() {
            let others = self.table.others(dying.seat);
            self.die(dying.seat, dying.killer.filter(|&killer| others.contains(killer)));
        }
    }

    pub(super) fn rescue(&mut self, dying: Dying, card: Played) {
        self.table.tally(card.user, dying.seat, Intent::Friendly);
        self.emit(Event::Used { card, targets: dying.seat.into(), victim: None });
        self.push(Effect::Dying(dying));
        self.push(Effect::Clear(card));
        self.trigger(Timing::Rescued, dying.seat, Some(card.user));
        self.push(Effect::Recover(dying.seat));
        self.settle_losses(card.user);
    }

    pub(super) fn die(&mut self, seat: Seat, killer: Option<Seat>) {
        let role = self.secrets.roles[seat];
        self.table.living = self.table.living.without(seat);
        self.table.players[seat].role = Some(role);
        self.emit(Event::Died { seat, role, killer });
        if let Some(ending) = Ending::reached(self.table, &self.secrets.roles) {
            return self.end(ending);
        }
        self.push(Effect::Bury(seat, killer));
        for other in self.last_to_first(self.listeners(Timing::AnyDied).with(seat)) {
            match other == seat {
                true => self.trigger_skills(Timing::Killed, seat, killer),
                false => self.trigger_skills(Timing::AnyDied, other, Some(seat)),
            }
        }
    }

    pub(super) fn bury(&mut self, seat: Seat, killer: Option<Seat>) {
        for card in
            self.secrets.hands[seat] | self.player(seat).face_up() | self.player(seat).set_aside
        {
            self.discard(seat, card);
        }
        self.drop_forms(seat);
        let player = &mut self.table.players[seat];
        (player.losses, player.chained, player.face_down) = (Losses::default(), false, false);
        self.trigger_all(Timing::AnyBuried, Some(seat));
        if let Some(partner) = self.table.mode.partner(seat) {
            self.draw(partner, 1);
        }
        match (killer.filter(|_| self.table.mode == Mode::Roles), self.secrets.roles[seat]) {
            (Some(killer), Role::Rebel) => self.draw(killer, REWARD_FOR_A_REBEL),
            (Some(killer), Role::Loyalist) if killer == self.table.lord() => {
                for card in self.secrets.hands[killer] | self.player(killer).equipment() {
                    self.discard(killer, card);
                }
                self.settle_losses(killer);
            }
            _ => {}
        }
    }
}

impl Ending {
    /// The victory, if there is one with the players who are alive at `table`.
    pub(crate) fn reached(table: &Table, roles: &[Role; crate::MAX_PLAYERS]) -> Option<Ending> {
        let living = table.living;
        let with = |role| living.filter(|seat| roles[seat] == role);
        let fights_on = table.mode == Mode::TwoVsTwo && !with(Role::Loyalist).is_empty();
        if with(Role::Lord).is_empty() && !fights_on {
            let last = with(Role::Renegade).iter().next().filter(|_| living.len() == 1);
            return Some(last.map_or(Ending::Rebels, Ending::Renegade));
        }
        (with(Role::Rebel) | with(Role::Renegade)).is_empty().then_some(Ending::Lord)
    }
}
