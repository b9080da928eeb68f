//! The game's level files.

mod read;
mod write;

pub(crate) use read::read_level;
pub(crate) use write::{level_fields, write_level};
