//! The solvers' machinery.
//!
//! A [`space`] is a graph of positions, walked [`forward`] from the full board, [`backward`] from
//! the empty one, or forwards [`with_props`]. The [`dfs`] and the [`beam`] search any space, and a
//! [`portfolio`] shares work among searches of one problem. The [`planner`] runs a portfolio for
//! each number of props, in which a [`sampler`] tries out ways to spend them.

mod backward;
mod beam;
mod bits;
mod dead_table;
mod dfs;
mod forward;
mod graph;
mod layer;
mod opening;
mod pile;
mod plain;
mod planner;
#[cfg(test)]
mod planner_tests;
mod portfolio;
mod row;
mod sampler;
mod scout;
mod space;
#[cfg(test)]
mod tests;
mod with_props;

pub(crate) use planner::{Finding, plan};
