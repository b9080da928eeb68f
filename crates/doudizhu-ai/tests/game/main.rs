//! The game, its views and its bots.

mod rules;
