//! The legal actions. One generator serves both for listing them and for checking one.

use deck::Suit;

use crate::hooks::Targets;
use crate::table::named;
use crate::{Ability, Action, Card, CardKind, CardSet, Demand, Question, Sanguosha, Seat, SeatSet};

impl Sanguosha {
    /// Whether the seat to decide may take `action`.
    pub fn is_legal(&self, action: Action) -> bool {
        if action == Action::Pass {
            return self.table.question().is_some_and(Question::may_pass);
        }
        let (card, mut found) = (action.card(), false);
        self.each_action(card.into_iter().collect(), card.is_none(), &mut |legal| {
            found |= legal == action
        });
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
                }
            }
            Question::Respond(demand) => self.each_answer(seat, demand, within, offer),
            Question::Nullify { .. } => {
                self.each_response(seat, CardKind::Nullification, within, offer)
            }
            Question::Rescue { dying } => {
                self.each_response(seat, CardKind::Peach, within, offer);
                if dying == seat {
                    self.each_response(seat, CardKind::Wine, within, offer);
                }
            }
            Question::Invoke { .. } => offer(Action::Accept),
            Question::Target { among, .. } => {
                among.iter().map(Action::Target).for_each(&mut *offer)
            }
            Question::Discard { .. } | Question::Show { .. } | Question::Retrial(_) => {
                picks(hand).for_each(&mut *offer)
            }
            Question::Pick { .. } => {
                picks((hand | table.player(seat).equipment()) & table.pickable)
                    .for_each(&mut *offer)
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

    /// Calls `visit` with each card `within` the set that a skill turns into a `wanted` kind.
    fn each_conversion(
        &self,
        seat: Seat,
        within: CardSet,
        wanted: impl Fn(CardKind) -> bool,
        mut visit: impl FnMut(Card, CardKind),
    ) {
        if !self.table.player(seat).digest().converts {
            return;
        }
        for skill in self.table.player(seat).skills() {
            for conversion in skill.rule().conversions {
                if wanted(conversion.into) && conversion.is_open(&self.table, seat) {
                    let mut cards = self.hand(seat);
                    if conversion.from_equipment {
                        cards |= self.table.player(seat).equipment();
                    }
                    (cards & conversion.cards & within)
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
    }

    fn each_answer(
        &self,
        seat: Seat,
        demand: Demand,
        mut within: CardSet,
        offer: &mut impl FnMut(Action),
    ) {
        let table = &self.table;
        let borrowed = demand.cause.is_some_and(|cause| cause.kind == CardKind::BorrowedSword);
        if let Some(victim) = demand.target.filter(|_| borrowed && demand.lord.is_none()) {
            // Equipment that is spent as the 杀 lends it no range.
            let equipment = table.player(seat).equipment().iter();
            within -=
                equipment.filter(|&card| !table.reach(seat, Some(card)).contains(victim)).collect();
        }
        self.each_response(seat, demand.kind, within, offer);
        for ability in table.player(seat).abilities() {
            if table.can_supply(seat, ability, demand.kind)
                && table.request().is_some_and(|request| request.may_try(ability))
            {
                offer(Action::Invoke { ability, target: None });
            }
        }
    }

    fn each_card_use(&self, seat: Seat, within: CardSet, offer: &mut impl FnMut(Action)) {
        let table = &self.table;
        let aim = |card, kind: CardKind| match kind.is_slash()
            && !table.may_slash_with(seat, Some(card))
        {
            true => Targets::Unusable,
            false => table.aim(seat, kind, Some(card)),
        };
        let mut cards = self.hand(seat) & within;
        while let Some(first) = cards.first() {
            // Hand cards of one kind all have the same targets.
            let (kind, targets) = (first.kind(), aim(first, first.kind()));
            for card in cards & kind.cards() {
                targets.for_each(|target| offer(Action::Use { card, kind, target }));
                if kind == CardKind::IronChain {
                    offer(Action::Recast(card));
                }
            }
            cards -= kind.cards();
        }
        self.each_conversion(
            seat,
            within,
            |into| into.rule().aim.is_some(),
            |card, kind| {
                aim(card, kind).for_each(|target| offer(Action::Use { card, kind, target }));
            },
        );
    }

    fn each_ability_use(&self, seat: Seat, offer: &mut impl FnMut(Action)) {
        let table = &self.table;
        for ability in table.player(seat).abilities() {
            let targets = match (ability, ability.rule().aim) {
                (Ability::Skill(skill), Some(aim)) if !table.turn.has_used(skill) => {
                    aim(table, seat, None)
                }
                _ if table.can_supply(seat, ability, CardKind::Slash) && table.may_slash(seat) => {
                    let by_skill = matches!(ability, Ability::Skill(_));
                    let barred = if by_skill { table.turn.unanswered } else { SeatSet::EMPTY };
                    Targets::OneOf(table.slash_targets(seat, None) - barred)
                }
                _ => Targets::Unusable,
            };
            targets.for_each(|target| offer(Action::Invoke { ability, target }));
        }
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
            | Question::Retrial(_) => true,
            Question::Target { optional, .. } | Question::Pick { optional, .. } => optional,
            _ => false,
        }
    }
}
