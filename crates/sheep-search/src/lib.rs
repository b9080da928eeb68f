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
//! # How it works
//!
//! Without props, the tray follows from the set of tiles that have been clicked. So that set is the
//! whole state, and a solution can be sought from either end. Real levels are narrow near the bottom,
//! which makes the search from the empty board much the stronger one.
//!
//! Three rules cut the positions down. Each keeps a solution if there is one, and together they leave
//! at most four tiles in a state's tray.
//!
//! - Forwards, a move finishes one triple, and clicks only its tiles and what lies on them. A click
//!   that makes no triple only lengthens the tray, so it can wait until a triple needs it.
//! - Backwards, a move undoes one triple and then puts back any tiles of the tray's kinds that this
//!   frees. That only shortens the tray, so it can be done as soon as it is possible.
//! - Of two free tiles of one kind, if one blocks all that the other does, it goes first. The two can
//!   trade places in any solution, and the tray never differs.
//!
//! Both searches rank states by a score. Each tile taken adds 1/√n for every tile that it blocks,
//! where n is the number of tiles that block that one, and each tile in the tray costs 1.2. That
//! favours progress through the waist, and saves the side piles for when they are needed.
//!
//! - **The depth-first search** remembers dead states in a table of whole states, so a hash collision
//!   cannot give a false refutation. A full table forgets the states that were cheapest to refute.
//! - **The beam** sweeps over the depths, and at each expands the best few states. It keeps the others
//!   for later, wider sweeps, so if it runs out of states it has proved the level unsolvable. At the
//!   cap on memory it drops the worse states, and can then solve but not refute. Depths eight apart
//!   share no table, so they run on different threads without locks. A smaller sweep on one thread
//!   follows each, and takes the best lines as deep as they go.
//! - **[`Strategy::Auto`]** runs both in both directions, in rounds. The backward beam gets most of
//!   the nodes while it is complete, and the depth-first search an equal share once it is not.
//!
//! Each number of props is a problem of its own, and all are searched side by side. While a long
//! search has no plan, the larger numbers get more of the nodes. Each has three searches: an exact
//! one of every click and prop, random openings, and scouted openings. Only the first can refute.
//!
//! Seeded tests compare every search, and the numbers of props, with a brute force that knows only
//! the plain rules.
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
