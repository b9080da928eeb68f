//! The tests of the crate, in one program so that they link once.

mod bots;
mod brute;
mod forecasts;
mod memory;
mod odds;
mod records;
mod rules;
mod support;
