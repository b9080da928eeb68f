//! Dou Dizhu.

pub(crate) mod session;
