//! `sgs.match`.

use arena::MatchOptions;
use base::tr;
use sanguosha::{Deck, Lineup, MAX_PLAYERS, Options, Sanguosha};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use crate::matches::Contest;
use crate::{Call, Context, Effort, MatchAnswer, Result, Schedule};

/// Compare two bots, with the first in each seat of every deal in turn.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["a", "b"]))]
#[non_exhaustive]
pub struct Match {
    /// The bot whose win rate is given.
    pub a: String,
    /// The bot in every other seat.
    pub b: String,
    /// The number of players. With more than two, B also plays A's seats, for comparison.
    #[default = 2]
    #[schemars(range(min = 2, max = MAX_PLAYERS))]
    pub players: usize,
    /// Deals the generals at random. Otherwise the bots choose them, as in the rules.
    pub random_generals: bool,
    /// The 108 standard cards, or all 160, which is the default.
    pub deck: Option<Deck>,
    /// The size of the match.
    #[serde(flatten)]
    pub schedule: Schedule,
    /// How hard `search` thinks.
    #[serde(flatten)]
    pub effort: Effort,
}

impl Call for Match {
    const NAME: &str = "sgs.match";
    type Answer = MatchAnswer;

    fn answer(self, context: &Context) -> Result<MatchAnswer> {
        let game = Options::default()
            .with_players(self.players)
            .with_deck(self.deck.unwrap_or_default())
            .with_lineup(if self.random_generals { Lineup::Random } else { Lineup::Choose });
        let side = |seat| match (seat, self.players) {
            (0, _) => tr!("as the lord", "当主公"),
            (_, 2) => tr!("as the rebel", "当反贼"),
            _ => tr!("in seat {seat}", "在 {seat} 号位"),
        };
        let contest = Contest::<Sanguosha> {
            game: &game,
            bots: [&self.a, &self.b],
            effort: &self.effort,
            protocol: &super::bot::protocol,
            sides: (0..self.players).map(side).collect(),
            // The roles do not win equally often, so at a bigger table an even match is not 50%.
            options: MatchOptions::default().with_control(self.players > 2),
        };
        self.schedule.play(contest, context)
    }
}
