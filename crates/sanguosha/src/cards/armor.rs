//! Armor.

use crate::flow::{Flow, Hurt};
use crate::hooks::{Call, Consent, Rule, Timing, always};
use crate::{Action, CardKind, CardSet, Color, Damage, Nature, Played, Table};

pub(super) const EIGHT_TRIGRAMS: Rule =
    Rule::supplying(CardKind::Dodge, always, eight_trigrams).hitting_on(CardSet::RED);

pub(super) const RENWANG_SHIELD: Rule =
    Rule::INERT.voiding(|card| card.kind.is_slash() && card.color() == Some(Color::Black));

pub(super) const VINE_ARMOR: Rule = Rule::locked(
    Timing::Taking,
    |table, _| heeded(table).is_some_and(|damage| damage.nature == Nature::Fire),
    |flow, _, _| flow.table.change_hurt(Hurt::add_one),
)
.voiding(|card| {
    matches!(card.kind, CardKind::Slash | CardKind::BarbarianInvasion | CardKind::ArrowBarrage)
});

pub(super) const SILVER_LION: Rule = Rule::locked(
    Timing::Taking,
    |table, _| heeded(table).is_some_and(|damage| damage.amount > 1),
    |flow, _, _| flow.table.change_hurt(|hurt| hurt.damage.amount = 1),
)
.and(
    Timing::Unequipped,
    Consent::Locked,
    |table, call| table.player(call.seat).is_wounded(),
    |flow, call, _| flow.recover(call.seat),
);

/// The damage being taken, unless it ignores armor.
fn heeded(table: &Table) -> Option<Damage> {
    table.hurt().filter(|hurt| hurt.meets_armor()).map(|hurt| hurt.damage)
}

fn eight_trigrams(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    if call.step == 0 {
        flow.judge(call.at(1));
    } else if flow.judged_hit(call).is_some() {
        flow.table.supplied = Some(Played::new(call.seat, CardKind::Dodge, None));
    }
}
