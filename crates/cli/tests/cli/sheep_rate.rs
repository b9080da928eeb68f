//! `paiju sheep rate`.
