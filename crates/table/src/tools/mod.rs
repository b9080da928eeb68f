//! The solvers, as answers to single requests.

mod doudizhu;
mod level;

pub(crate) use self::doudizhu::{endgame, split};
pub(crate) use self::level::{Viewers, level};
