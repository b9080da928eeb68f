//! The game and its views.

mod rules;
mod support;
mod variants;
mod views;
