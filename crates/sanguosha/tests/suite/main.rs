//! The engine's tests.

mod conformance;
mod soak;
