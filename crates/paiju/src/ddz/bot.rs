//! `ddz.bot`.

use arena::Agent;
use base::{Cancel, Lang};
use doudizhu_ai::{Bot, DouDizhu};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::Conventions;
use super::account::Account;
use super::voice::cards_or_pass;
use crate::{Answer, Call, Context, Effort, Result, parse};

/// Choose a play for one seat of a game that is played elsewhere.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["hand"]))]
#[non_exhaustive]
pub struct BotMove {
    /// The cards that the seat holds now.
    pub hand: String,
    /// Every turn so far from the landlord's first. A pass is "pass" or an empty text.
    pub history: Vec<String>,
    /// The three cards that the landlord picked up, if they are known.
    pub bottom: Option<String>,
    /// The seat, as a check on the history. The landlord is 0.
    pub seat: Option<usize>,
    /// Which bot answers.
    #[default(Bot::default().to_string())]
    pub bot: String,
    /// How hard `search` thinks.
    #[serde(flatten)]
    pub effort: Effort,
    /// The rules and the notation.
    #[serde(flatten)]
    pub conventions: Conventions,
}

/// A bot's move.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct BotAnswer {
    /// The cards, or "pass".
    pub play: String,
}

impl Call for BotMove {
    const NAME: &str = "ddz.bot";
    type Answer = BotAnswer;

    fn answer(self, context: &Context) -> Result<BotAnswer> {
        let meter = context.budget(None).start();
        let budget = self.effort.budget(Cancel::when(move || meter.is_exhausted()));
        self.ask(&mut parse::<Bot>(&self.bot, "bot")?.agent(budget), context)
    }
}

impl BotMove {
    /// Puts the request to `agent`, which a caller with many requests can keep.
    #[doc(hidden)]
    pub fn ask(&self, agent: &mut dyn Agent<DouDizhu>, context: &Context) -> Result<BotAnswer> {
        let is_blank = |text: &str| text.trim().is_empty();
        let account = Account {
            seat: self.seat,
            hand: &self.hand,
            bottom: self.bottom.as_deref().filter(|cards| !is_blank(cards)),
            history: self.history.iter().map(|it| if is_blank(it) { "pass" } else { it }).collect(),
        };
        let (view, notation) = account.view(&self.conventions, context)?;
        // The random numbers depend on the position, and not on earlier requests.
        let seed =
            context.seed().derive(view.hand().to_bits()).derive(view.history().count() as u64);
        let action = agent.choose(&view, &view.legal_actions(), &mut seed.generator());
        Ok(BotAnswer { play: cards_or_pass(action.play(), notation) })
    }
}

impl Answer for BotAnswer {
    fn styled(&self, lang: Lang) -> String {
        self.play.replace("pass", lang.pick("pass", "不出"))
    }
}
