//! `paiju oldmaid`.

mod contest;
mod example;
mod odds;
mod play;
mod screen;
mod stats;
mod table;

use anyhow::Result;
use clap::Subcommand;

use crate::exit::Exit;
use crate::run::Run;

pub(super) use example::example;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Play in the terminal, with any mix of people and bots
    #[command(after_help = "Examples:\n  paiju oldmaid play --explain\n  \
        paiju oldmaid play --players 4 --names Ann,Bo --bot easy,hard --variant joker")]
    Play(play::Play),

    /// The chance of losing when everyone draws at random: exact for two, simulated for more
    #[command(after_help = "Examples:\n  paiju oldmaid odds\n  \
        paiju oldmaid odds --pairs 3 --ghost other\n  paiju oldmaid odds --players 5")]
    Odds(odds::Odds),

    /// Play two bots against each other, each deal from every seat
    #[command(after_help = "Example:\n  paiju oldmaid match hard textbook --games 20000")]
    Match(contest::Match),

    /// Give win rates, and each player's position habits, from saved games
    #[command(after_help = "Example:\n  paiju oldmaid stats game.jsonl game-2.jsonl")]
    Stats(stats::Stats),
}

impl Command {
    pub(crate) fn execute(self, run: &mut Run) -> Result<Exit> {
        match self {
            Command::Play(command) => command.execute(run),
            Command::Odds(command) => command.execute(run),
            Command::Match(command) => command.execute(run),
            Command::Stats(command) => command.execute(run),
        }
    }
}
