//! Following a puzzle move by move.

use deck::Budget;
use doudizhu_endgame::{MoveError, Position, Puzzle, Solution, SolveOptions, Solver, Verdict};
use doudizhu_split::Rules;

use crate::{play, position};

fn solve(position: &Position) -> Solution {
    Solver::new().solve(position, &SolveOptions::default())
}

#[test]
fn a_reply_takes_the_highest_body_that_is_legal() {
    let lead = position("777888999XXX6 2", 0, Rules::default());
    let reply = lead.with_play_to_beat(play("333444555JQK"), 1).unwrap();
    let body =
        |at: Position| at.reading("777888999XXX".parse().unwrap()).unwrap().body().to_string();
    assert_eq!([body(lead), body(reply)], ["777888999XXX", "888999XXX"]);
}

#[test]
fn a_lost_puzzle_is_won_after_a_slip_and_undo_takes_it_back() {
    let mut puzzle = Puzzle::new(position("34 5", 0, Rules::default()));
    assert_eq!((puzzle.answer(solve).len(), puzzle.verdict()), (1, Verdict::Lose));
    let before = *puzzle.position();
    assert_eq!(puzzle.play(Some(play("6"))), Err(MoveError::NotHeld));
    assert!(!puzzle.undo());

    puzzle.play(None).unwrap();
    puzzle.answer(solve);
    assert_eq!((puzzle.verdict(), puzzle.position().winner()), (Verdict::Win, Some(0)));
    assert!(puzzle.undo());
    assert_eq!((puzzle.position(), puzzle.verdict()), (&before, Verdict::Lose));
    assert_eq!(puzzle.history().len(), 1);
}

#[test]
fn a_search_that_runs_out_makes_no_move() {
    let mut puzzle = Puzzle::new(position("3455667XKA22 3455XJQKA2B", 0, Rules::default()));
    let options = SolveOptions::default().with_budget(Budget::new().with_nodes(1));
    assert_eq!(puzzle.answer(|position| Solver::new().solve(position, &options)), []);
    assert_eq!((puzzle.verdict(), puzzle.is_solvers_turn()), (Verdict::Unknown, true));
}
