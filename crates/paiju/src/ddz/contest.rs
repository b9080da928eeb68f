//! `ddz.match`.

use arena::MatchOptions;
use base::tr;
use doudizhu_ai::DouDizhu;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Conventions;
use super::bot::LineProtocol;
use super::botzone::Judge;
use crate::matches::Contest;
use crate::{Call, Context, Effort, MatchAnswer, Result, Schedule};

/// Compare two bots, each playing every deal as the landlord and as the peasants.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["a", "b"]))]
#[non_exhaustive]
#[schemars(rename = "DouDizhuMatch")]
pub struct Match {
    /// The bot whose win rate is given.
    pub a: String,
    /// Its opponent.
    pub b: String,
    /// Bids for the landlord's place, with A in each seat in turn against two of B. Otherwise A is
    /// the landlord, and then both peasants.
    pub bidding: bool,
    /// The size of the match.
    #[serde(flatten)]
    pub schedule: Schedule,
    /// How hard `search` thinks.
    #[serde(flatten)]
    pub effort: Effort,
    /// The rules.
    #[serde(flatten)]
    pub conventions: Conventions,
}

impl Call for Match {
    const NAME: &str = "ddz.match";
    type Answer = MatchAnswer;

    fn answer(self, context: &Context) -> Result<MatchAnswer> {
        let (mut game, mut sides) = (self.conventions.options()?, Vec::new());
        if !self.bidding {
            game = game.with_landlord(0);
            sides = vec![tr!("as the landlord", "当地主"), tr!("as the peasants", "当农民")];
        }
        if [&self.a, &self.b].iter().any(|name| name.starts_with("botzone:")) {
            game = super::botzone::with_its_rules(game, self.conventions.rules)?;
        }
        // Two of three players can win, so an even match with bidding is not 50%.
        let options = MatchOptions::default().with_control(self.bidding);
        let contest = Contest::<DouDizhu> {
            game: &game,
            bots: [&self.a, &self.b],
            effort: &self.effort,
            protocol: &|name| {
                Some(match name.starts_with("botzone:") {
                    true => Box::new(Judge::default()),
                    false => Box::new(LineProtocol::new(&self.conventions)),
                })
            },
            sides,
            options,
        };
        self.schedule.play(contest, context)
    }
}
