//! The arena, tried on its own small game.

mod check;
mod matches;
mod records;
mod search;
