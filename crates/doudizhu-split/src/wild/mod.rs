//! Wild cards (癞子).
//!
//! The cards of the wild rank are *wilds*, and all others are *naturals*. A wild may stand for any
//! rank from 3 to 2. A play is its real cards and one reading, which is a kind and a body.

mod disguise;
mod moves;
mod rank;
mod read;
mod rules;

pub use disguise::BombClass;
pub(crate) use disguise::Disguise;
pub use rank::{ParseWildError, Wild};
pub use rules::WildRules;
