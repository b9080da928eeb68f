//! Sheep a Sheep.

pub(crate) mod session;
