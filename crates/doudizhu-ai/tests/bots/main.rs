//! Bots and hints.

mod bots;
mod coach;
mod expert;
mod hints;
mod support;
mod variants;
