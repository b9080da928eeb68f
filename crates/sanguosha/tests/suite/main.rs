//! The engine's tests.

mod cards;
mod conformance;
mod knowledge;
mod names;
mod positions;
mod rulings;
mod saves;
mod skills;
mod soak;
mod support;
