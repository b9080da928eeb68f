//! The fields that set up a table.

use oldmaid::{Options, Variant};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Code, Result};

/// The players and the cards of a game.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Table {
    /// How many play, from 2 to 8. The default is 2.
    pub players: Option<usize>,
    /// queen (♥Q is the ghost; the default), joker (抽王八) or hidden (抽乌龟).
    pub variant: Option<String>,
    /// How many jokers are ghosts, from 1 to 4. More than one implies the joker variant.
    pub ghosts: Option<usize>,
    /// Plays a shorter game, with only this many ranks from the king down.
    pub ranks: Option<usize>,
}

impl Table {
    /// The options, for a table of `players` unless the field says otherwise.
    #[doc(hidden)]
    pub fn options(&self, players: usize) -> Result<Options> {
        let standard = Options::default();
        let ghosts = self.ghosts.unwrap_or(standard.ghosts);
        let variant = match &self.variant {
            Some(name) => crate::parse(name, "variant")?,
            None if ghosts > 1 => Variant::Joker,
            None => standard.variant,
        };
        let options = (standard.with_players(self.players.unwrap_or(players)))
            .with_variant(variant)
            .with_ghosts(ghosts)
            .with_ranks(self.ranks.unwrap_or(standard.ranks));
        options.check().map_err(|error| Code::BadOptions.because(error))?;
        Ok(options)
    }
}
