//! The textbook model: a one-ply valuation for a duel, kept as the baseline, faults and all.

mod bot;
mod model;

pub use bot::TextbookBot;
pub use model::Textbook;
