//! `paiju sheep`.

mod answer;
mod deal;
mod duel;
mod example;
mod generate;
mod input;
mod line;
mod output;
mod play;
mod rate;
mod replay;
mod solve;
mod verify;
mod view;

use anyhow::Result;
use clap::Subcommand;

use crate::exit::Exit;
use crate::run::Run;

pub(super) use example::example;
pub(super) use replay::replay;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Find a way to clear a level, or prove that there is none (in 60 s, unless --time is given)
    #[command(after_help = "Example:\n  paiju sheep solve level.json --time 10")]
    Solve(solve::Solve),

    /// Replay a solution by the rules, and name its first bad step
    #[command(after_help = "Example:\n  paiju sheep verify level.json solution.json")]
    Verify(verify::Verify),

    /// Give a layout's tiles their kinds as the game does, and print the level
    #[command(after_help = "Example:\n  paiju sheep deal layout.json --map-seed 11,22,33,44")]
    Deal(deal::Deal),

    /// Make a level that is sure to be solvable, with its solution
    #[command(after_help = "Example:\n  paiju sheep generate --tiles 264 --out level.json")]
    Generate(generate::Generate),

    #[command(flatten)]
    Play(play::Command),

    #[command(flatten)]
    Rate(rate::Command),

    #[command(flatten)]
    View(view::Command),
}

impl Command {
    pub(crate) fn execute(self, run: &mut Run) -> Result<Exit> {
        match self {
            Command::Solve(command) => command.execute(run),
            Command::Play(command) => command.execute(run),
            Command::Rate(command) => command.execute(run),
            Command::View(command) => command.execute(run),
            Command::Verify(command) => command.execute(run),
            Command::Deal(command) => command.execute(run),
            Command::Generate(command) => command.execute(run),
        }
    }
}
