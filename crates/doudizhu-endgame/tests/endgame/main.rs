//! Tests of the endgame solver: against known verdicts, and against brute force.

mod agreement;
mod brute;
mod limits;
mod positions;
mod problems;
mod proofs;
mod puzzles;
mod tables;
mod threads;
mod wild;

use doudizhu_endgame::{Position, Solution, Verdict};
use doudizhu_split::{Hand, Play, Rules};

/// The position of hands parted by spaces, with `turn` to lead.
fn position(hands: &str, turn: usize, rules: Rules) -> Position {
    let hands: Vec<Hand> = hands.split(' ').map(|hand| hand.parse().unwrap()).collect();
    Position::new(&hands, turn, rules).unwrap()
}

fn play(cards: &str) -> Play {
    Rules::default().reading(cards.parse().unwrap()).unwrap()
}

/// Checks that the line is legal, starts with a winning move, and ends as the verdict says.
fn assert_line_fits(position: &Position, solution: &Solution) {
    let end = solution.line.iter().fold(*position, |at, &play| at.after(play).unwrap());
    let wins = match end.winner() {
        Some(seat) => position.is_on_moving_side(seat),
        None => {
            assert_eq!(end.moves(), [], "the line of {position:?} stops early");
            !position.is_on_moving_side(end.turn())
        }
    };
    assert_eq!(wins, solution.verdict == Verdict::Win, "{position:?}");
    assert!(!wins || solution.winning.contains(&solution.line[0]), "{position:?}");
}
