//! An exact solver for Dou Dizhu endgames (残局) with open hands, for two players or three.
//!
//! ```
//! use base::Budget;
//! use doudizhu_endgame::{Position, SolveOptions, Solver, Verdict};
//! use doudizhu_split::Rules;
//!
//! // The first peasant leads, and must break the bomb to let the partner out.
//! let hands = ["AAAA6667".parse()?, "2KQJ3333".parse()?, "4".parse()?];
//! let position = Position::new(&hands, 1, Rules::default())?;
//!
//! let mut solver = Solver::new();
//! assert_eq!(solver.verdict(&position, &Budget::new()), Verdict::Win);
//!
//! let solution = solver.solve(&position, &SolveOptions::default().with_all(true));
//! assert_eq!(solution.winning, [Some(Rules::default().reading("3".parse()?)?)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Seat 0 is the landlord, and the other seats are the peasants, who win together. A *move* is an
//! `Option<Play>`, where `None` is a pass. Whoever plays a combo says which reading is meant.
//! A [`Puzzle`] follows a position move by move. [`Position::new_wild`] adds a wild rank (癞子).
//! [`Problem::generate`] makes an endgame with exactly one winning lead.

mod cache;
mod effort;
mod error;
mod features;
mod hash;
mod history;
mod inputs;
mod judge;
mod network;
mod order;
mod pattern;
mod plan;
mod position;
mod problem;
mod prune;
mod puzzle;
mod ranks;
mod search;
mod shared;
mod solution;
mod solver;
mod table;
mod team;
mod threat;
#[cfg(test)]
mod trainer;
#[cfg(test)]
mod tuner;
mod weights;
mod wild;

pub use error::{MoveError, PositionError};
pub use position::Position;
pub use problem::{Difficulty, Problem, ProblemError};
pub use puzzle::Puzzle;
pub use solution::{Solution, SolveOptions, Verdict};
pub use solver::Solver;
