//! `paiju sheep`.
