//! Reading the stack of pending effects.

use crate::flow::{Effect, Hurt, Request, Slash, Use};
use crate::hooks::Call;
use crate::{Ability, CardKind, Damage, Judgement, Played, Seat, SeatSet, Skill, Table};

/// Finds the innermost pending effect that matches.
macro_rules! innermost {
    ($effects:expr, $($pattern:pat => $found:expr),+) => {
        $effects.rev().find_map(|effect| match effect {
            $($pattern => Some($found),)+
            _ => None,
        })
    };
}

impl Table {
    /// The innermost card that is resolving: a 杀, a trick, or a delayed trick being judged.
    pub fn card_in_use(&self) -> Option<Played> {
        innermost!(self.stack.iter(),
            Effect::Slash(slash) => slash.card,
            Effect::Use(using) => using.card,
            Effect::DelayedDone(card) => *card)
    }

    /// The targets that [`Table::card_in_use`] has still to reach, after the present one.
    pub fn targets_left(&self) -> SeatSet {
        let left = innermost!(self.stack.iter(),
            Effect::Slash(slash) => slash.targets_left(),
            Effect::Use(using) => using.targets);
        left.unwrap_or_default() & self.living
    }

    /// The damage that the 杀 now resolving starts from: 2 after 酒, and otherwise 1.
    pub fn slash_damage(&self) -> Option<u8> {
        self.slash().map(|slash| slash.amount)
    }

    /// The innermost damage that is being dealt, or whose consequences are resolving.
    pub fn damage(&self) -> Option<Damage> {
        self.hurt().map(|hurt| hurt.damage)
    }

    /// The judgement whose card is face up.
    pub fn judgement(&self) -> Option<Judgement> {
        innermost!(self.stack.iter(), Effect::Judged(found) | Effect::Judging(found) => *found)
    }

    /// In a 决斗, the opponent of the player from whom a 杀 is now wanted.
    pub fn challenger(&self) -> Option<Seat> {
        innermost!(self.stack.iter(),
            Effect::Call(Call { ability: Ability::Card(CardKind::Duel), seat, .. }) => *seat)
    }

    /// Who is dying.
    pub fn dying(&self) -> Option<Seat> {
        innermost!(self.stack.iter(), Effect::Dying(dying) => dying.seat)
    }

    /// The innermost skill that is part of the way through its work, such as the one that asks
    /// for a new judgement card.
    pub(crate) fn skill_at_work(&self) -> Option<Skill> {
        innermost!(self.stack.iter(),
            Effect::Call(Call { ability: Ability::Skill(skill), .. }) => *skill)
    }

    /// The kind of card that 蛊惑 has named, from then until the claim is settled.
    pub fn claim(&self) -> Option<CardKind> {
        innermost!(self.stack.iter(), Effect::Bluff(bluff) => bluff.kind)
    }

    /// The targets of that claim after the first.
    pub(crate) fn others_claimed(&self) -> SeatSet {
        innermost!(self.stack.iter(), Effect::Bluff(bluff) => bluff.others).unwrap_or_default()
    }

    /// The step that `ability` will take next.
    pub(crate) fn step_of(&self, ability: Ability) -> Option<u8> {
        self.stack.iter().rev().find_map(|effect| match effect {
            Effect::Call(call) if call.ability == ability => Some(call.step),
            _ => None,
        })
    }

    /// The innermost 杀 or instant trick, with the targets that it has not begun to resolve on.
    pub(crate) fn aimed(&self) -> Option<(Played, SeatSet)> {
        innermost!(self.stack.iter(),
            Effect::Slash(slash) => (slash.card, slash.targets()),
            Effect::Use(using) => (using.card, using.targets))
    }

    pub(crate) fn slash(&self) -> Option<&Slash> {
        innermost!(self.stack.iter(), Effect::Slash(slash) => slash)
    }

    pub(crate) fn hurt(&self) -> Option<&Hurt> {
        innermost!(self.stack.iter(), Effect::Hurt(hurt) => hurt)
    }

    pub(crate) fn request(&self) -> Option<&Request> {
        innermost!(self.stack.iter(), Effect::Request(request) => request)
    }

    pub(crate) fn using(&self) -> Option<&Use> {
        innermost!(self.stack.iter(), Effect::Use(using) => using)
    }

    pub(crate) fn change_slash(&mut self, change: impl FnOnce(&mut Slash)) {
        innermost!(self.stack.iter_mut(), Effect::Slash(slash) => slash).map(change);
    }

    pub(crate) fn change_use(&mut self, change: impl FnOnce(&mut Use)) {
        innermost!(self.stack.iter_mut(), Effect::Use(using) => using).map(change);
    }

    pub(crate) fn change_hurt(&mut self, change: impl FnOnce(&mut Hurt)) {
        innermost!(self.stack.iter_mut(), Effect::Hurt(hurt) => hurt).map(change);
    }

    pub(crate) fn change_judgement(&mut self, change: impl FnOnce(&mut Judgement)) {
        innermost!(self.stack.iter_mut(), Effect::Judging(judgement) => judgement).map(change);
    }
}
