//! The solvers' machinery.
//!
//! A [`space`] is a graph of positions, walked [`forward`] from the full board, [`backward`] from
//! the empty one, or forwards [`with_props`]. The [`dfs`] and the [`beam`] search any space, and a
//! [`portfolio`] shares work among searches of one problem. The [`planner`] runs a portfolio for
//! each number of props.

mod backward;
mod beam;
mod bits;
mod dead_table;
mod dfs;
mod forward;
mod graph;
mod layer;
mod pile;
mod plain;
mod planner;
#[cfg(test)]
mod planner_tests;
mod portfolio;
mod row;
mod sampler;
mod space;
#[cfg(test)]
mod tests;
mod tray;
mod with_props;

pub(crate) use planner::{Finding, plan};
