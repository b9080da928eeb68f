//! Every question and every game of paiju, as data.

#[cfg(feature = "doudizhu")]
pub mod ddz;
mod error;
#[cfg(feature = "oldmaid")]
pub mod oldmaid;
mod session;
#[cfg(feature = "sheep")]
pub mod sheep;

pub use base::{Lang, Localize, Text};
pub use error::{Code, Error, Result};
pub use session::{
    Choice, Deal, Playable, RecordFile, SeenBy, Session, SessionSchemas, Setup, Skill, TypedSession,
};
