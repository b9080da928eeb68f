//! Dying, rescue, death and victory.

use serde::{Deserialize, Serialize};

use super::{Effect, Flow};
use crate::hooks::{Intent, Timing};
use crate::table::Losses;
use crate::{Action, CardKind, Ending, Event, Played, Question, Role, Seat, SeatSet};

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
            self.emit(Event::Dying { seat });
            self.push(Effect::Dying(Dying { seat, killer, waiting: self.table.living }));
        }
    }

    pub(super) fn resolve_dying(&mut self, mut dying: Dying, mut answer: Option<Action>) {
        if self.player(dying.seat).hp > 0 {
            return;
        }
        while let Some(seat) = self.table.first_to_act(dying.waiting) {
            match answer.take() {
                Some(Action::Use { card, kind, .. }) => {
                    let card = self.spend(seat, card, kind);
                    return self.rescue(dying, card);
                }
                Some(_) if seat == dying.seat => self.table.players[seat].decline(CardKind::Peach),
                None if self.table.might_hold(seat, CardKind::Peach) => {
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
        self.die(dying.seat, dying.killer.filter(|&killer| killer != dying.seat));
    }

    fn rescue(&mut self, dying: Dying, card: Played) {
        self.table.tally(card.user, dying.seat, Intent::Friendly);
        self.emit(Event::Used { card, targets: dying.seat.into(), victim: None });
        self.push(Effect::Dying(dying));
        self.push(Effect::Clear(card));
        self.trigger(Timing::Rescued, dying.seat, Some(card.user));
        self.push(Effect::Recover(dying.seat));
        self.settle_losses(card.user);
    }

    fn die(&mut self, seat: Seat, killer: Option<Seat>) {
        let role = self.secrets.roles[seat];
        self.table.living = self.table.living.without(seat);
        self.table.players[seat].role = Some(role);
        self.emit(Event::Died { seat, role, killer });
        if let Some(ending) = Ending::reached(self.table.living, &self.secrets.roles) {
            return self.end(ending);
        }
        for card in self.secrets.hands[seat] | self.player(seat).face_up() {
            self.discard(seat, card);
        }
        self.table.players[seat].losses = Losses::default();
        self.table.players[seat].chained = false;
        match (killer, role) {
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
    /// The victory, if there is one with just these players alive.
    pub(crate) fn reached(living: SeatSet, roles: &[Role; crate::MAX_PLAYERS]) -> Option<Ending> {
        let with = |role| living.filter(|seat| roles[seat] == role);
        if with(Role::Lord).is_empty() {
            let last = with(Role::Renegade).iter().next().filter(|_| living.len() == 1);
            return Some(last.map_or(Ending::Rebels, Ending::Renegade));
        }
        (with(Role::Rebel) | with(Role::Renegade)).is_empty().then_some(Ending::Lord)
    }
}
