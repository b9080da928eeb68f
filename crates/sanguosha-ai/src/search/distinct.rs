//! Merging actions that come to the same thing.

use sanguosha::{Action, Card, View};

use crate::heuristic::Heuristic;

/// `legal` with the heuristic's scores, best first. Of actions that differ only in cards that are
/// `alike`, the heuristic's favourite stands for all.
pub(crate) fn distinct(
    view: &View,
    legal: &[Action],
    alike: impl Fn(Card, Card) -> bool,
) -> Vec<(Action, f32)> {
    let mut kept: Vec<(Action, f32)> = Vec::new();
    for (action, score) in Heuristic.rank(view, legal) {
        let repeats = |&(other, _): &(Action, f32)| {
            other.card().is_some_and(|card| {
                action.card().is_some_and(|own| {
                    alike(own, card)
                        && view.hand().contains(own) == view.hand().contains(card)
                        && with_card(action, card) == other
                })
            })
        };
        if !kept.iter().any(repeats) {
            kept.push((action, score));
        }
    }
    kept
}

fn with_card(action: Action, card: Card) -> Action {
    match action {
        Action::Use { kind, target, .. } => Action::Use { card, kind, target },
        Action::Give { to, .. } => Action::Give { card, to },
        Action::Recast(_) => Action::Recast(card),
        Action::Pick(_) => Action::Pick(card),
        Action::Top(_) => Action::Top(card),
        Action::Bottom(_) => Action::Bottom(card),
        _ => action,
    }
}
