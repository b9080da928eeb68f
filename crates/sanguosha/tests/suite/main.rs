//! The engine's tests.

mod cards;
mod conformance;
mod expansion_soak;
mod expansions;
mod knowledge;
mod names;
mod positions;
mod rulings;
mod saves;
mod skills;
mod snapshots;
mod soak;
mod stories;
mod support;
mod typed;
