//! Levels, deals, rules and the generator, through the public API.

mod dealing;
mod generator;
mod mutations;
mod props;
mod reading;
mod rules;
mod solutions;
mod support;
