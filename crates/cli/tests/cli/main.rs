//! Tests that drive the real binary.

mod conventions;
mod deck;
mod support;
