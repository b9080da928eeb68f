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
//! [`Position::new_wild`] adds a wild rank (癞子).
//! [`Problem::generate`] makes an endgame with exactly one winning lead.
//!
//! # How it works
//!
//! It is a depth-first search for a winning move. Each shortcut has its proof beside it in the source.
//!
//! - **Patterns.** The table stores no ranks. Its exact key is each hand's *shape*: the sizes of its
//!   ranks, and which are linked in chains. Under a key are bit matrices of which cards beat which.
//!   A win carries over to every position of the same shapes in which the winners beat at least as
//!   much and the losers no more.
//! - **Running out.** A leader wins without a search if all of its beatable combos but one can ride
//!   as kickers or be won back.
//! - **Traps.** A side loses without a search if it cannot go out before leading into an opponent
//!   who then runs out.
//! - **Pruning.** Of plays that differ in interchangeable cards, one is tried. A player with no
//!   partner gives up the lowest loose kickers. A peasant with one tries them all, since the partner
//!   may need a low card to play on.
//! - **Order.** A linear score of the cards that a move leaves puts first the move that is likely to
//!   have the smallest proof. With three hands a small neural network adds its guess. `tuner.rs` and
//!   `trainer.rs` fit their weights on random games. A move that has won in similar positions is
//!   tried sooner.
//! - **Rounds.** With three hands the search restarts every few thousand positions, keeps its table,
//!   and puts off the moves that have taken most work. So one bad move cannot use up the budget.
//! - **Threads.** All search the same position with one table, and each puts off a move that another
//!   is searching.
//!
//! While a hand holds a wild card, or a rare play of `douzero` or `botzone` is possible, the first
//! four do not hold. The search then uses exact positions and every move.
//!
//! The tests compare every winning move with brute force in random positions: under each rule set and
//! ban, for two players and three, from a lead and in mid-trick.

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
