//! `paiju sgs`.

mod run;

use anyhow::Result;
use clap::{Args, Subcommand, ValueEnum};

use crate::exit::Exit;
use crate::run::Run;

#[derive(Debug, Args)]
pub(crate) struct Command {
    #[command(subcommand)]
    task: Task,
    /// The 108 standard cards, or all 160 [default: full]
    #[arg(long, global = true, ignore_case = true)]
    deck: Option<DeckChoice>,
}

/// The values of `--deck`.
#[derive(Clone, Copy, Debug, ValueEnum)]
enum DeckChoice {
    Standard,
    Full,
}

#[derive(Debug, Subcommand)]
enum Task {
    /// Play a scenario's scripted choices, and show the events and the final state
    #[command(after_help = "Example:\n  paiju sgs run scenario.json")]
    Run(run::RunScenario),
}

impl Command {
    pub(crate) fn execute(self, run: &mut Run) -> Result<Exit> {
        match self.task {
            Task::Run(task) => task.execute(self.deck, run),
        }
    }
}
