//! `paiju sheep play` and `paiju sheep hint`.

mod board;
mod hint;
mod request;
mod screen;
mod session;
mod setup;

use anyhow::Result;
use clap::Subcommand;

use crate::exit::Exit;
use crate::run::Run;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Play a level in the terminal, with props and hints
    #[command(after_help = "Example:\n  paiju sheep play --record game.json")]
    Play(setup::Play),

    /// Give the next step and the reason (in 10 s, unless --time is given)
    #[command(after_help = "Example:\n  paiju sheep hint level.json --after steps.json --hidden")]
    Hint(hint::AskHint),
}

impl Command {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        match self {
            Command::Play(command) => command.execute(run),
            Command::Hint(command) => command.execute(run),
        }
    }
}
