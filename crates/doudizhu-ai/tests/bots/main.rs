//! Bots and hints.

mod bots;
mod hints;
mod support;
mod variants;
