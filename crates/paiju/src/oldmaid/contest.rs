//! `oldmaid.match`.

use arena::MatchOptions;
use base::Text;
use oldmaid::{Bot, OldMaid};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::{Table, screen};
use crate::matches::{Contest, outside};
use crate::{Call, Context, Effort, MatchAnswer, Result, Schedule};

/// Play two bots against each other, each deal from every seat.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["a", "b"]))]
#[non_exhaustive]
pub struct Match {
    /// The bot whose win rate is given.
    pub a: String,
    /// The bot in every other seat.
    pub b: String,
    /// For how many deals a bot keeps what it has learnt.
    #[default(Bot::MATCH_BLOCK)]
    #[schemars(range(min = 1, max = 1_000_000))]
    pub block: u64,
    /// The size of the match.
    #[serde(flatten)]
    pub schedule: Schedule,
    /// The game.
    #[serde(flatten)]
    pub table: Table,
}

impl Call for Match {
    const NAME: &str = "oldmaid.match";
    type Answer = MatchAnswer;

    fn answer(self, context: &Context) -> Result<MatchAnswer> {
        let game = self.table.options(2)?;
        let contest = Contest::<OldMaid> {
            game: &game,
            bots: [&self.a, &self.b],
            effort: &Effort::default(),
            protocol: &outside::standard,
            sides: (0..game.players)
                .map(|seat| Text::each(|lang| screen::seat_name(seat, lang)))
                .collect(),
            // At a larger table most players win, so 50% is not the figure to beat.
            options: MatchOptions::default().with_block(self.block).with_control(game.players > 2),
        };
        self.schedule.play(contest, context)
    }
}
