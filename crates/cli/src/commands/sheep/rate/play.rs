//! Who plays and how much: what `rate` and `sweep` have in common.

use anyhow::Result;
use clap::Args;
use deck::Localize;
use sheep_solver::{Player, RateError, RateOptions, RateProgress, SolveError};

use crate::commands::sheep::input;
use crate::exit::Exit;
use crate::run::Run;
use crate::terminal::progress;

#[derive(Debug, Args)]
pub(super) struct Games {
    /// The games that each player plays, up to a billion
    #[arg(long, value_name = "N", default_value_t = RateOptions::default().games)]
    games: u64,
    /// Who plays: random, greedy, lookahead, sampling [default: all]
    #[arg(long, alias = "player", value_name = "NAME,…")]
    players: Option<String>,
    /// The props that the players start with, such as move-out,revive or all
    #[arg(long, value_name = "PROP,…", default_value = "none")]
    props: String,
    /// The nodes that the solver may spend on each random deal; 0 leaves it out
    #[arg(long, value_name = "N", default_value_t = RateOptions::default().solver_nodes)]
    nodes: u64,
}

impl Games {
    pub(super) fn options(&self, run: &Run) -> Result<RateOptions> {
        let mut options = RateOptions::default();
        if let Some(names) = &self.players {
            options.players = parse_players(names, run)?;
        }
        (options.games, options.seed) = (self.games, run.seed()?);
        options.props = input::parse_props(&self.props, run)?;
        options.solver_nodes = self.nodes;
        options.budget = run.budget(None);
        options.threads = run.threads();
        Ok(options)
    }
}

/// Parses `--players`. It is not left to clap, whose errors are only in English.
pub(crate) fn parse_players(text: &str, run: &Run) -> Result<Vec<Player>> {
    if matches!(text.trim().to_lowercase().as_str(), "all" | "全部") {
        return Ok(Player::ALL.to_vec());
    }
    let names = text.split([',', '，', '、', '+']).filter(|name| !name.trim().is_empty());
    names.map(|name| name.parse::<Player>().map_err(|error| run.refuse(error))).collect()
}

/// Runs a rating behind a progress bar.
pub(super) fn with_bar<T>(
    run: &Run,
    rate: impl FnOnce(&(dyn Fn(RateProgress) + Sync)) -> Result<T, RateError>,
) -> Result<T> {
    let bar =
        progress::bar(0).with_message(run.lang.pick("games; Ctrl-C stops", "局；按 Ctrl-C 停止"));
    let rated = rate(&|progress| {
        bar.set_length(progress.total);
        bar.set_position(progress.games);
    });
    rated.map_err(|error| match error {
        RateError::Solve(SolveError::FailedReplay(_)) => {
            Exit::Failed.because(error.localized(run.lang))
        }
        _ => run.refuse(error),
    })
}
