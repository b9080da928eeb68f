//! The game's JSON.

mod json;
mod read;
mod write;

pub(crate) use json::{Fields, Json, SyntaxError, excerpt};
pub(crate) use read::read_level;
pub(crate) use write::write_level;
