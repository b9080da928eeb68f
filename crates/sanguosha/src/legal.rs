//! The legal actions. One generator serves both for listing them and for checking one.

use deck::Suit;

use crate::hooks::{Holding, Passive, Targets};
use crate::table::named;
use crate::{
    Ability, Action, Card, CardKind, CardSet, Category, Demand, Question, Sanguosha, Seat, SeatSet,
};

impl Sanguosha {
    /// Whether the seat to decide may take `action`.
    pub fn is_legal(&self, action: Action) -> bool {
        if action == Action::Pass {
            return self.table.question().is_some_and(Question::may_pass);
        }
        let (card, mut found) = (action.card(), false);
        self.each_action(CardSet::of(card), card.is_none(), &mut |legal| found |= legal == action);
        found
    }

    /// Offers the legal actions that name a card `within` this set and, if `abilities`, at least
    /// all those that name none. `Pass` comes last.
    pub(crate) fn each_action(
        &self,
        within: CardSet,
        abilities: bool,
        offer: &mut impl FnMut(Action),
    ) {
        let Some((seat, question)) = self.table.asked else { return };
        let (table, hand) = (&self.table, self.hand(seat) & within);
        let picks = |cards: CardSet| (cards & within).iter().map(Action::Pick);
        match question {
            Question::ChooseGeneral => {
                self.secrets.offers[seat].iter().copied().map(Action::General).for_each(&mut *offer)
            }
            Question::Play => {
                self.each_card_use(seat, within, offer);
                if abilities {
                    self.each_ability_use(seat, offer);
                    self.each_claim_in_play(seat, offer);
                }
            }
            Question::Respond(demand) => {
                self.each_answer(seat, demand, within, offer);
                if abilities {
                    self.each_supplier(seat, demand.kind, offer);
                }
            }
            Question::Nullify { .. } => {
                self.each_response(seat, CardKind::Nullification, within, offer)
            }
            Question::Rescue { dying } => {
                self.each_response(seat, CardKind::Peach, within, offer);
                if dying == seat {
                    self.each_response(seat, CardKind::Wine, within, offer);
                    if let Some(ability) = table.revival(seat) {
                        offer(Action::Invoke { ability, target: None });
                    }
                }
            }
            Question::Invoke { .. } | Question::Challenge { .. } => offer(Action::Accept),
            Question::Either { .. } => {
                [0, 1].map(Action::Alternative).into_iter().for_each(&mut *offer)
            }
            Question::Transform { .. } => {
                for form in self.secrets.forms_of(seat) {
                    let is_new = |&skill: &_| table.player(seat).form != Some((form, skill));
                    form.lent_skills()
                        .filter(is_new)
                        .for_each(|skill| offer(Action::Borrow { form, skill }));
                }
            }
            Question::Order => {
                for (place, ability) in table.waiting_skills() {
                    if table.waiting_skills().find(|it| it.1 == ability) == Some((place, ability)) {
                        offer(Action::Invoke { ability, target: None });
                    }
                }
            }
            Question::Retrial(_) => {
                let allowed =
                    table.skill_at_work().and_then(|skill| self.allowed(skill.into(), seat, None));
                picks(allowed.unwrap_or(hand)).for_each(&mut *offer)
            }
            Question::Target { among, .. } => {
                among.iter().map(Action::Target).for_each(&mut *offer)
            }
            Question::Discard { .. } | Question::Show { .. } | Question::PointDuel { .. } => {
                picks(hand).for_each(&mut *offer)
            }
            Question::Pick { reason, target, .. } => {
                let own = || hand | table.player(seat).equipment();
                let allowed = self.allowed(reason, seat, target).unwrap_or_else(own);
                picks(allowed & table.pickable).for_each(&mut *offer)
            }
            Question::Take { blind, .. } => {
                picks(table.pickable).chain(blind.then_some(Action::Blind)).for_each(&mut *offer)
            }
            Question::Harvest => picks(table.harvest).for_each(&mut *offer),
            Question::Stargaze { placed, left } => {
                let cards = (self.secrets.top(placed, left) & within).iter();
                cards
                    .flat_map(|card| [Action::Top(card), Action::Bottom(card)])
                    .for_each(&mut *offer);
            }
            Question::Bequeath { left } => {
                for card in self.secrets.top(0, left) & within {
                    table.living.iter().for_each(|to| offer(Action::Give { card, to }));
                }
            }
            Question::NameSuit { .. } => {
                Suit::ALL.into_iter().map(Action::Suit).for_each(&mut *offer)
            }
        }
        if question.may_pass() {
            offer(Action::Pass);
        }
    }

    /// The cards that `seat` may pick for `ability`, if its rule looks at the hand to say so.
    fn allowed(&self, ability: Ability, seat: Seat, target: Option<Seat>) -> Option<CardSet> {
        let picks = ability.rule().picks?;
        Some(picks(
            &self.table,
            Holding { seat, target, hand: self.hand(seat), picked: self.secrets.picked },
        ))
    }

    fn may_bluff(&self, seat: Seat) -> bool {
        let player = self.table.player(seat);
        player.gives(Passive::Bluffs) && player.hand_size > 0
    }

    /// Offers to claim `kind`, if the deck has such a card.
    fn claim(&self, kind: CardKind, target: Option<Seat>, offer: &mut impl FnMut(Action)) {
        if !(kind.cards() & self.table.deck.cards()).is_empty() {
            offer(Action::Claim { kind, target });
        }
    }

    fn each_claim_in_play(&self, seat: Seat, offer: &mut impl FnMut(Action)) {
        if !self.may_bluff(seat) {
            return;
        }
        for &kind in CardKind::ALL {
            if matches!(kind.category(), Category::Basic | Category::Trick)
                && (!kind.is_slash() || self.table.may_slash(seat))
            {
                self.table.aim(seat, kind, None).for_each(|target| self.claim(kind, target, offer));
            }
        }
    }

    /// Calls `visit` with each card `within` the set that a skill turns into a `wanted` kind.
    fn each_conversion(
        &self,
        seat: Seat,
        within: CardSet,
        wanted: impl Fn(CardKind) -> bool,
        mut visit: impl FnMut(Card, CardKind),
    ) {
        if !self.table.player(seat).skills.converts {
            return;
        }
        for skill in self.table.player(seat).skills() {
            for conversion in skill.rule().conversions {
                if wanted(conversion.into) && conversion.is_open(&self.table, seat) {
                    (conversion.among(self.table.player(seat), self.hand(seat)) & within)
                        .iter()
                        .for_each(|card| visit(card, conversion.into));
                }
            }
        }
    }

    fn each_response(
        &self,
        seat: Seat,
        kind: CardKind,
        within: CardSet,
        offer: &mut impl FnMut(Action),
    ) {
        let mut respond = |card, kind| offer(Action::Use { card, kind, target: None });
        (self.hand(seat) & named(kind) & within).iter().for_each(|card| respond(card, card.kind()));
        self.each_conversion(seat, within, |into| into == kind, respond);
        if self.may_bluff(seat) {
            self.claim(kind, None, offer);
        }
    }

    fn each_answer(
        &self,
        seat: Seat,
        demand: Demand,
        mut within: CardSet,
        offer: &mut impl FnMut(Action),
    ) {
        let table = &self.table;
        // Only the follow-up of 青龙偃月刀 is at any distance.
        let needs_range = demand.cause.is_none_or(|cause| !cause.kind.is_slash());
        if let Some(victim) = demand.target.filter(|_| needs_range && demand.lord.is_none()) {
            // Equipment that is spent as the 杀 lends it no range.
            let equipment = table.player(seat).equipment().iter();
            within -=
                equipment.filter(|&card| !table.reach(seat, Some(card)).contains(victim)).collect();
        }
        self.each_response(seat, demand.kind, within, offer);
        if demand.target.is_some() && self.may_bluff(seat) {
            self.claim(CardKind::FireSlash, None, offer);
            self.claim(CardKind::ThunderSlash, None, offer);
        }
    }

    fn each_supplier(&self, seat: Seat, kind: CardKind, offer: &mut impl FnMut(Action)) {
        let table = &self.table;
        table.player(seat).for_each_invocable(|ability| {
            if table.can_supply(seat, ability, kind)
                && table.request().is_some_and(|request| request.may_try(ability))
            {
                offer(Action::Invoke { ability, target: None });
            }
        });
    }

    fn each_card_use(&self, seat: Seat, within: CardSet, offer: &mut impl FnMut(Action)) {
        let table = &self.table;
        let aim = |card, kind: CardKind| match kind.is_slash()
            && !table.may_slash_with(seat, Some(card))
        {
            true => Targets::Unusable,
            false => table.aim(seat, kind, Some(card)),
        };
        let mut each_use = |card, kind, targets| {
            let targets = table.unveiled(targets, seat, card, kind);
            targets.for_each(|target| offer(Action::Use { card, kind, target }));
            if kind == CardKind::IronChain {
                offer(Action::Recast(card));
            }
        };
        let mut cards = self.hand(seat) & within;
        while let Some(first) = cards.first() {
            // Hand cards of one kind all have the same targets, but for their colour.
            let (kind, targets) = (first.kind(), aim(first, first.kind()));
            for card in cards & kind.cards() {
                each_use(card, kind, targets);
            }
            cards -= kind.cards();
        }
        self.each_conversion(
            seat,
            within,
            |into| into.rule().aim.is_some(),
            |card, kind| each_use(card, kind, aim(card, kind)),
        );
    }

    fn each_ability_use(&self, seat: Seat, offer: &mut impl FnMut(Action)) {
        let table = &self.table;
        let (player, lord) = (table.player(seat), table.lord());
        let mut invoke = |ability, target| {
            if self.allowed(ability, seat, target).is_none_or(|cards| !cards.is_empty()) {
                offer(Action::Invoke { ability, target });
            }
        };
        for skill in table.player(lord).skills.invocable() {
            if let (Some(kingdom), Some(aim)) = (skill.rule().lent_to, skill.rule().aim)
                && table.countrymen(lord, kingdom).contains(seat)
                && !table.turn.has_used(skill)
            {
                aim(table, seat, None).for_each(|target| invoke(skill.into(), target));
            }
        }
        player.for_each_invocable(|ability| {
            let targets = match (ability, ability.rule().aim) {
                (Ability::Skill(skill), Some(aim)) => {
                    let is_used = table.turn.has_used(skill) || player.has_spent(skill);
                    if is_used || skill.rule().lent_to.is_some() {
                        Targets::Unusable
                    } else {
                        aim(table, seat, None)
                    }
                }
                _ if table.can_supply(seat, ability, CardKind::Slash) && table.may_slash(seat) => {
                    let by_skill = matches!(ability, Ability::Skill(_));
                    let barred = if by_skill { table.turn.unanswered } else { SeatSet::EMPTY };
                    Targets::OneOf(table.slash_targets(seat, None) - barred)
                }
                _ => Targets::Unusable,
            };
            targets.for_each(|target| invoke(ability, target));
        });
    }
}

impl Targets {
    /// Calls `visit` with each value that an action's `target` can have.
    fn for_each(self, mut visit: impl FnMut(Option<Seat>)) {
        match self {
            Targets::Unusable => {}
            Targets::Fixed(_) => visit(None),
            Targets::OneOf(seats) => seats.iter().map(Some).for_each(visit),
        }
    }
}

impl Question {
    /// Whether [`Action::Pass`] answers it.
    pub fn may_pass(self) -> bool {
        match self {
            Question::Play
            | Question::Respond(_)
            | Question::Nullify { .. }
            | Question::Rescue { .. }
            | Question::Invoke { .. }
            | Question::Challenge { .. }
            | Question::Order
            | Question::Retrial(_) => true,
            Question::Target { optional, .. }
            | Question::Pick { optional, .. }
            | Question::Transform { optional } => optional,
            _ => false,
        }
    }
}
