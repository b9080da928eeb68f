//! `paiju sgs`.

mod advise;
mod contest;
mod input;
mod odds;
mod play;
mod run;

use anyhow::Result;
use clap::{Args, Subcommand, ValueEnum};

pub(super) use self::advise::example;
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

impl From<DeckChoice> for sanguosha::Deck {
    fn from(choice: DeckChoice) -> sanguosha::Deck {
        match choice {
            DeckChoice::Standard => sanguosha::Deck::Standard,
            DeckChoice::Full => sanguosha::Deck::Full,
        }
    }
}

#[derive(Debug, Subcommand)]
enum Task {
    /// Rank your plays by their chance of winning, and plan the turn
    #[command(after_help = "Examples:
  paiju sgs advise --hand 杀:黑桃7,闪,过河拆桥,桃 --hp 3 --max-hp 4 --enemy-hp 2 --general 关羽
  paiju sgs advise position.json")]
    Advise(Box<advise::Advise>),

    /// Count cards: the odds of a hidden hand, of an attack, and of each judgement
    #[command(after_help = "Examples:
  paiju sgs odds --card 闪 --cards 4 --seen 闪,杀,桃
  paiju sgs odds position.json")]
    Odds(odds::AskOdds),

    /// Play against bots in the terminal
    #[command(after_help = "Example:\n  paiju sgs play --players 5 --record game.jsonl")]
    Play(play::Play),

    /// Play a scenario's scripted choices, and show the events and the final state
    #[command(after_help = "Example:\n  paiju sgs run crates/sanguosha/scenarios/chain.json")]
    Run(run::RunScenario),

    /// Compare two bots, with the first in each seat of every deal in turn
    #[command(after_help = "Example:\n  paiju sgs match heuristic random --players 5 --games 2000")]
    Match(contest::Match),
}

impl Command {
    pub(crate) fn execute(self, run: &mut Run) -> Result<Exit> {
        match self.task {
            Task::Advise(task) => task.execute(self.deck, run),
            Task::Odds(task) => task.execute(self.deck, run),
            Task::Play(task) => task.execute(self.deck, run),
            Task::Run(task) => task.execute(self.deck, run),
            Task::Match(task) => task.execute(self.deck, run),
        }
    }
}
