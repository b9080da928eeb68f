//! `sgs.match`.

use arena::MatchOptions;
use base::tr;
use sanguosha::{Deck, Lineup, MAX_PLAYERS, Mode, Sanguosha};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::matches::Contest;
use crate::{Call, Context, Effort, MatchAnswer, Result, Schedule};

/// Compare two bots, with the first in each seat of every deal in turn.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["a", "b"]))]
#[non_exhaustive]
pub struct Match {
    /// The bot whose win rate is given.
    pub a: String,
    /// The bot in every other seat.
    pub b: String,
    /// The number of players. The default is 2, or the mode's. With hidden roles and more than two, B also plays A's seats, for comparison.
    #[schemars(range(min = 2, max = MAX_PLAYERS))]
    pub players: Option<usize>,
    /// The packs of generals: any of standard, wind, fire, forest and mountain, parted by commas, or all. The default is standard.
    pub packs: Option<String>,
    /// Hidden roles, which is the default; the landlord against two peasants; or two teams of two.
    pub mode: Option<Mode>,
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
        let game = super::options(self.players, self.packs.as_deref(), self.mode)?
            .with_deck(self.deck.unwrap_or_default())
            .with_lineup(if self.random_generals { Lineup::Random } else { Lineup::Choose });
        let side = |seat| match (seat, game.players) {
            (0, _) => tr!("as the lord", "当主公"),
            (_, 2) => tr!("as the rebel", "当反贼"),
            _ => tr!("in seat {seat}", "在 {seat} 号位"),
        };
        let sides = match game.mode {
            Mode::Landlord => {
                vec![tr!("as the landlord", "当地主"), tr!("as the peasants", "当农民")]
            }
            Mode::TwoVsTwo => vec![
                tr!("in seats 0 and 3", "在 0、3 号位"),
                tr!("in seats 1 and 2", "在 1、2 号位"),
            ],
            _ => (0..game.players).map(side).collect(),
        };
        // The roles do not win equally often, so with more than two sides an even match is not 50%.
        let options = MatchOptions::default().with_control(sides.len() > 2);
        let contest = Contest::<Sanguosha> {
            game: &game,
            bots: [&self.a, &self.b],
            effort: &self.effort,
            protocol: &super::bot::protocol,
            sides,
            options,
        };
        self.schedule.play(contest, context)
    }
}
