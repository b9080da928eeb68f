//! Resolving a 杀.

use arrayvec::ArrayVec;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Effect, Flow};
use crate::hooks::{Call, Intent, Timing};
use crate::{Action, CardKind, Damage, Demand, Event, Nature, Played, Seat, SeatSet, is_default};

/// 方天画戟 and 天义 together give a 杀 this many targets.
const MAX_TARGETS: usize = 4;

/// Each mark in turn becomes a target; then each is fixed; then each is struck at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
enum Stage {
    Announce,
    Target,
    Targeted,
    Fix,
    Fixed,
    Strike,
    Answered,
    Hit,
    Done,
}

/// One target of a 杀. After 流离, the same player can be marked twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mark {
    seat: Seat,
    pub(crate) undodgeable: bool,
    pub(crate) ignores_armor: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) void: bool,
}

/// Reads the marks, of which a saved game may list fewer than there is room for.
fn padded<'de, D: Deserializer<'de>>(from: D) -> Result<[Option<Mark>; MAX_TARGETS], D::Error> {
    let marks = ArrayVec::<Option<Mark>, MAX_TARGETS>::deserialize(from)?;
    Ok(std::array::from_fn(|at| marks.get(at).copied().flatten()))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Slash {
    pub(crate) card: Played,
    pub(crate) amount: u8,
    #[serde(deserialize_with = "padded")]
    marks: [Option<Mark>; MAX_TARGETS],
    /// The mark that the stage is at.
    at: u8,
    stage: Stage,
}

impl Slash {
    pub(crate) fn targets(&self) -> SeatSet {
        self.marks.iter().flatten().map(|mark| mark.seat).collect()
    }

    pub(crate) fn targets_left(&self) -> SeatSet {
        self.marks.iter().flatten().skip(usize::from(self.at) + 1).map(|mark| mark.seat).collect()
    }

    fn add_target(&mut self, seat: Seat) {
        if let Some(free) = self.marks.iter_mut().find(|mark| mark.is_none()) {
            *free = Some(Mark { seat, undodgeable: false, ignores_armor: false, void: false });
        }
    }

    /// Changes the mark that a trigger is firing for.
    pub(crate) fn change_mark(&mut self, change: impl FnOnce(&mut Mark)) {
        self.marks.get_mut(usize::from(self.at)).and_then(Option::as_mut).map(change);
    }

    /// Passes the 杀 to `seat`, who becomes a target afresh.
    pub(crate) fn redirect(&mut self, seat: Seat) {
        self.change_mark(|mark| mark.seat = seat);
        self.stage = Stage::Target;
    }

    /// Makes a dodged 杀 hit after all.
    pub(crate) fn force_hit(&mut self) {
        self.stage = Stage::Hit;
    }

    fn then(self, stage: Stage) -> Effect {
        Effect::Slash(Slash { stage, ..self })
    }

    fn next_mark(self, stage: Stage) -> Effect {
        Slash { at: self.at + 1, ..self }.then(stage)
    }

    /// Goes back to the first mark in action order.
    fn restart(mut self, first: Seat, stage: Stage) -> Effect {
        if self.marks[1].is_some() {
            self.marks.sort_by_key(|mark| mark.map_or(usize::MAX, |m| m.seat.places_after(first)));
        }
        Slash { at: 0, ..self }.then(stage)
    }
}

impl Flow<'_> {
    /// Uses a 杀 that is on the table. What the loss of its cards triggers is still to come.
    pub(crate) fn slash(&mut self, card: Played, target: Seat) {
        let turn = &mut self.table.turn;
        let drunk = card.user == turn.seat && std::mem::take(&mut turn.drunk);
        let amount = 1 + u8::from(drunk);
        let mut slash =
            Slash { card, amount, marks: [None; MAX_TARGETS], at: 0, stage: Stage::Announce };
        slash.add_target(target);
        self.note_slash(card.user);
        self.push(Effect::Slash(slash));
        self.trigger(Timing::Declared, card.user, Some(target));
    }

    /// One step of a skill or weapon that adds targets to the 杀 being declared, up to `most` in all.
    pub(crate) fn widen_slash(&mut self, call: Call, answer: Option<Action>, most: usize) {
        match answer {
            Some(Action::Target(target)) => {
                self.announce(call.on(target));
                self.table.tally(call.seat, target, Intent::Hostile);
                self.table.change_slash(|slash| slash.add_target(target));
            }
            Some(_) => return,
            None => {}
        }
        if let Some(named) = self.table.slash().map(Slash::targets).filter(|all| all.len() < most) {
            self.ask_target(self.table.slash_targets(call.seat, None) - named, true, call);
        }
    }

    /// Drops the dodged 杀 on top of the stack, so that a run of follow-ups takes no room there.
    pub(crate) fn drop_dodged_slash(&mut self) {
        if let Some(&Effect::Slash(slash)) = self.table.stack.last()
            && slash.targets_left().is_empty()
        {
            self.table.stack.pop();
            self.clear(slash.card.cards());
        }
    }

    pub(super) fn resolve_slash(&mut self, slash: Slash) {
        let (card, first) = (slash.card, self.table.turn.seat);
        let Some(&Some(mark)) = slash.marks.get(usize::from(slash.at)) else {
            return match slash.stage {
                Stage::Target => {
                    self.push(slash.restart(first, Stage::Fix));
                    self.trigger_all(Timing::Aimed, Some(card.user));
                }
                Stage::Fix => self.push(slash.restart(first, Stage::Strike)),
                _ => self.clear(card.cards()),
            };
        };
        match slash.stage {
            Stage::Announce => {
                self.emit(Event::Used { card, targets: slash.targets(), victim: None });
                self.push(slash.restart(first, Stage::Target));
                self.settle_losses(card.user);
            }
            Stage::Target => {
                self.push(slash.then(Stage::Targeted));
                self.trigger(Timing::Targeted, mark.seat, Some(card.user));
            }
            Stage::Targeted => self.push(slash.next_mark(Stage::Target)),
            Stage::Fix => {
                self.push(slash.then(Stage::Fixed));
                self.trigger(Timing::TargetFixed, card.user, Some(mark.seat));
            }
            Stage::Fixed => self.push(slash.next_mark(Stage::Fix)),
            Stage::Strike => self.strike(slash, mark),
            Stage::Answered if self.table.supplied.take().is_some() => {
                self.push(slash.then(Stage::Done));
                self.trigger(Timing::Dodged, card.user, Some(mark.seat));
            }
            Stage::Answered | Stage::Hit => {
                self.push(slash.then(Stage::Done));
                let nature = match card.kind {
                    CardKind::FireSlash => Nature::Fire,
                    CardKind::ThunderSlash => Nature::Thunder,
                    _ => Nature::Normal,
                };
                let damage = Damage::new(Some(card.user), mark.seat, Some(card));
                self.hurt(Damage { amount: slash.amount, nature, ..damage }, mark.ignores_armor);
            }
            Stage::Done => self.push(slash.next_mark(Stage::Strike)),
        }
    }

    fn strike(&mut self, slash: Slash, mark: Mark) {
        let card = slash.card;
        if mark.void {
            self.emit(Event::Void { kind: card.kind, target: mark.seat });
        }
        if mark.void
            || !self.table.is_alive(mark.seat)
            || self.is_void(card, mark.seat, mark.ignores_armor)
        {
            return self.push(slash.then(Stage::Done));
        }
        if mark.undodgeable {
            return self.push(slash.then(Stage::Hit));
        }
        self.push(slash.then(Stage::Answered));
        let needed = self.dodges_needed(card.user, mark.seat);
        let demand = Demand { needed, ..Demand::new(CardKind::Dodge, Some(card)) };
        self.request(mark.seat, demand, mark.ignores_armor);
    }
}
