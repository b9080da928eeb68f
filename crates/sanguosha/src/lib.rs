//! The Sanguosha rules engine.
