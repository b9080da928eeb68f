//! `ddz.match`.

use arena::MatchOptions;
use base::tr;
use doudizhu_ai::{DouDizhu, Objective};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::bot::{LineProtocol, VariantProtocol, strategy};
use super::botzone::Judge;
use super::{Conventions, Variant};
use crate::matches::Contest;
use crate::{Call, Code, Context, Effort, MatchAnswer, Result, Schedule};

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
    /// the landlord, and then both peasants. Naming an auction or a first seat implies it.
    pub bidding: bool,
    /// What `expert` and `search` play for: to win, or points, which bombs and a spring double.
    pub objective: Objective,
    /// The variant of the game.
    #[serde(flatten)]
    pub variant: Variant,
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
        let bidding =
            self.bidding || self.variant.auction.is_some() || self.variant.first.is_some();
        let mut game = self.variant.options((!bidding).then_some(0), &self.conventions, context)?;
        let is_classic = game.has_classic_moves();
        let sides = match (bidding, game.players()) {
            (true, _) => Vec::new(),
            (_, 2) => vec![tr!("as the landlord", "当地主"), tr!("as the peasant", "当农民")],
            _ => vec![tr!("as the landlord", "当地主"), tr!("as the peasants", "当农民")],
        };
        if [&self.a, &self.b].iter().any(|name| name.starts_with("botzone:")) {
            if !is_classic {
                return Err(Code::BadOptions.because(tr!(
                    "a Botzone program knows no robbing, doubling, showing, wild cards or game for two",
                    "Botzone 程序不会抢地主、加倍、明牌、癞子和二人玩法",
                )));
            }
            game = super::botzone::with_its_rules(game, self.conventions.rules)?;
        }
        // Two of three players can win, so an even match with bidding is not 50%.
        let options = MatchOptions::default().with_control(bidding && game.players() > 2);
        // Any other name is an outside bot's, or is refused by the contest.
        let [a, b] = [&self.a, &self.b].map(|name| {
            strategy(name, self.objective).map_or_else(|_| name.clone(), |bot| bot.to_string())
        });
        let contest = Contest::<DouDizhu> {
            game: &game,
            bots: [&a, &b],
            effort: &self.effort,
            protocol: &|name| {
                Some(match name.starts_with("botzone:") {
                    true => Box::new(Judge::default()),
                    false if is_classic => Box::new(LineProtocol::new(&self.conventions)),
                    false => Box::new(VariantProtocol::default()),
                })
            },
            sides,
            options,
        };
        self.schedule.play(contest, context)
    }
}
