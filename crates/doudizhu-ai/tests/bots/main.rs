//! Bots and hints.

mod bots;
mod expert;
mod hints;
mod support;
mod variants;
