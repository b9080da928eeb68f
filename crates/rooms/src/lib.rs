//! The rules of the table's rooms, with no socket, file or thread. A [`Venue`] supplies those: the
//! server has one, and the browser another. The tests are the server's, in the `table` crate.

#![doc(hidden)]
#![allow(missing_debug_implementations, reason = "rooms hold tokens and seeds")]

#[macro_use]
pub mod refusal;

#[cfg(feature = "sheep")]
pub mod level_tool;
mod limits;
#[cfg(not(feature = "sanguosha"))]
mod no_sanguosha;
pub mod room;
pub mod secrets;
pub mod setup;

#[cfg(not(feature = "sanguosha"))]
use no_sanguosha as sgs;
#[cfg(feature = "sanguosha")]
use paiju::sgs;
pub use room::Venue;
