//! Sanguosha as a session. Its options, events and moves are the engine's own.

use arena::{Agent, Game, Record};
use base::{Budget, Text, tr};
use deck::Seed;
use sanguosha::{Action, Event, Options, Sanguosha, Snapshot, View};
use sanguosha_ai::{Advice, Bot, advise};
use schemars::JsonSchema;
use serde::Serialize;

use crate::session::setup::Entry;
use crate::session::turns::Face;
use crate::text::percent;
use crate::{Code, Playable, Result, Skill, TypedSession};

pub(crate) const GAME: Entry = Entry::of::<SanguoshaFace>();

impl Playable for Sanguosha {
    type Bot = Bot;
    type Agent = Box<dyn Agent<Sanguosha>>;
    type Hint = Advice;

    fn bot_named(name: &str) -> Result<Bot> {
        name.parse().map_err(|error| Code::BadInput.because(error))
    }

    fn bot_for(skill: Skill) -> Bot {
        skill.pick(Bot::Textbook, Bot::Heuristic, Bot::Search)
    }

    fn searches(bot: Bot) -> bool {
        bot == Bot::Search
    }

    fn agent(bot: Bot, budget: &Budget) -> Self::Agent {
        bot.agent(budget.clone())
    }

    fn hint(
        session: &TypedSession<Self>,
        seat: usize,
        budget: &Budget,
        seed: Seed,
    ) -> Result<Advice> {
        let advice = advise(&session.game().view(seat), budget, seed);
        advice.map_err(|error| Code::NotYourTurn.because(error))
    }
}

/// What one seat sees.
#[derive(Serialize, JsonSchema)]
struct SanguoshaView {
    #[serde(flatten)]
    view: View,
    /// At the end, the table with every hand and role open.
    revealed: Option<Snapshot>,
}

/// What the seat to move may do.
#[derive(Serialize, JsonSchema)]
struct SanguoshaLegal {
    /// The view's question, in words.
    question: Option<Text>,
    choices: Vec<SanguoshaChoice>,
}

#[derive(Serialize, JsonSchema)]
struct SanguoshaChoice {
    #[serde(rename = "move")]
    action: Action,
    /// The move in words.
    text: Text,
}

#[derive(Clone)]
struct SanguoshaFace;

impl Face for SanguoshaFace {
    type Game = Sanguosha;
    type Options = Options;
    type View = SanguoshaView;
    type Legal = SanguoshaLegal;
    type Event = Event;
    type Move = Action;

    fn read_options(options: &Options) -> Result<Options> {
        Ok(options.clone())
    }

    fn write_options(options: &Options) -> Options {
        options.clone()
    }

    fn new(_: &Record<Sanguosha>) -> SanguoshaFace {
        SanguoshaFace
    }

    fn view(&self, view: &View, ended: Option<&Sanguosha>) -> SanguoshaView {
        SanguoshaView { view: view.clone(), revealed: ended.map(Sanguosha::snapshot) }
    }

    fn legal(&self, view: &View, actions: &[Action]) -> SanguoshaLegal {
        let question = view.question().map(|asked| Text::each(|lang| asked.text(view, lang)));
        let choice = |&action: &Action| SanguoshaChoice {
            action,
            text: Text::each(|lang| action.text(view, lang)),
        };
        SanguoshaLegal { question, choices: actions.iter().map(choice).collect() }
    }

    fn event(&self, _: usize, event: &Event) -> Option<Event> {
        Some(*event)
    }

    fn read_move(&self, _: &View, choice: &Action) -> Result<Action> {
        Ok(*choice)
    }

    fn write_move(&self, _: &View, action: &Action) -> Action {
        *action
    }

    fn hint(
        session: &TypedSession<Sanguosha>,
        seat: usize,
        budget: &Budget,
        seed: Seed,
    ) -> Result<(Action, Option<Text>)> {
        let (advice, view) = (session.hint(seat, budget, seed)?, session.game().view(seat));
        Ok((advice.best().action, Some(reason(&advice, &view))))
    }
}

/// Why the best action of `advice` is, as a hint says it.
pub(super) fn reason(advice: &Advice, view: &View) -> Text {
    let rate = percent(advice.best().win_rate);
    Text::each(|lang| match advice.best().reason(view, lang) {
        reason if reason.is_empty() => tr!(lang, "Wins {rate}.", "胜率 {rate}。"),
        reason => tr!(lang, "Wins {rate}: {reason}.", "胜率 {rate}：{reason}。"),
    })
}
