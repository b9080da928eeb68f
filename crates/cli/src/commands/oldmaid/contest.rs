//! `paiju oldmaid match`.

use anyhow::Result;
use arena::MatchOptions;
use clap::{Args, value_parser};
use oldmaid::{Bot, OldMaid};

use super::screen;
use super::table::{self, TableFlags};
use crate::commands::matches::{Contest, MatchFlags};
use crate::exit::Exit;
use crate::run::Run;

#[derive(Debug, Args)]
pub(crate) struct Match {
    /// The bot whose win rate is given: random, textbook, easy, normal or hard
    a: String,
    /// The bot in every other seat
    b: String,
    #[command(flatten)]
    flags: MatchFlags,
    /// For how many deals a bot keeps what it has learnt
    #[arg(long, value_name = "N", default_value_t = Bot::MATCH_BLOCK)]
    #[arg(value_parser = value_parser!(u64).range(1..=1_000_000))]
    block: u64,
    #[command(flatten)]
    table: TableFlags,
}

impl Match {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        let (a, b) = (table::bot(&self.a, run)?, table::bot(&self.b, run)?);
        let game = self.table.options(2, run)?;
        let contest = Contest::<OldMaid> {
            game: &game,
            names: [&a.to_string(), &b.to_string()],
            sides: (0..game.players).map(|seat| screen::seat_name(seat, run.lang)).collect(),
            // At a larger table most players win, so 50% is not the figure to beat.
            options: MatchOptions::default().with_block(self.block).with_control(game.players > 2),
        };
        self.flags.play(contest, || a.agent(), || b.agent(), run)?.say(run)
    }
}
