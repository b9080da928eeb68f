//! Solves a level of Sheep a Sheep (羊了个羊) with the fewest props, or proves that it has no solution.
//!
//! ```
//! use sheep::Level;
//! use sheep_search::{SolveOptions, Verdict, solve};
//!
//! let level = Level::from_json(r#"{"1": [{"type": 2}], "2": [{"type": 2}], "3": [{"type": 2}]}"#)?;
//! let answer = solve(&level, &SolveOptions::default())?;
//! assert_eq!((answer.verdict, level.step_name(answer.steps[0])), (Verdict::Solved, Some("3-0-0")));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Inside
//!
//! A `space` is a graph of positions, walked `forward` from the full board, `backward` from
//! the empty one, or forwards `with_props`. The `dfs` and the `beam` search any space, and a
//! `portfolio` shares work among searches of one problem. The `planner` runs a portfolio for
//! each number of props, in which a `sampler` tries out ways to spend them. A `scout` finds it a
//! `route` for most of the level, and an `opening` moves out the tiles that the route needs.
//! A game with `special` tiles has searches of its own.

mod backward;
mod beam;
mod bits;
mod chains;
mod dead_table;
mod dfs;
mod forward;
mod gather;
mod graph;
mod hash;
mod layer;
mod memory;
mod opening;
mod options;
mod pile;
mod plain;
mod planner;
#[cfg(test)]
mod planner_tests;
mod portfolio;
mod route;
mod row;
mod sampler;
mod scout;
mod solve;
mod space;
mod special;
#[cfg(test)]
mod tests;
mod with_props;

pub use options::{Direction, SolveOptions, Strategy};
pub use solve::{Answer, Progress, SolveError, Verdict, solve, solve_game, solve_with_progress};
