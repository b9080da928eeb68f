//! What the solver is asked for, and what it answers.

use base::Budget;
use doudizhu_split::Play;
use serde::{Deserialize, Serialize};

/// How a position ends for one side, when everyone plays their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "EndgameVerdict"))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The side wins against any defence.
    Win,
    /// The side loses whatever it does.
    Lose,
    /// The budget ran out first.
    Unknown,
}

/// What [`Solver::solve`](crate::Solver::solve) looks for. The default is one winning move, with
/// no limit on the search.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SolveOptions {
    /// When to give up. A node is a position that the search looks at.
    pub budget: Budget,
    /// Whether to find every winning move, and not only one.
    pub all: bool,
}

impl SolveOptions {
    /// Sets [`SolveOptions::budget`].
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> SolveOptions {
        SolveOptions { budget, ..self }
    }

    /// Sets [`SolveOptions::all`].
    #[must_use]
    pub fn with_all(self, all: bool) -> SolveOptions {
        SolveOptions { all, ..self }
    }
}

/// The answer to a position. In each list of moves, `None` is a pass.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The verdict for the side to move.
    pub verdict: Verdict,
    /// One winning move or, with [`SolveOptions::all`], each that was proved, in the order of
    /// [`Position::moves`](crate::Position::moves).
    pub winning: Vec<Option<Play>>,
    /// With [`SolveOptions::all`], the moves that the budget left undecided.
    pub undecided: Vec<Option<Play>>,
    /// A game from the position to its end, in which the winning side never lets the win go and
    /// the other side resists. It is cut short if the budget runs out.
    pub line: Vec<Option<Play>>,
    /// How many positions the search looked at.
    pub nodes: u64,
}
