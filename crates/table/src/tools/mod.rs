//! The solvers, as answers to single requests.

mod endgame;
mod level;
mod split;

pub(crate) use self::endgame::endgame;
pub(crate) use self::level::{Viewers, level};
pub(crate) use self::split::split;
