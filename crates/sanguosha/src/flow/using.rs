//! Resolving an instant trick, a 桃 or a 酒, target by target.

use serde::{Deserialize, Serialize};

use super::{Effect, Flow};
use crate::hooks::{Call, Timing};
use crate::{Ability, CardKind, Category, Event, Played, Seat, SeatSet, is_default};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
enum Stage {
    Declare,
    Announce,
    Prepare,
    NextTarget,
    Discard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Use {
    pub(crate) card: Played,
    /// The targets that it has yet to reach.
    pub(crate) targets: SeatSet,
    /// The player whom 借刀杀人 names to be attacked.
    pub(crate) victim: Option<Seat>,
    /// Who is the source of its damage in place of its user, by 祸首.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) source: Option<Seat>,
    stage: Stage,
}

impl Use {
    pub(crate) fn new(card: Played, targets: SeatSet) -> Use {
        Use { card, targets, victim: None, source: None, stage: Stage::Declare }
    }
}

impl Flow<'_> {
    pub(super) fn resolve_use(&mut self, using: Use) {
        let Use { card, targets, victim, stage, .. } = using;
        let first = self.table.first_to_act(targets);
        let call = Call::new(card.kind, card.user, first);
        match (stage, first) {
            (Stage::Declare, _) => {
                self.push(Effect::Use(Use { stage: Stage::Announce, ..using }));
                self.trigger_one(Timing::Declared, call);
            }
            (Stage::Announce, _) => {
                self.emit(Event::Used { card, targets, victim });
                self.push(Effect::Use(Use { stage: Stage::Prepare, ..using }));
                if card.kind.category() == Category::Trick {
                    self.trigger(Timing::TrickUsed, card.user, None);
                }
                self.settle_losses(card.user);
            }
            (Stage::Prepare, _) => {
                self.push(Effect::Use(Use { stage: Stage::NextTarget, ..using }));
                self.trigger_one(Timing::Resolving, call);
                self.trigger_all(Timing::Aimed, Some(card.user));
            }
            (Stage::NextTarget, Some(target)) => {
                self.push(Effect::Use(Use { targets: targets.without(target), ..using }));
                self.reach_target(card, target);
            }
            (Stage::NextTarget, None) if !self.listeners(Timing::Finished).is_empty() => {
                self.push(Effect::Use(Use { stage: Stage::Discard, ..using }));
                self.trigger_all(Timing::Finished, Some(card.user));
            }
            (Stage::NextTarget, None) | (Stage::Discard, _) => {
                self.clear(card.cards());
                self.table.discards |= std::mem::take(&mut self.table.harvest);
            }
        }
    }

    fn reach_target(&mut self, card: Played, target: Seat) {
        let needless = card.kind == CardKind::PeachGarden && !self.player(target).is_wounded();
        if needless || self.is_void(card, target, false) {
            return;
        }
        // A trick with no card behind it comes from 离间, and cannot be nullified.
        if card.kind.category() == Category::Trick && card.cards[0].is_some() {
            self.open_chain(card, target);
        } else {
            self.push(Call::new(card.kind, card.user, Some(target)));
        }
    }

    /// Whether a skill or the armor of `target` makes `card` void. If so, it is announced.
    pub(super) fn is_void(&mut self, card: Played, target: Seat, ignores_armor: bool) -> bool {
        let player = self.player(target);
        let voids = |ability: &Ability| ability.rule().voids.is_some_and(|voids| voids(card));
        let skill = player.skills.voids.then(|| player.skills().map(Ability::Skill).find(voids));
        let armor = || player.armor().filter(|_| !ignores_armor).map(Ability::Card).filter(voids);
        let Some(ability) = skill.flatten().or_else(armor) else { return false };
        self.announce(Call::new(ability, target, None));
        self.emit(Event::Void { kind: card.kind, target });
        true
    }
}
