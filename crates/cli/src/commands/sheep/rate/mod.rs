//! `paiju sheep rate` and `paiju sheep sweep`.

mod json;
mod level;
mod play;
mod sweep;
mod text;

use anyhow::Result;
use clap::Subcommand;

use crate::exit::Exit;
use crate::run::Run;

pub(super) use play::parse_players;
pub(super) use text::{percent, percent_range};

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Measure how often each player wins a level, or the deals of a layout, and where they lose
    #[command(
        after_help = "Example:\n  paiju sheep rate level.json --games 500 --players greedy,lookahead"
    )]
    Rate(level::Rate),

    /// Show how the layers, the kinds or the tiles of generated levels drive their difficulty
    #[command(
        after_help = "Example:\n  paiju sheep sweep kinds=6..15 --csv kinds.csv --svg kinds.svg"
    )]
    Sweep(sweep::SweepCommand),
}

impl Command {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        match self {
            Command::Rate(command) => command.execute(run),
            Command::Sweep(command) => command.execute(run),
        }
    }
}
