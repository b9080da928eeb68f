//! Delayed tricks. Each `run` is called for its holder, in the judgement phase.

use deck::Suit;

use crate::flow::{Effect, Flow};
use crate::hooks::{Call, Passive, Rule, Targets};
use crate::{Action, CardKind, CardSet, Damage, Nature, Phase, SeatSet, Table};

pub(super) const INDULGENCE: Rule = Rule::active(
    |table, user, _| without(table, table.others(user), CardKind::Indulgence),
    |flow, call, _| skip(flow, call, Phase::Play),
)
.hitting_on(CardSet::ALL.difference(CardSet::of_suit(Suit::Hearts)))
.hostile();

pub(super) const SUPPLY_SHORTAGE: Rule = Rule::active(
    |table, user, spent| {
        let limit = 1 + u8::from(table.player(user).gives(Passive::FarShortage));
        without(table, table.trick_reach(user, spent, limit), CardKind::SupplyShortage)
    },
    |flow, call, _| skip(flow, call, Phase::Draw),
)
.hitting_on(CardSet::ALL.difference(CardSet::of_suit(Suit::Clubs)))
.hostile();

pub(super) const LIGHTNING: Rule = Rule::active(
    |table, user, _| {
        Targets::Fixed(user.into()).only_if(!table.player(user).has_delayed(CardKind::Lightning))
    },
    lightning,
)
.hitting_on(CardSet::SPADES_TWO_TO_NINE)
.hostile();

fn without(table: &Table, seats: SeatSet, kind: CardKind) -> Targets {
    Targets::OneOf(seats.filter(|seat| !table.player(seat).has_delayed(kind)))
}

fn skip(flow: &mut Flow<'_>, call: Call, phase: Phase) {
    if call.step == 0 {
        flow.judge(call.at(1));
    } else if flow.judged_hit(call).is_some() {
        flow.table.turn.skip(phase);
    }
}

fn lightning(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    if call.step == 0 {
        flow.judge(call.at(1));
    } else if let (Some(_), Some(card)) = (flow.judged_hit(call), flow.table.card_in_use()) {
        flow.push(Effect::Clear(card));
        let damage = Damage::new(None, call.seat, Some(card));
        flow.deal_damage(Damage { amount: 3, nature: Nature::Thunder, ..damage });
    }
}
