//! Choosing a play by trying it in deals that fit the game so far.

pub(crate) mod batches;
pub(crate) mod bids;
mod compare;
pub(crate) mod foresight;
mod hint;
mod inference;
mod points_hint;
mod race;
mod snapshot;
pub(crate) mod stakes;

pub(crate) use compare::compare;
pub use hint::{Choice, Hint, hint};
pub use points_hint::hint_for;
pub(crate) use snapshot::hint_from;

use crate::policy::Policy;

/// What a move takes when its budget sets no limit, if the heuristic makes its playouts.
const DEFAULT_NODES: u64 = 3_000;

/// A policy with enough memory for a search.
pub(crate) fn policy() -> Policy {
    Policy::new(11)
}
