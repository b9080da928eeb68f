//! Which positions and moves are refused.

use deck::Budget;
use doudizhu_endgame::{MoveError, Position, PositionError, Solver, Verdict};
use doudizhu_split::{Hand, Kind, RuleSet, Rules};

use crate::{play, position};

#[test]
fn impossible_positions_are_refused() {
    let refusal = |hands: &[&str], turn| {
        let hands: Vec<Hand> = hands.iter().map(|hand| hand.parse().unwrap()).collect();
        Position::new(&hands, turn, Rules::default()).unwrap_err()
    };
    assert_eq!(refusal(&["3"], 0), PositionError::Players(1));
    assert_eq!(refusal(&["3", "4", "5", "6"], 0), PositionError::Players(4));
    assert_eq!(refusal(&["3", ""], 0), PositionError::HandSize { seat: 1, cards: 0 });
    let too_many = refusal(&["333344445555666677778", "9"], 0);
    assert_eq!(too_many, PositionError::HandSize { seat: 0, cards: 21 });
    assert_eq!(refusal(&["3", "4"], 2), PositionError::Seat { seat: 2, players: 2 });
    assert!(matches!(refusal(&["33", "4", "333"], 0), PositionError::Copies(_)));
}

#[test]
fn impossible_tricks_are_refused() {
    let lead = position("333 4", 0, Rules::new(RuleSet::Rlcard).ban(Kind::Trio));
    let refusal = |cards, by| lead.with_play_to_beat(play(cards), by).unwrap_err();
    assert_eq!(refusal("5", 0), PositionError::OwnPlay(0));
    assert_eq!(refusal("5", 256), PositionError::Seat { seat: 256, players: 2 });
    assert_eq!(refusal("555", 1), PositionError::NoSuchPlay);
    assert_eq!(refusal("5555SB", 1), PositionError::NoSuchPlay);
    assert!(matches!(refusal("33", 1), PositionError::Copies(_)));
}

#[test]
fn illegal_moves_are_refused() {
    let lead = position("55 334", 0, Rules::default().ban(Kind::Pair));
    assert_eq!(lead.after(None), Err(MoveError::MustLead));
    assert_eq!(lead.after(Some(play("4"))), Err(MoveError::NotHeld));
    assert_eq!(lead.after(Some(play("55"))), Err(MoveError::NoSuchPlay));
    let reply = lead.after(Some(play("5"))).unwrap();
    assert_eq!(reply.after(Some(play("4"))), Err(MoveError::TooLow));

    let over = reply.after(None).and_then(|lead| lead.after(Some(play("5")))).unwrap();
    assert_eq!((over.winner(), over.after(None)), (Some(0), Err(MoveError::Over)));
    assert_eq!(Solver::new().verdict(&over, &Budget::new()), Verdict::Lose);
}

#[test]
fn a_verdict_after_a_move_is_for_the_side_that_made_it() {
    let lead = position("AAAA6667 2KQJ3333 4", 1, Rules::default());
    let mut solver = Solver::new();
    let mut after = |cards| solver.verdict_after(&lead, Some(play(cards)), &Budget::new());
    assert_eq!(after("3"), Ok(Verdict::Win));
    assert_eq!(after("3333"), Ok(Verdict::Lose));
    assert_eq!(after("4"), Err(MoveError::NotHeld));
}

#[test]
fn a_leader_with_no_legal_play_loses() {
    let stuck = position("2 34", 0, Rules::default().ban(Kind::Single));
    assert_eq!(Solver::new().verdict(&stuck, &Budget::new()), Verdict::Lose);
}
