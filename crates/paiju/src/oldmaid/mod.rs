//! Old Maid.

pub(crate) mod session;
