//! Plays that are wrong whatever the hidden cards are, or all but.
//!
//! Rollouts can hardly tell them from the right play, since the heuristic repairs much of the harm
//! a move later. Left to the samples, luck would choose them about as often as not.

use sanguosha::{Action, CardKind, Category, Question, View};

/// Whether `action` is such a play. `ranked` is every legal action with the heuristic's score.
pub(super) fn is_blunder(view: &View, action: Action, ranked: &[(Action, f32)]) -> bool {
    if view.question() != Some(Question::Play)
        || ranked.first().is_some_and(|best| best.0 == action)
    {
        return false;
    }
    let (me, own) = (view.seat(), view.player(view.seat()));
    // Real cards that the heuristic wants to use, each with its target.
    let mut wanted = ranked.iter().filter_map(|&(action, score)| match action {
        Action::Use { card, kind, target } if score > 0.0 && kind == card.kind() => {
            Some((kind, target))
        }
        _ => None,
    });
    let Action::Use { card, kind, target } = action else {
        let overflows = own.hand_size() > view.hand_limit(me);
        let is_wasted = |kind: CardKind| match kind.category() {
            slot if !slot.is_equipment() => kind == CardKind::ExNihilo,
            slot => {
                own.equipped(slot).is_none()
                    && (overflows || matches!(slot, Category::PlusHorse | Category::MinusHorse))
            }
        };
        return action == Action::Pass && wanted.any(|(kind, _)| is_wasted(kind));
    };
    let can_slash = || {
        ranked.iter().any(|&(other, _)| match other {
            Action::Use { card: spent, kind, .. } => kind.is_slash() && spent != card,
            Action::Claim { kind, .. } => kind.is_slash(),
            Action::Invoke { ability, target } => {
                target.is_some() && ability.supplies() == Some(CardKind::Slash)
            }
            _ => false,
        })
    };
    match kind {
        CardKind::FireAttack if target == Some(me) && !own.is_chained() => true,
        CardKind::Wine if !can_slash() => true,
        _ if is_attack(kind) => wanted.any(|(first, aimed)| match first {
            CardKind::ExNihilo => true,
            CardKind::Dismantle | CardKind::Snatch => target.is_none() || aimed == target,
            _ => false,
        }),
        _ => false,
    }
}

fn is_attack(kind: CardKind) -> bool {
    use CardKind::{ArrowBarrage, BarbarianInvasion, Duel, FireAttack, Wine};
    kind.is_slash() || matches!(kind, Duel | FireAttack | BarbarianInvasion | ArrowBarrage | Wine)
}
