//! The search bot and the adviser do not let the luck of their samples choose a plain blunder.

use arena::Game;
use deck::{Budget, Seed};
use sanguosha::{Action, CardKind, PlayerSetup, Position, Seat};
use sanguosha_ai::{Bot, Heuristic, advise};

/// A lord with `hand` and 2 HP, among four others of whom nothing is known.
fn table(hand: &str) -> Position {
    let own = PlayerSetup::default().with_hp(2).with_hand([hand]);
    let other = PlayerSetup::default().with_hand_size(3);
    Position::new([own, other.clone(), other.clone(), other.clone(), other])
}

fn kind(action: Action) -> Option<CardKind> {
    action.card().map(|card| card.kind())
}

/// What the search bot and the adviser choose, on several seeds and with few samples.
fn choices(position: &Position) -> Vec<Action> {
    let (view, mut legal, budget) =
        (position.view().unwrap(), Vec::new(), Budget::new().with_nodes(150));
    position.game(Seed::new(0)).unwrap().legal_actions(&mut legal);
    let both = |seed| {
        let searched = Bot::Search.agent(budget.clone()).choose(
            &view,
            &legal,
            &mut Seed::new(seed).generator(),
        );
        [searched, advise(&view, &budget, Seed::new(seed)).unwrap().best().action]
    };
    (0..6).flat_map(both).collect()
}

#[test]
fn a_horse_is_worn_and_not_discarded() {
    for horse in ["赤兔", "的卢"] {
        let chosen = choices(&table(&format!("{horse} 闪 闪 闪")));
        assert!(chosen.iter().all(|&action| action != Action::Pass), "{chosen:?}");
    }
}

#[test]
fn nobody_burns_themselves_or_drinks_for_nothing() {
    for action in choices(&table("火攻 酒 闪 闪")) {
        assert!(
            kind(action) != Some(CardKind::Wine) && action.target() != Seat::new(0),
            "{action:?}"
        );
    }
}

#[test]
fn drawing_and_stripping_come_before_the_attack() {
    for first in ["无中生有", "过河拆桥"] {
        let own = PlayerSetup::default().with_hand([first, "杀", "决斗"]);
        let chosen = choices(&Position::new([own, PlayerSetup::default().with_hand_size(2)]));
        let attacks =
            |&action: &Action| matches!(kind(action), Some(CardKind::Slash | CardKind::Duel));
        assert!(!chosen.iter().any(attacks), "{chosen:?}");
    }
}

#[test]
fn of_two_equal_enemies_the_one_who_acts_first_is_delayed() {
    for (turn, roles, first) in [
        (2, ["lord", "rebel", "loyalist", "rebel"], 3),
        (1, ["lord", "loyalist", "rebel", "rebel"], 2),
        (3, ["lord", "rebel", "rebel", "loyalist"], 1),
    ] {
        let mut position =
            Position::new(roles.map(|role| PlayerSetup::default().with_role(role))).with_turn(turn);
        position.players[turn].hand = vec!["乐不思蜀".to_owned()];
        let mut legal = Vec::new();
        position.game(Seed::new(0)).unwrap().legal_actions(&mut legal);
        assert_eq!(Heuristic.best(&position.view().unwrap(), &legal).target(), Seat::new(first));
    }
}
