//! Reading text in any usual encoding, and writing files that are never seen half written.
//!
//! This serves paiju's own front ends, and is no stable API.

#![doc(hidden)]

mod draft;
mod encoding;
mod locked;

pub use draft::{Draft, is_stream, replace};
pub use encoding::decode;
pub use locked::LockedFile;
