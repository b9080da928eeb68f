//! The solo game, the race and the duel as sessions.

mod duel;
mod race;
mod scene;

pub(crate) use self::duel::DUEL;
pub(crate) use self::race::{RACE, SOLO};
