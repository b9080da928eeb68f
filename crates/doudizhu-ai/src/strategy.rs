//! What a bot plays for.

use std::fmt;
use std::str::FromStr;

use arena::Agent;
use base::{Budget, fold};
use doudizhu::{DouDizhu, View};
use serde::{Deserialize, Serialize};

use crate::{Bot, ParseBotError};

/// What to play the cards for. Bids always go for points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "DouDizhuObjective")
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Objective {
    /// To win as often as possible.
    #[default]
    Win,
    /// To win the most points, which bombs and a spring double.
    Points,
}

impl Objective {
    /// What it comes to in `view`. Once the stake has reached its cap, only the win is left.
    pub(crate) fn in_view(self, view: &View) -> Objective {
        let is_capped = view.options().cap().is_some_and(|cap| view.stake().unsigned_abs() >= cap);
        if is_capped { Objective::Win } else { self }
    }
}

/// A bot with its objective. Its name is the bot's, with `-points` added if it plays for points.
///
/// ```
/// use doudizhu_ai::{Bot, Objective, Strategy};
///
/// assert_eq!("expert-points".parse(), Ok(Strategy::new(Bot::Expert, Objective::Points)));
/// assert_eq!(Strategy::new(Bot::Greedy, Objective::Points).to_string(), "greedy");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Strategy {
    bot: Bot,
    objective: Objective,
}

impl Strategy {
    const FOR_POINTS: &str = "-points";

    /// Only [`Bot::Expert`] and [`Bot::Search`] know the stake. The others always play to win.
    pub fn new(bot: Bot, objective: Objective) -> Strategy {
        let knows_the_stake = matches!(bot, Bot::Expert | Bot::Search);
        Strategy { bot, objective: if knows_the_stake { objective } else { Objective::Win } }
    }

    /// The kind of bot.
    pub fn bot(self) -> Bot {
        self.bot
    }

    /// What it plays for.
    pub fn objective(self) -> Objective {
        self.objective
    }

    /// An agent that plays this way, with the `budget` of [`Bot::agent`].
    pub fn agent(self, budget: Budget) -> Box<dyn Agent<DouDizhu>> {
        self.bot.agent_for(self.objective, budget)
    }
}

impl From<Bot> for Strategy {
    fn from(bot: Bot) -> Strategy {
        Strategy::new(bot, Objective::Win)
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = if self.objective == Objective::Points { Strategy::FOR_POINTS } else { "" };
        f.pad(&format!("{}{suffix}", self.bot))
    }
}

impl FromStr for Strategy {
    type Err = ParseBotError;

    fn from_str(text: &str) -> Result<Strategy, ParseBotError> {
        let bot = fold(text).strip_suffix(Strategy::FOR_POINTS).and_then(|name| name.parse().ok());
        let strategy = bot.map(|bot| Strategy::new(bot, Objective::Points));
        match strategy.filter(|strategy| strategy.objective == Objective::Points) {
            Some(strategy) => Ok(strategy),
            None => text.parse::<Bot>().map(Strategy::from),
        }
    }
}
