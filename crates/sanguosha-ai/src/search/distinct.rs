//! Merging actions that come to the same thing.

use arena::Candidate;
use sanguosha::{Action, Card, Question, View};

use super::sound::is_blunder;
use crate::heuristic::Heuristic;

/// `legal` in the heuristic's order, with `head_start` for its favourite: first the sound actions,
/// and then the likely blunders. Of actions that differ only in cards that are `alike`, the first
/// stands for all.
pub(crate) fn distinct(
    view: &View,
    legal: &[Action],
    head_start: f64,
    alike: impl Fn(Card, Card) -> bool,
) -> (Vec<Candidate<Action>>, Vec<Candidate<Action>>) {
    let is_held = |card| view.hand().contains(card);
    let mut kept: Vec<Candidate<Action>> = Vec::new();
    let ranked = Heuristic.rank(view, legal);
    // In a point duel the rank is all that matters.
    let by_rank = matches!(view.question(), Some(Question::PointDuel { .. }));
    for &(action, _) in &ranked {
        let repeats = |other: Action| {
            action.card().zip(other.card()).is_some_and(|(own, card)| {
                alike(own, card)
                    && (!by_rank || own.rank() == card.rank())
                    && is_held(own) == is_held(card)
                    && with_card(action, card) == other
            })
        };
        if !kept.iter().any(|other| repeats(other.action)) {
            let head_start = if kept.is_empty() { head_start } else { 0.0 };
            kept.push(Candidate::new(action).with_head_start(head_start));
        }
    }
    kept.into_iter().partition(|candidate| !is_blunder(view, candidate.action, &ranked))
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
