//! Dou Dizhu at the terminal: a game, a puzzle, a companion, and a bot for other programs.

mod bot;
mod companion;
mod follow;
mod game;
mod play;
mod typing;

pub use self::bot::Serve;
pub use self::companion::Accompany;
pub use self::follow::Follow;
pub use self::play::Play;
use crate::Console;

const UNDO: [&str; 6] = ["u", "undo", "悔棋", "悔牌", "撤回", "撤销"];

/// What stands in for a JSON answer when a line is refused.
#[derive(serde::Serialize)]
struct Refusal {
    error: String,
}

/// Shows the help, or what is wrong with a line, where each answer may be a line of JSON.
fn tell(text: String, is_fault: bool, console: &Console) -> paiju::Result<()> {
    match (is_fault, console.json) {
        (true, true) => console.say_json(&Refusal { error: text }),
        (true, false) => console.complain(text),
        (false, _) => {
            console.note(text);
            Ok(())
        }
    }
}
