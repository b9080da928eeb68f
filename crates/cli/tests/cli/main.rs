//! Tests that drive the real binary.

mod conventions;
mod ddz;
mod deck;
mod sheep;
mod sheep_solve;
mod support;
