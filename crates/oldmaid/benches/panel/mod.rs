//! Opponents with habits, for measuring the hard bot.

pub(crate) mod mind_reader;
pub(crate) mod rules;
pub(crate) mod script;
