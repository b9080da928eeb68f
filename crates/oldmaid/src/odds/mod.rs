//! The odds when everyone draws uniformly.

mod exact;
mod fraction;
mod simulate;

pub(crate) use self::exact::ghost_cost;
pub use self::exact::{GhostWith, Odds};
pub use self::fraction::Fraction;
pub use self::simulate::{Simulation, simulate};
