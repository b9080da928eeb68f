//! Reading and writing hands, plays and names.

mod detect;
mod error;
mod listing;
mod names;
mod notation;
mod scan;
mod serde;
mod write;

pub use self::serde::PlayKind;
pub use detect::read_hands;
pub use error::{ParseHandError, ReadHandsError};
pub use listing::SplitWriter;
pub use names::ParseNameError;
pub use notation::Notation;
