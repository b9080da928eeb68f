//! Instant tricks. Each `run` is called once for each target that the trick gets through to.

use crate::flow::{Cost, Flow};
use crate::hooks::{Call, Consent, Intent, Rule, Targets, Timing, always};
use crate::{
    Ability, Action, Card, CardKind, Color, Damage, Demand, Event, Nature, Player, Question, Seat,
    SeatSet, Table,
};

pub(super) const DISMANTLE: Rule =
    Rule::active(|table, user, _| with_any_card(table, table.others(user)), remove_card).hostile();

pub(super) const SNATCH: Rule = Rule::active(
    |table, user, spent| with_any_card(table, table.trick_reach(user, spent, 1)),
    remove_card,
)
.hostile();

pub(super) const EX_NIHILO: Rule =
    Rule::active(|_, user, _| Targets::Fixed(user.into()), |flow, call, _| flow.draw(call.seat, 2))
        .friendly();

pub(super) const DUEL: Rule =
    Rule::active(|table, user, _| Targets::OneOf(table.others(user)), duel).hostile();

pub(super) const BORROWED_SWORD: Rule = Rule::active(swordsmen, borrowed_sword)
    .and(Timing::Declared, Consent::Silent, always, name_victim)
    .hostile();

pub(super) const BARBARIAN_INVASION: Rule =
    Rule::active(all_others, |flow, call, _| answer_or_suffer(flow, call, CardKind::Slash))
        .hostile();

pub(super) const ARROW_BARRAGE: Rule =
    Rule::active(all_others, |flow, call, _| answer_or_suffer(flow, call, CardKind::Dodge))
        .hostile();

pub(super) const PEACH_GARDEN: Rule =
    Rule::active(everybody, |flow, call, _| flow.recover(call.other())).friendly();

pub(super) const HARVEST: Rule = Rule::active(everybody, harvest)
    .and(Timing::Resolving, Consent::Silent, always, turn_up)
    .friendly();

pub(super) const FIRE_ATTACK: Rule = Rule::active(with_hand_cards, fire_attack).hostile();

pub(super) const IRON_CHAIN: Rule = Rule::active(
    |table, _, _| Targets::OneOf(table.living),
    iron_chain,
)
.and(Timing::Declared, Consent::Silent, always, offer_second_link);

fn all_others(table: &Table, user: Seat, _: Option<Card>) -> Targets {
    Targets::Fixed(table.others(user))
}

fn everybody(table: &Table, _: Seat, _: Option<Card>) -> Targets {
    Targets::Fixed(table.living)
}

fn with_any_card(table: &Table, seats: SeatSet) -> Targets {
    let has_any = |player: &Player| player.card_count() > 0 || player.delayed[0].is_some();
    Targets::OneOf(seats.filter(|seat| has_any(table.player(seat))))
}

fn with_hand_cards(table: &Table, user: Seat, _: Option<Card>) -> Targets {
    Targets::OneOf(table.living.filter(|seat| table.player(seat).hand_size > (seat == user).into()))
}

/// 过河拆桥 and 顺手牵羊.
fn remove_card(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    let player = flow.player(call.other());
    let Some(answer) = answer else { return flow.ask_to_take(player.face_up(), true, call) };
    if player.delayed[0].is_some() {
        let intent = match player.delayed().find(|trick| Some(trick.card) == answer.card()) {
            Some(trick) if trick.kind == CardKind::Lightning => Intent::Unclear,
            Some(_) => Intent::Friendly,
            None => Intent::Hostile,
        };
        flow.table.tally(call.seat, call.other(), intent);
    }
    match call.ability {
        Ability::Card(CardKind::Snatch) => flow.take_chosen(call, answer),
        _ => flow.discard_chosen(call, answer),
    }
}

/// The call's `seat` has just played, or begun the 决斗, and its `target` must answer.
fn duel(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    let (challenger, defender, card) = (call.seat, call.other(), flow.table.card_in_use());
    if call.step == 0 {
        flow.push(call.at(1));
        let needed = flow.responses_needed(challenger, defender);
        flow.demand(defender, Demand { needed, ..Demand::new(CardKind::Slash, card) });
    } else if flow.table.supplied.take().is_some() {
        flow.push(Call::new(call.ability, defender, Some(challenger)));
    } else {
        flow.deal_damage(Damage::new(Some(challenger), defender, card));
    }
}

/// Those with a weapon and somebody to use it on. The user may be safe once the card is spent.
fn swordsmen(table: &Table, user: Seat, _: Option<Card>) -> Targets {
    let mut after = *table.player(user);
    after.hand_size = after.hand_size.saturating_sub(1);
    let victims = if after.forbids(CardKind::Slash) { table.others(user) } else { table.living };
    Targets::OneOf(table.others(user).filter(|seat| {
        table.player(seat).weapon().is_some()
            && !(table.slash_targets(seat, None) & victims).is_empty()
    }))
}

fn name_victim(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    flow.ask_target(flow.table.slash_targets(call.other(), None), false, call);
}

fn borrowed_sword(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    if let Some(Action::Target(victim)) = answer {
        return flow.table.change_use(|using| using.victim = Some(victim));
    }
    let (holder, victim) = (call.other(), flow.table.using().and_then(|using| using.victim));
    let in_reach = |victim| flow.table.slash_targets(holder, None).contains(victim);
    if call.step == 0 && victim.is_some_and(in_reach) {
        flow.push(call.at(1));
        let demand = Demand::new(CardKind::Slash, flow.table.card_in_use());
        return flow.demand(holder, Demand { target: victim, ..demand });
    }
    if let (1, Some(slash), Some(victim)) = (call.step, flow.table.supplied.take(), victim) {
        flow.slash(slash, victim);
    } else if let Some(weapon) = flow.player(holder).equipped(crate::Category::Weapon) {
        flow.pass_openly(holder, call.seat, weapon);
        flow.settle_losses(holder);
    }
}

/// 南蛮入侵 and 万箭齐发.
fn answer_or_suffer(flow: &mut Flow<'_>, call: Call, kind: CardKind) {
    let card = flow.table.card_in_use();
    if call.step == 0 {
        flow.push(call.at(1));
        flow.demand(call.other(), Demand::new(kind, card));
    } else if flow.table.supplied.take().is_none() {
        let source = flow.table.using().and_then(|using| using.source).unwrap_or(call.seat);
        flow.deal_damage(Damage::new(Some(source), call.other(), card));
    }
}

fn turn_up(flow: &mut Flow<'_>, _: Call, _: Option<Action>) {
    let cards = flow.take_top(flow.table.targets_left().len() as u8);
    flow.table.harvest |= cards;
    if !cards.is_empty() {
        flow.emit(Event::TurnedUp { cards });
    }
}

fn harvest(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    match answer.and_then(Action::card) {
        Some(card) => flow.take_up(call.other(), card),
        None if flow.table.harvest.is_empty() => {}
        None => flow.ask(call.other(), Question::Harvest, call),
    }
}

fn fire_attack(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    let (user, target) = (call.seat, call.other());
    match (call.step, answer.and_then(Action::card)) {
        (0, None) if flow.player(target).hand_size > 0 => {
            flow.ask(target, Question::Show { to: user }, call)
        }
        (0, Some(card)) => {
            flow.show(target, card);
            let suit = flow.player(target).suit_of(card);
            let matching = flow.player(user).of_suit(suit) & flow.unworn(user);
            flow.pay(user, Cost::OrRefuse(1), matching, call.at(1));
        }
        (1, _) if flow.table.paid > 0 => {
            let damage = Damage::new(Some(user), target, flow.table.card_in_use());
            flow.deal_damage(Damage { nature: Nature::Fire, ..damage });
        }
        _ => {}
    }
}

fn offer_second_link(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    let is_black = flow.table.card_in_use().is_some_and(|card| card.color() == Some(Color::Black));
    let safe = if is_black { flow.table.veiled() } else { SeatSet::EMPTY };
    flow.ask_target(flow.table.others(call.other()) - safe, true, call);
}

fn iron_chain(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    match (answer, call.target) {
        (Some(Action::Target(second)), _) => {
            flow.table.change_use(|using| using.targets = using.targets.with(second))
        }
        (Some(_), _) => {}
        (None, Some(target)) => {
            let chains = !flow.player(target).chained;
            flow.table.tally(
                call.seat,
                target,
                if chains { Intent::Hostile } else { Intent::Friendly },
            );
            flow.set_chained(target, chains);
        }
        // It was recast.
        (None, None) => flow.draw(call.seat, 1),
    }
}
