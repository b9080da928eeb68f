//! `oldmaid.bot`.

use arena::Agent;
use base::{Lang, tr};
use oldmaid::{Action, Bot, Event, View};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use smart_default::SmartDefault;

use crate::{Answer, Call, Code, Context, Result, parse, to_json};

/// Choose an action for one seat of a game that is played elsewhere.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(rename = "OldMaidBotMove", extend("required" = ["view"]))]
#[non_exhaustive]
pub struct BotMove {
    /// What the seat to move sees now, as a match sends it.
    pub view: Value,
    /// All that it has seen happen in this game. Without these, a bot remembers no card.
    pub events: Vec<Value>,
    /// The seat, which the view tells too.
    pub seat: Option<usize>,
    /// The legal actions, which a match sends and these bots do not need.
    pub legal: Vec<Value>,
    /// Which bot answers.
    #[default = "hard"]
    pub bot: String,
}

/// A bot's move.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "OldMaidBotAnswer")]
#[non_exhaustive]
pub struct BotAnswer {
    /// The action, as a record has it.
    pub action: Action,
}

impl Call for BotMove {
    const NAME: &str = "oldmaid.bot";
    type Answer = BotAnswer;

    fn answer(self, context: &Context) -> Result<BotAnswer> {
        let view: View = Code::BadInput.read(&self.view).map_err(|error| error.at("view"))?;
        let events: Vec<Event> =
            Code::BadInput.read(&self.events.into()).map_err(|error| error.at("events"))?;
        if view.turn() != Some(view.seat()) || self.seat.is_some_and(|seat| seat != view.seat()) {
            return Err(
                Code::NotYourTurn.because(tr!("it is not this seat's turn", "还没轮到这个座位"))
            );
        }
        if !events.is_empty() && !view.follows_from(&events) {
            let fault = tr!(
                "they do not lead to this view; give every event of this game, in order",
                "这些事件与 view 对不上；请按顺序给出本局的全部事件",
            );
            return Err(Code::BadInput.because(fault).at("events"));
        }
        let mut agent = parse::<Bot>(&self.bot, "bot")?.agent();
        agent.begin(view.seat());
        events.iter().for_each(|event| agent.observe(event));
        let mut rng =
            context.seed().derive(events.len() as u64).derive(view.draws() as u64).generator();
        Ok(BotAnswer { action: agent.choose(&view, &[], &mut rng) })
    }
}

impl Answer for BotAnswer {
    fn styled(&self, _: Lang) -> String {
        to_json(self.action).to_string()
    }
}
