//! Dou Dizhu at the terminal: a game, a puzzle, and a bot for other programs.

mod bot;
mod follow;
mod game;
mod play;
mod typing;

pub use self::bot::Serve;
pub use self::follow::Follow;
pub use self::play::Play;

/// What stands in for a JSON answer when a line is refused.
#[derive(serde::Serialize)]
struct Refusal {
    error: String,
}
