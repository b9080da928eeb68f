//! The subcommands.

mod ddz;
mod deck;
mod demo;
mod effort;
mod matches;
mod oldmaid;
mod replay;
mod saved;
#[cfg(feature = "table")]
mod serve;
mod sgs;
mod sheep;

use std::io::Write;

use anyhow::Result;
use clap::{CommandFactory, Subcommand};
use clap_complete::Shell;

use crate::Cli;
use crate::exit::Exit;
use crate::run::Run;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Run one short worked example of each game
    #[command(after_help = "Example:\n  paiju demo --lang zh")]
    Demo,

    /// Deal and shuffle playing cards, and test a shuffle for bias
    #[command(subcommand, after_help = "Example:\n  paiju deck deal")]
    Deck(deck::Command),

    /// Dou Dizhu (斗地主): split hands, solve endgames, get hints and play
    #[command(subcommand, visible_alias = "doudizhu")]
    #[command(after_help = "Example:\n  paiju ddz split 333456789X")]
    Ddz(ddz::Command),

    /// Sheep a Sheep (羊了个羊): solve, play, view, generate and rate levels
    #[command(subcommand, after_help = "Example:\n  paiju sheep generate | paiju sheep solve -")]
    Sheep(sheep::Command),

    /// Old Maid (抽鬼牌): play against a bot that learns your habits, and get exact odds
    #[command(subcommand, after_help = "Example:\n  paiju oldmaid play --explain")]
    Oldmaid(oldmaid::Command),

    /// Sanguosha (三国杀): get advice and odds, run scenarios and play
    #[command(visible_alias = "sanguosha")]
    #[command(after_help = "Example:\n  paiju sgs odds --card 闪 --cards 4")]
    Sgs(sgs::Command),

    /// Play in a browser, alone or with friends over the network
    #[cfg(feature = "table")]
    #[command(after_help = "Example:\n  paiju serve --port 8080 --data games")]
    Serve(serve::Serve),

    /// Check a saved game of any kind by the rules, and show it
    #[command(after_help = "Example:\n  paiju replay game.jsonl --seat 0")]
    Replay(replay::Replay),

    /// Print a script that completes paiju's commands in a shell
    #[command(after_help = "Example:\n  paiju completions bash")]
    Completions {
        /// The shell to write for
        shell: Shell,
    },
}

impl Command {
    pub(crate) fn execute(self, run: &mut Run) -> Result<Exit> {
        match self {
            Command::Demo => demo::execute(run),
            Command::Deck(command) => command.execute(run),
            Command::Ddz(command) => command.execute(run),
            Command::Sheep(command) => command.execute(run),
            Command::Oldmaid(command) => command.execute(run),
            Command::Sgs(command) => command.execute(run),
            #[cfg(feature = "table")]
            Command::Serve(command) => command.execute(run),
            Command::Replay(command) => command.execute(run),
            Command::Completions { shell } => completions(shell, run),
        }
    }
}

fn completions(shell: Shell, run: &mut Run) -> Result<Exit> {
    // clap panics on a failed write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "paiju", &mut script);
    run.out.write_all(&script)?;
    Ok(Exit::Answered)
}
