//! The prompt loop that every game is played on.

use base::{Lang, fold};
use paiju::Result;

use crate::console::Console;

/// A line that a person typed.
pub(crate) struct Line {
    pub(crate) typed: String,
    /// In lower case and ordinary width, without spaces at its ends.
    pub(crate) folded: String,
}

impl Line {
    fn of(typed: String) -> Line {
        Line { folded: fold(&typed), typed }
    }

    /// What the line asks for help on, which is empty for help in general.
    pub(crate) fn help_topic(&self) -> Option<&str> {
        ["?", "help", "帮助"].iter().find_map(|word| self.folded.strip_prefix(word)).map(str::trim)
    }

    pub(crate) fn is_hint(&self) -> bool {
        matches!(self.folded.as_str(), "h" | "hint" | "提示")
    }

    fn is_quit(&self, does_q_quit: bool) -> bool {
        matches!(self.folded.as_str(), "quit" | "exit" | "退出")
            || does_q_quit && self.folded == "q"
    }
}

/// What came of a line.
pub(crate) enum Heard {
    /// The game has moved on.
    Moved,
    /// Something was shown, and the same question stands.
    Shown,
    /// The line is wrong, for this reason.
    Refused(String),
}

/// One game's side of the prompt loop.
pub(crate) trait Conversation {
    /// Whether `q` alone leaves. In Dou Dizhu it is a queen.
    const DOES_Q_QUIT: bool = true;

    /// Lets the bots move, tells what happened, and puts the next question to a person. Returns
    /// `false` if there is none, because the game is over or Ctrl-C stopped a bot.
    fn advance(&mut self, console: &mut Console) -> Result<bool>;

    /// Acts on a line that asks neither for help in general nor to leave.
    fn hear(&mut self, line: &Line, console: &mut Console) -> Result<Heard>;

    fn help(&self, lang: Lang) -> String;

    fn prompt(&self, _: Lang) -> String {
        "> ".to_owned()
    }

    /// Shows a line that is no move: the help, or else what is wrong with it.
    fn tell(&self, text: String, is_fault: bool, console: &Console) -> Result<()> {
        if is_fault { console.complain(text) } else { console.show(text) }
    }
}

/// Plays until the game has no more to ask, or the person leaves.
pub(crate) fn converse<C: Conversation>(game: &mut C, console: &mut Console) -> Result<()> {
    while game.advance(console)? {
        loop {
            let line = console.ask(&game.prompt(console.lang))?.map(Line::of);
            let Some(line) = line.filter(|line| !line.is_quit(C::DOES_Q_QUIT)) else {
                return Ok(());
            };
            if line.help_topic() == Some("") {
                game.tell(game.help(console.lang), false, console)?;
                continue;
            }
            match game.hear(&line, console)? {
                Heard::Moved => break,
                Heard::Shown => {}
                Heard::Refused(fault) => game.tell(fault, true, console)?,
            }
        }
    }
    Ok(())
}

/// Waits for Enter, and returns whether the person stays.
pub(crate) fn pause(prompt: &str, console: &mut Console) -> Result<bool> {
    Ok(console.ask(prompt)?.is_some_and(|line| !Line::of(line).is_quit(true)))
}
