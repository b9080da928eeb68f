//! Made puzzles.

use base::Budget;
use deck::Seed;
use doudizhu_endgame::{Difficulty, Position, Problem, ProblemError};
use doudizhu_split::{Hand, Rules};
use rustc_hash::FxHashMap;

use crate::brute::{Brute, State};

const LOST: u32 = 1_000;

/// Minimax over every move, with no solver: the departures from the first hint that seat 0 needs.
fn surprises(position: Position, known: &mut FxHashMap<Position, u32>) -> u32 {
    match (position.winner(), known.get(&position)) {
        (Some(winner), _) => return if winner == 0 { 0 } else { LOST },
        (_, Some(&known)) => return known,
        _ => {}
    }
    let last = position.to_beat().map(|(play, _)| play);
    let obvious = position.wild_rules().hints(position.hands()[0], last).first().copied();
    let values = position.moves().into_iter().map(|play| {
        let is_surprise = position.turn() == 0 && play != obvious;
        surprises(position.after(play).unwrap(), known) + u32::from(is_surprise)
    });
    let value = if position.turn() == 0 { values.min() } else { values.max() }.unwrap();
    known.insert(position, value);
    value
}

#[test]
fn the_only_lead_and_the_grade_agree_with_brute_force() {
    let grades =
        [(Difficulty::Easy, 1..2), (Difficulty::Normal, 2..3), (Difficulty::Hard, 3..LOST)];
    for (difficulty, expected) in grades {
        for seed in (0..5).map(Seed::new) {
            let problem = Problem::generate(7, Some(difficulty), seed, &Budget::new()).unwrap();
            let &[leader, other] = problem.position.hands() else { panic!("{problem:?}") };
            assert_eq!((leader.len(), other.len(), problem.difficulty), (7, 7, difficulty));
            let state =
                State { hands: [leader, other, Hand::EMPTY], turn: 0, last: None, passes: 0 };
            assert_eq!(Brute::new(2, Rules::default()).winning_moves(state), [Some(problem.lead)]);
            let needed = surprises(problem.position, &mut FxHashMap::default());
            assert!(expected.contains(&needed), "{problem:?} needs {needed}");
        }
    }
}

#[test]
fn what_cannot_be_made_is_refused() {
    let make =
        |cards, budget| Problem::generate(cards, Some(Difficulty::Hard), Seed::new(1), &budget);
    assert_eq!(make(18, Budget::new()), Err(ProblemError::Cards(18)));
    assert_eq!(make(3, Budget::new()), Err(ProblemError::NoneFound(3)));
    assert_eq!(make(3, Budget::new().with_nodes(5)), Err(ProblemError::OutOfBudget));
}
