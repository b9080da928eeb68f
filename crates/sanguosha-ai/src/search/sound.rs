//! Plays that are wrong whatever the hidden cards are, or all but.
//!
//! Rollouts can hardly tell them from the right play, since the heuristic repairs much of the harm
//! a move later. Left to the samples, luck would choose them about as often as not.

use sanguosha::{Action, Card, CardKind, Category, Question, Seat, View};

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
    let Some((card, kind, target)) = played(action) else {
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
        ranked.iter().any(|&(other, _)| match (other, played(other)) {
            (_, Some((spent, kind, _))) => {
                // A claim takes some hand card, and not the one that was drunk.
                kind.is_slash() && spent.zip(card).map_or(own.hand_size() > 1, |(a, b)| a != b)
            }
            (Action::Invoke { ability, target }, _) => {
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

/// The card, what it counts as, and the target. A claim by 蛊惑 has no card yet.
fn played(action: Action) -> Option<(Option<Card>, CardKind, Option<Seat>)> {
    match action {
        Action::Use { kind, target, .. } | Action::Claim { kind, target } => {
            Some((action.card(), kind, target))
        }
        _ => None,
    }
}

fn is_attack(kind: CardKind) -> bool {
    use CardKind::{ArrowBarrage, BarbarianInvasion, Duel, FireAttack, Wine};
    kind.is_slash() || matches!(kind, Duel | FireAttack | BarbarianInvasion | ArrowBarrage | Wine)
}

#[cfg(test)]
mod tests {
    use arena::Game;
    use sanguosha::{PlayerSetup, Position};

    use super::*;
    use crate::Heuristic;

    /// Whether it is a blunder for 于吉, who holds `hand`, to claim `kind`.
    fn is_bad_claim(hand: &str, kind: CardKind, target: Option<usize>) -> bool {
        let own = PlayerSetup::default().with_general("于吉").with_hand([hand]);
        let position = Position::new([own, PlayerSetup::default().with_hand_size(2)]);
        let (view, mut legal) = (position.view().unwrap(), Vec::new());
        position.game(deck::Seed::new(0)).unwrap().legal_actions(&mut legal);
        let claim = Action::Claim { kind, target: target.and_then(Seat::new) };
        assert!(legal.contains(&claim));
        is_blunder(&view, claim, &Heuristic.rank(&view, &legal))
    }

    #[test]
    fn a_claim_is_judged_as_the_card_that_it_names() {
        assert!(is_bad_claim("闪 闪", CardKind::FireAttack, Some(0)));
        assert!(!is_bad_claim("闪 闪", CardKind::FireAttack, Some(1)));
        assert!(is_bad_claim("闪", CardKind::Wine, None));
        assert!(!is_bad_claim("闪 杀", CardKind::Wine, None));
        assert!(is_bad_claim("无中生有 杀", CardKind::Slash, Some(1)));
        assert!(!is_bad_claim("闪 杀", CardKind::Slash, Some(1)));
    }
}
