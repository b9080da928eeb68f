//! The settings of a search.

use deck::Budget;
use serde::{Deserialize, Serialize};

pub(crate) const MIB: usize = 1 << 20;

/// How to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SheepStrategy"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Strategy {
    /// The beam and the depth-first search together. Given time, it always reaches a verdict.
    #[default]
    Auto,
    /// An exact depth-first search. Given time, it always reaches a verdict, in any memory.
    Dfs,
    /// A beam search of growing width. It proves a level unsolvable only if all its states fit
    /// in memory, and otherwise gives up.
    Beam,
}

/// Which end of the game to search from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SheepDirection"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Direction {
    /// From both ends.
    #[default]
    Both,
    /// From the full board.
    Forward,
    /// From the empty board, putting tiles back. Real levels are narrow there.
    Backward,
}

/// The settings of [`solve`](crate::solve()).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolveOptions {
    /// How to search.
    pub strategy: Strategy,
    /// Which end to search from.
    pub direction: Direction,
    /// When to stop; by default, never. A node is a position expanded or a move tried. The budget
    /// is checked between rounds of at most about 400,000 nodes.
    pub budget: Budget,
    /// The most bytes that the search may hold: 1 GiB by default. It takes them only as needed,
    /// and makes do with less if the system has no more to give.
    pub memory: usize,
    /// The most threads to use; 0, the default, means all cores. The answer does not depend on it.
    pub threads: usize,
    /// Once there is a plan that uses props, how many more nodes may go into finding one with
    /// fewer, or proving that there is none. The default, 15 million, takes a few seconds.
    pub patience: u64,
}

impl SolveOptions {
    /// The least [`memory`](SolveOptions::memory): 16 MiB.
    pub const MIN_MEMORY: usize = 16 * MIB;

    sheep::setters! {
        with_strategy(strategy: Strategy);
        with_direction(direction: Direction);
        with_budget(budget: Budget);
        with_memory(memory: usize);
        with_threads(threads: usize);
        with_patience(patience: u64);
    }
}

impl Default for SolveOptions {
    fn default() -> SolveOptions {
        SolveOptions {
            strategy: Strategy::default(),
            direction: Direction::default(),
            budget: Budget::new(),
            memory: 1_024 * MIB,
            threads: 0,
            patience: 15_000_000,
        }
    }
}
