//! Every question and every game of paiju, as data.

mod error;

pub use base::{Lang, Localize, Text};
pub use error::{Code, Error, Result};
