//! `sgs.bot`, and the other end of its protocol, which asks an outside bot.

use arena::Game;
use base::{Cancel, Lang, tr};
use deck::Seed;
use sanguosha::{Action, Event, Sanguosha, View};
use sanguosha_ai::Bot;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use smart_default::SmartDefault;

use crate::matches::outside::{Asker, Protocol, standard};
use crate::{Answer, Call, Code, Context, Effort, Result, parse, to_json};

/// Choose an action for one seat of a game that is played elsewhere.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(rename = "SgsBotMove")]
#[non_exhaustive]
pub struct BotMove {
    /// A whole game that fits what the seat to move knows, as a match sends it. The bot looks only
    /// at that seat's view of it.
    #[schemars(extend("conflicts" = ["position"]))]
    pub world: Value,
    /// A position, in place of a world.
    #[schemars(extend("file" = 1))]
    pub position: Option<String>,
    /// The seat to move, as a check.
    pub seat: Option<usize>,
    /// The seat's view, which a match sends and these bots do not need.
    pub view: Value,
    /// What the seat has seen happen, likewise.
    pub events: Vec<Value>,
    /// The legal actions, likewise.
    pub legal: Vec<Value>,
    /// Which bot answers.
    #[default = "search"]
    pub bot: String,
    /// How hard `search` thinks.
    #[serde(flatten)]
    pub effort: Effort,
}

/// A bot's move.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "SgsBotAnswer")]
#[non_exhaustive]
pub struct BotAnswer {
    /// The action, as a record has it.
    pub action: Action,
}

impl Call for BotMove {
    const NAME: &str = "sgs.bot";
    type Answer = BotAnswer;

    fn answer(self, context: &Context) -> Result<BotAnswer> {
        let game: Sanguosha = match &self.position {
            Some(text) => {
                super::read_position(text)?.game(context.seed()).map_err(super::position_fault)?
            }
            None if self.world.is_null() => {
                let fault =
                    tr!("it is required, unless a position is given", "必须给出，除非给出局面");
                return Err(Code::BadRequest.because(fault).at("world"));
            }
            None => Code::BadInput.read(&self.world).map_err(|error| error.at("world"))?,
        };
        let Some(seat) = game.turn().filter(|&turn| self.seat.is_none_or(|seat| seat == turn))
        else {
            return Err(
                Code::NotYourTurn.because(tr!("it is not this seat's turn", "还没轮到这个座位"))
            );
        };
        let (meter, mut legal) = (context.budget(None).start(), Vec::new());
        game.legal_actions(&mut legal);
        let budget = self.effort.budget(Cancel::when(move || meter.is_exhausted()));
        let mut rng = context.seed().derive(self.events.len() as u64).generator();
        Ok(BotAnswer {
            action: parse::<Bot>(&self.bot, "bot")?.agent(budget).choose(
                &game.view(seat),
                &legal,
                &mut rng,
            ),
        })
    }
}

impl Answer for BotAnswer {
    fn styled(&self, _: Lang) -> String {
        to_json(self.action).to_string()
    }
}

/// The standard protocol, with a `world` as well. A view does not hold enough to play on from.
struct WithWorld(Box<dyn Protocol<Sanguosha>>);

pub(super) fn protocol(name: &str) -> Option<Box<dyn Protocol<Sanguosha>>> {
    Some(Box::new(WithWorld(standard(name)?)))
}

impl Protocol<Sanguosha> for WithWorld {
    fn begin(&mut self, seat: usize) {
        self.0.begin(seat);
    }

    fn observe(&mut self, event: &Event) {
        self.0.observe(event);
    }

    fn request(&mut self, view: &View, legal: &[Action], bot: &Asker) -> Value {
        let mut request = self.0.request(view, legal, bot);
        // It is drawn from the view alone, so its hidden cards and roles are made up.
        request["world"] = to_json(Sanguosha::sample(view, &mut Seed::default().generator()));
        request
    }

    fn action(&mut self, answer: &Value, view: &View, legal: &[Action]) -> Option<Action> {
        self.0.action(answer, view, legal)
    }
}
