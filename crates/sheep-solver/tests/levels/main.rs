//! Levels, deals, rules and the generator, through the public API.

mod dealing;
mod difficulty;
mod duel;
mod game_files;
mod generator;
mod mutations;
mod pack;
mod props;
mod rating;
mod reading;
mod rules;
mod shuffle;
mod solutions;
mod special;
mod support;
