//! paiju in a terminal: printing, files, and the interactive games on one prompt loop.
//!
//! This serves the `paiju` binary, and is no stable API.

#![doc(hidden)]

mod bot;
mod console;
mod conversation;
mod interrupt;
mod prompt;
mod reading;
mod saved;
mod streams;
mod writing;

pub mod ddz;

pub mod oldmaid;

pub mod sgs;

pub mod sheep;

pub use bot::{OldMaidBot, SanguoshaBot};
pub use console::{Console, Program};
pub use interrupt::on_ctrl_c;
pub use reading::{is_dash, level_files, read_text};
pub use streams::{Given, Streams};
pub use writing::Contents;
