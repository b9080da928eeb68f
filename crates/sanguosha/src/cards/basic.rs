//! Basic cards in the play phase. A 杀 resolves in `flow::slash`, and a rescue in `flow::dying`.

use crate::hooks::{Rule, Targets};

pub(super) const SLASH: Rule = Rule {
    aim: Some(|table, user, spent| Targets::OneOf(table.slash_reach(user, spent))),
    ..Rule::INERT
}
.hostile();

pub(super) const PEACH: Rule = Rule::active(
    |table, user, _| Targets::Fixed(user.into()).only_if(table.player(user).is_wounded()),
    |flow, call, _| flow.recover(call.seat),
);

pub(super) const WINE: Rule = Rule::active(
    |table, user, _| Targets::Fixed(user.into()).only_if(!table.turn.wine_used),
    |flow, _, _| {
        flow.table.turn.wine_used = true;
        flow.table.turn.drunk = true;
    },
);
