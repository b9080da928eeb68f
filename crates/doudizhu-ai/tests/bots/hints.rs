//! Advice.

use arena::Game;
use deck::{Budget, Cancel, Seed};
use doudizhu_ai::{Action, Bot, GameError, Hint, Options, View, hint};
use doudizhu_split::Rules;

use crate::support::{account, cards, play, start, watch};

fn advice(view: &View, nodes: u64) -> Hint {
    hint(view, &Budget::new().with_nodes(nodes), Seed::new(1)).unwrap()
}

#[test]
fn hints_are_legal_ranked_and_repeatable() {
    watch(&Options::default(), 2, [Bot::Greedy; 3], |_, view, _| {
        let hint = advice(view, 100);
        assert_eq!(hint, advice(view, 100));
        assert!(hint.choices().iter().all(|choice| view.legal_actions().contains(&choice.action)));
        let is_ranked = hint.choices().is_sorted_by(|a, b| a.win_rate >= b.win_rate);
        assert!(is_ranked || hint.strength().is_some());
    });
}

#[test]
fn a_sure_win_is_told_from_a_risk() {
    // The next peasant has one card. The rocket and then the pair cannot lose, but a single can.
    let history = "3456789XJQKA - - 3 4 - - 3456789XJQKA - - 55 - - 6 - 2 - - 77 - -";
    let hint = advice(&account("99SB", "", history).unwrap(), 3_000);
    let rate = |cards| {
        let choice = hint.choices().iter().find(|choice| choice.action == play(cards));
        choice.unwrap().win_rate
    };
    assert_eq!((hint.choices()[0].win_rate, rate("SB")), (1.0, 1.0));
    assert!(rate("9") < 0.9);
}

#[test]
fn a_fresh_hand_gets_its_strength_and_a_bid() {
    let judge =
        |hand, bids| advice(&View::from_bids(Rules::default(), cards(hand), bids).unwrap(), 600);
    let (strong, weak) = (judge("345678999KKAA22SB", &[]), judge("3344568899XJJQKKA", &[]));
    assert!(strong.strength() > Some(0.85) && weak.strength() < Some(0.25));
    assert_eq!((strong.best(), weak.best()), (Action::Bid(3), Action::Pass));

    // A rival's bid means that the high cards are not in the bottom, or spread about.
    let fair = "3456778XJQKKAA229";
    assert!(judge(fair, &[0, 0]).strength() > judge(fair, &[1, 2]).strength());
}

#[test]
fn a_hint_needs_the_turn_but_no_budget() {
    let (game, cancel) = (start(&Options::default().with_landlord(0), 1), Cancel::new());
    assert_eq!(hint(&game.view(1), &Budget::new(), Seed::new(1)), Err(GameError::OutOfTurn));
    cancel.cancel();
    let hint = hint(&game.view(0), &Budget::new().with_cancel(cancel), Seed::new(1)).unwrap();
    assert!(hint.choices().iter().all(|choice| choice.samples == 1));
}
