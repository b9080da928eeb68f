//! The game, its views and its bots.

mod bots;
mod hints;
mod rules;
mod support;
mod views;
