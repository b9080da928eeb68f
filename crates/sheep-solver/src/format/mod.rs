//! The game's JSON.

mod json;
mod json_error;
mod read;
mod write;

pub(crate) use json::{Fields, Json};
pub use json_error::JsonError;
pub(crate) use read::read_level;
pub(crate) use write::{level_fields, write_level};
