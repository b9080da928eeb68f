//! The flags that set up a table.

use anyhow::Result;
use clap::Args;
use oldmaid::{Bot, Options, Variant};

use crate::run::Run;

#[derive(Debug, Args)]
#[group(id = "table")]
pub(super) struct TableFlags {
    /// How many play, from 2 to 8 [default: 2]
    #[arg(long, value_name = "N")]
    pub(super) players: Option<usize>,
    /// queen (♥Q is the ghost), joker (抽王八) or hidden (抽乌龟) [default: queen]
    #[arg(long, value_name = "NAME")]
    variant: Option<String>,
    /// How many jokers are ghosts, from 1 to 4; more than one implies --variant joker [default: 1]
    #[arg(long, value_name = "N")]
    ghosts: Option<usize>,
    /// Play a shorter game, with only this many ranks from the king down [default: 13]
    #[arg(long, value_name = "N")]
    ranks: Option<usize>,
}

impl TableFlags {
    /// The options, for a table of `players` unless `--players` says otherwise.
    pub(super) fn options(&self, players: usize, run: &Run) -> Result<Options> {
        let standard = Options::default();
        let ghosts = self.ghosts.unwrap_or(standard.ghosts);
        let variant = match &self.variant {
            Some(name) => name.parse().map_err(|error| run.refuse(error))?,
            None if ghosts > 1 => Variant::Joker,
            None => standard.variant,
        };
        let options = (standard.with_players(self.players.unwrap_or(players)))
            .with_variant(variant)
            .with_ghosts(ghosts)
            .with_ranks(self.ranks.unwrap_or(standard.ranks));
        options.check().map_err(|error| run.refuse(error))?;
        Ok(options)
    }
}

pub(super) fn bot(name: &str, run: &Run) -> Result<Bot> {
    name.parse().map_err(|error| run.refuse(error))
}
