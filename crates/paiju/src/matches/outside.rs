//! Bots that are not paiju's own: another program, or a function of the host's.

use std::sync::Arc;

use arena::{Agent, Game};
use base::{Budget, Text, excerpt, tr};
use deck::Generator;
use serde::Serialize;
use serde_json::Value;

use crate::to_json;

/// A bot that the [`Host`](crate::Host) supplies. It speaks the line protocol of `GAME bot`.
pub trait OutsideBot: Send + Sync {
    /// Answers one request within `budget`. Several threads may ask at once.
    ///
    /// # Errors
    /// Why there is no answer. The bot then forfeits that game.
    fn ask(&self, request: &Value, budget: &Budget) -> Result<Value, Text>;

    /// Whether a Dou Dizhu request should also list the `legal` answers, as the other games' do.
    fn wants_legal(&self) -> bool {
        false
    }
}

/// An outside bot, and the budget for each of its answers.
pub(crate) struct Asker {
    pub(crate) bot: Arc<dyn OutsideBot>,
    pub(crate) budget: Budget,
}

impl Asker {
    pub(crate) fn ask(&self, request: &Value) -> Result<Value, Text> {
        self.bot.ask(request, &self.budget)
    }
}

/// How one seat's decisions are put to an outside bot.
pub(crate) trait Protocol<G: Game>: Send {
    /// A new game begins, with the bot in `seat`.
    fn begin(&mut self, _seat: usize) {}

    /// Something happened, as the seat saw it.
    fn observe(&mut self, _event: &G::Event) {}

    fn request(&mut self, view: &G::View, legal: &[G::Action], bot: &Asker) -> Value;

    /// The action that `answer` means, or `None` if it is none of `legal`.
    fn action(&mut self, answer: &Value, view: &G::View, legal: &[G::Action]) -> Option<G::Action>;
}

/// The protocol of a game that has none of its own. A request has the `seat`, its `view`, the
/// `events` that it has seen and the `legal` actions. The answer has one of those as its `action`.
#[derive(Default, Serialize)]
pub(crate) struct Standard {
    seat: usize,
    events: Vec<Value>,
}

impl<G: Game<View: Serialize>> Protocol<G> for Standard {
    fn begin(&mut self, seat: usize) {
        *self = Standard { seat, events: Vec::new() };
    }

    fn observe(&mut self, event: &G::Event) {
        self.events.push(to_json(event));
    }

    fn request(&mut self, view: &G::View, legal: &[G::Action], _: &Asker) -> Value {
        let mut request = to_json(&*self);
        (request["view"], request["legal"]) = (to_json(view), to_json(legal));
        request
    }

    fn action(&mut self, answer: &Value, _: &G::View, legal: &[G::Action]) -> Option<G::Action> {
        let action = serde_json::from_value(answer.get("action")?.clone()).ok()?;
        legal.contains(&action).then_some(action)
    }
}

/// [`Standard`], for any outside bot but Botzone's.
pub(crate) fn standard<G: Game<View: Serialize>>(name: &str) -> Option<Box<dyn Protocol<G>>> {
    (!name.starts_with("botzone:")).then(|| Box::new(Standard::default()) as _)
}

/// An outside bot in a seat.
pub(super) struct Outsider<G: Game> {
    pub(super) asker: Asker,
    pub(super) protocol: Box<dyn Protocol<G>>,
    pub(super) fault: Option<Text>,
}

impl<G: Game> Agent<G> for Outsider<G> {
    fn choose(&mut self, view: &G::View, legal: &[G::Action], _: &mut Generator) -> G::Action {
        let request = self.protocol.request(view, legal, &self.asker);
        let action = self.asker.ask(&request).and_then(|answer| {
            self.protocol.action(&answer, view, legal).ok_or_else(|| {
                match answer["error"].as_str() {
                    Some(error) => {
                        let error =
                            String::from_iter(error.chars().filter(|c| !c.is_control()).take(200));
                        tr!("it reported an error: {error}", "它报告了错误：{error}")
                    }
                    None => {
                        let answer = excerpt(&answer.to_string());
                        tr!(
                            "it answered {answer}, which is no legal move",
                            "它的回答 {answer} 不是合法的一步"
                        )
                    }
                }
            })
        });
        // After a fault the match reads the forfeit, and this action is never played.
        action.unwrap_or_else(|fault| {
            self.fault = Some(fault);
            legal[0].clone()
        })
    }

    fn begin(&mut self, seat: usize) {
        self.fault = None;
        self.protocol.begin(seat);
    }

    fn observe(&mut self, event: &G::Event) {
        self.protocol.observe(event);
    }

    fn forfeit(&mut self) -> Option<Text> {
        self.fault.take()
    }
}
