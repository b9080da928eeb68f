//! The tests of the crate, in one program so that they link once.

mod rules;
mod support;
