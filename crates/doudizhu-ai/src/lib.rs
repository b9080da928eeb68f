//! The Dou Dizhu game, its endgame solver and its bots.

pub mod endgame;
