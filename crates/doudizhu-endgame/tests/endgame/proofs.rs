//! A plain check of a two-player verdict that is too large for brute force.
//!
//! It plays every move of the loser, with exact keys and no shortcut. The solver only suggests the
//! winner's moves, so a wrong suggestion fails the check and cannot pass it.

use deck::Budget;
use doudizhu_endgame::{Position, Solver, Verdict};
use doudizhu_split::{Hand, Kind, Rank};
use rustc_hash::FxHashSet;

/// The hands, and all that matters about the play to beat under the usual rules.
type Key = ([Hand; 2], Option<(Kind, u8, Rank)>);

fn key(position: &Position) -> Key {
    let last = position.to_beat().map(|(play, _)| (play.kind(), play.length() as u8, play.rank()));
    ([position.hands()[0], position.hands()[1]], last)
}

#[derive(Default)]
pub(crate) struct Checker {
    solver: Solver,
    /// The positions that are lost for the seat to move, which is the same in all of them.
    lost: FxHashSet<Key>,
}

impl Checker {
    pub(crate) fn assert_lost(&mut self, position: &Position) {
        if position.winner().is_none() && self.lost.insert(key(position)) {
            for play in position.moves() {
                self.assert_won(&position.after(play).unwrap());
            }
        }
    }

    pub(crate) fn assert_won(&mut self, position: &Position) {
        assert_eq!(position.winner(), None, "the loser went out");
        let nexts =
            Vec::from_iter(position.moves().into_iter().map(|play| position.after(play).unwrap()));
        if nexts.iter().any(|next| next.winner().is_some() || self.lost.contains(&key(next))) {
            return;
        }
        // The win that is quickest to find tends to have the smallest proof.
        let budgets = [2, 30, 1_000, u64::MAX].map(|nodes| Budget::new().with_nodes(nodes));
        let suggestion = budgets.iter().find_map(|budget| {
            nexts.iter().find(|next| self.solver.verdict(next, budget) == Verdict::Lose)
        });
        self.assert_lost(suggestion.expect("the winner has a winning move"));
    }
}
