//! Tests that drive the real binary.

mod conventions;
mod ddz;
mod deck;
mod sheep;
mod support;
