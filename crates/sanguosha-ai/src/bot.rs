//! The bots, by name.

use std::fmt;
use std::str::FromStr;

use arena::{Agent, Uniform};
use base::{Budget, Lang, Localize, excerpt, fold};
use sanguosha::Sanguosha;
use serde::{Deserialize, Serialize};

use crate::heuristic::Heuristic;
use crate::search::Search;
use crate::textbook::TextbookBot;

/// A kind of bot. Each decides from its seat's view alone.
///
/// It displays as its English name, and parses from its name in either language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Bot {
    /// Takes any legal action, each as likely as the next.
    Random,
    /// Plays by the tutorials' card values: see [`TextbookBot`].
    Textbook,
    /// Values each action by rules of thumb: see [`Heuristic`].
    Heuristic,
    /// Tries the heuristic's best actions in worlds sampled from its view. A node of its budget is
    /// one rollout, and a budget with no limit gives it 3,000.
    Search,
}

impl Bot {
    /// Every bot, weakest first.
    pub const ALL: &[Bot] = &[Bot::Random, Bot::Textbook, Bot::Heuristic, Bot::Search];

    /// The name to show to people.
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Bot::Random => lang.pick("random", "随机"),
            Bot::Textbook => lang.pick("textbook", "教科书"),
            Bot::Heuristic => lang.pick("heuristic", "启发"),
            Bot::Search => lang.pick("search", "搜索"),
        }
    }

    /// An agent that plays this way. `budget` is for each decision, and only a search spends any.
    pub fn agent(self, budget: Budget) -> Box<dyn Agent<Sanguosha>> {
        match self {
            Bot::Random => Box::new(Uniform),
            Bot::Textbook => Box::new(TextbookBot::default()),
            Bot::Heuristic => Box::new(Heuristic),
            Bot::Search => Box::new(Search::new(&budget)),
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name(Lang::En))
    }
}

/// Text that names no [`Bot`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a bot; write one of {names}", names = list(Bot::to_string, ", "))]
pub struct ParseBotError(String);

impl Localize for ParseBotError {
    fn chinese(&self) -> String {
        let names = list(|bot| format!("{bot}（{}）", bot.name(Lang::Zh)), "、");
        format!("{:?} 不是机器人名称；可选：{names}", self.0)
    }
}

fn list(name: impl Fn(&Bot) -> String, separator: &str) -> String {
    Bot::ALL.iter().map(name).collect::<Vec<_>>().join(separator)
}

impl FromStr for Bot {
    type Err = ParseBotError;

    fn from_str(text: &str) -> Result<Bot, ParseBotError> {
        let wanted = fold(text);
        let is_named =
            |bot: &Bot| [Lang::En, Lang::Zh].iter().any(|&lang| bot.name(lang) == wanted);
        Bot::ALL.iter().copied().find(is_named).ok_or_else(|| ParseBotError(excerpt(text)))
    }
}
