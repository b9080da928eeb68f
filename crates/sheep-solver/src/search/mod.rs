//! The solvers' machinery.
//!
//! A [`space`] is a graph of positions, walked [`forward`] from the full board or [`backward`] from
//! the empty one. The [`dfs`] and the [`beam`] search any space, and a [`portfolio`] shares time
//! and memory among them.

mod backward;
mod beam;
mod bits;
mod dead_table;
mod dfs;
mod forward;
mod graph;
mod layer;
mod pile;
mod portfolio;
mod space;
#[cfg(test)]
mod tests;
mod tray;

pub(crate) use pile::Pile;
pub(crate) use portfolio::{Finding, search};
