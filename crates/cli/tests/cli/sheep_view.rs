//! `paiju sheep view`.
