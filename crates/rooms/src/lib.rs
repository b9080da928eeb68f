//! The rules of the table's rooms, with no socket, file or thread. A [`Venue`] supplies those: the
//! server has one, and the browser another. The tests are the server's, in the `table` crate.

#![doc(hidden)]
#![allow(missing_debug_implementations, reason = "rooms hold tokens and seeds")]

#[macro_use]
pub mod refusal;

pub mod level_tool;
mod limits;
pub mod room;
pub mod secrets;
pub mod setup;

pub use room::Venue;
