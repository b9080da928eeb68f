//! Weapons. In each call, `seat` is the wielder and `target` the target of the 杀.

use crate::flow::{Cost, Flow, Hurt, Slash};
use crate::hooks::{Call, Passive, Rule, Timing, always};
use crate::{Action, CardKind, CardSet, Category, Demand, Table};

pub(super) const CROSSBOW: Rule = Rule::passive(Passive::UnlimitedSlashes);

pub(super) const QINGGANG_SWORD: Rule = Rule::locked(Timing::TargetFixed, always, |flow, _, _| {
    flow.table.change_slash(|slash| slash.change_mark(|mark| mark.ignores_armor = true));
});

pub(super) const DOUBLE_SWORDS: Rule =
    Rule::optional(Timing::TargetFixed, other_gender, double_swords);

pub(super) const ICE_SWORD: Rule = Rule::optional(
    Timing::Dealing,
    |table, call| by_slash(table) && table.player(call.other()).card_count() > 0,
    ice_sword,
)
.at_a_price();

pub(super) const GUDING_BLADE: Rule = Rule::locked(
    Timing::Dealing,
    |table, call| by_slash(table) && table.player(call.other()).hand_size == 0,
    |flow, _, _| flow.table.change_hurt(Hurt::add_one),
);

pub(super) const GREEN_DRAGON_BLADE: Rule = Rule::silent(
    Timing::Dodged,
    |table, call| {
        table.is_alive(call.other()) && !table.player(call.other()).forbids(CardKind::Slash)
    },
    green_dragon_blade,
);

pub(super) const SERPENT_SPEAR: Rule = Rule::supplying(
    CardKind::Slash,
    |table, call| table.player(call.seat).hand_size >= 2,
    serpent_spear,
);

// The axe itself is one of the wielder's cards, but cannot be spent.
pub(super) const AXE: Rule =
    Rule::optional(Timing::Dodged, |table, call| table.player(call.seat).card_count() > 2, axe)
        .at_a_price();

pub(super) const HALBERD: Rule = Rule::silent(
    Timing::Declared,
    |table, call| table.player(call.seat).losses.last_hand_card,
    halberd,
);

pub(super) const VERMILION_FAN: Rule = Rule::optional(
    Timing::Declared,
    |table, _| table.slash().is_some_and(|slash| slash.card.kind == CardKind::Slash),
    |flow, _, _| flow.table.change_slash(|slash| slash.card.kind = CardKind::FireSlash),
);

pub(super) const KYLIN_BOW: Rule = Rule::optional(
    Timing::Dealing,
    |table, call| by_slash(table) && !horses(table, call).is_empty(),
    |flow, call, answer| match answer {
        None => flow.ask_to_take(horses(flow.table, call), false, call),
        Some(answer) => flow.discard_chosen(call, answer),
    },
);

fn by_slash(table: &Table) -> bool {
    table.damage().and_then(|damage| damage.card).is_some_and(|card| card.kind.is_slash())
}

fn other_gender(table: &Table, call: Call) -> bool {
    let genders = table.player(call.seat).gender().zip(table.player(call.other()).gender());
    genders.is_some_and(|(own, other)| own != other)
}

fn horses(table: &Table, call: Call) -> CardSet {
    let slots = [Category::PlusHorse, Category::MinusHorse].into_iter();
    slots.filter_map(|slot| table.player(call.other()).equipped(slot)).collect()
}

fn double_swords(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    if call.step == 0 && flow.player(call.other()).hand_size > 0 {
        flow.pay_from_hand(call.other(), Cost::OrRefuse(1), call.at(1));
    } else if call.step == 0 || flow.table.paid == 0 {
        flow.draw(call.seat, 1);
    }
}

fn ice_sword(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    let Some(answer) = answer else {
        flow.table.change_hurt(Hurt::prevent);
        return flow.ask_to_take(flow.player(call.other()).equipment(), true, call);
    };
    if call.step == 0 {
        flow.push(call.at(1));
    }
    flow.discard_chosen(call, answer);
}

fn green_dragon_blade(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    if call.step == 0 {
        flow.push(call.at(1));
        let demand = Demand::new(CardKind::Slash, flow.table.card_in_use());
        flow.demand(call.seat, Demand { target: call.target, ..demand });
    } else if let Some(slash) = flow.table.supplied.take() {
        flow.announce(call);
        flow.drop_dodged_slash();
        flow.slash(slash, call.other());
    }
}

fn serpent_spear(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    let Some(card) = answer.and_then(Action::card) else { return flow.ask_hand_card(2, call) };
    flow.lay_down(call.seat, card);
    match &mut flow.table.supplied {
        Some(slash) => slash.cards[1] = Some(card),
        None => {
            flow.table.supplied = Some(flow.played(call.seat, CardKind::Slash, card));
            flow.ask_hand_card(1, call);
        }
    }
}

fn axe(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    if call.step == 0 {
        let weapon = flow.player(call.seat).equipped(Category::Weapon).into_iter().collect();
        flow.pay(call.seat, Cost::Exactly(2), CardSet::ALL - weapon, call.at(1));
    } else {
        flow.table.change_slash(Slash::force_hit);
    }
}

fn halberd(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    let most = 3 + usize::from(flow.table.point_duel_of(call.seat) == Some(true));
    flow.widen_slash(call, answer, most);
}
