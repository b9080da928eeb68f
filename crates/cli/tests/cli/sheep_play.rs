//! `paiju sheep play`.
