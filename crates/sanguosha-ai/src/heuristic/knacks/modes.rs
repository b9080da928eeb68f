//! The skills of 斗地主.

use sanguosha::Skill;

use super::{GLADLY, Knack, PLAIN};
use crate::heuristic::mind::best;
use crate::heuristic::worth::CARD;

#[rustfmt::skip]
pub(super) const KNACKS: &[(Skill, Knack)] = &[
    (Skill::FEIYANG, Knack {
        pay: Some(|mind, pay| {
            let reliefs = mind.player.delayed().map(|trick| -mind.delayed(trick.kind, mind.me));
            best(reliefs) - mind.whole_cost(pay) - 0.01 * mind.cost(pay.card)
        }),
        ..PLAIN
    }),
    (Skill::BAHU, PLAIN),
    (Skill::TONGCHOU, Knack { either: |mind, _| [mind.healing(mind.me), 2.0 * CARD], ..GLADLY }),
];
