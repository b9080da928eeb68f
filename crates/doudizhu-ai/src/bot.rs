//! The five bots.

use std::fmt;
use std::str::FromStr;

use arena::{Agent, Uniform};
use base::{Budget, Lang, Localize, excerpt, fold};
use deck::Generator;
use doudizhu::{Action, Auction, DouDizhu, MAX_BID, Phase, View};
use doudizhu_split::Rank;
use serde::{Deserialize, Serialize};

use crate::policy::{Bidders, Policy, Situation, bid_for, greedy_play};
use crate::search::{self, bids, foresight, stakes};
use crate::{Objective, expert};

/// A kind of bot. Each decides from a [`View`] alone, and remembers nothing between decisions.
///
/// It displays as its English name, and parses from its name in either language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Bot {
    /// Takes any legal action, each as likely as the next.
    Random,
    /// Leads its lowest cards, and beats an opponent as cheaply as it can.
    Greedy,
    /// Judges each play by the best split of what it leaves, against the unseen cards.
    Heuristic,
    /// Tries the expert's best plays in deals that fit the game so far.
    #[default]
    Search,
    /// Scores the heuristic's best plays again, with a larger network and no search.
    Expert,
}

impl Bot {
    /// Every bot, weakest first.
    pub const ALL: &[Bot] = &[Bot::Random, Bot::Greedy, Bot::Heuristic, Bot::Expert, Bot::Search];

    /// The name to show to people.
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Bot::Random => lang.pick("random", "随机"),
            Bot::Greedy => lang.pick("greedy", "贪心"),
            Bot::Heuristic => lang.pick("heuristic", "启发"),
            Bot::Expert => lang.pick("expert", "高手"),
            Bot::Search => lang.pick("search", "搜索"),
        }
    }

    /// An agent that plays this way. `budget` is for each move, and only [`Bot::Search`] spends
    /// any. A node is one play tried in one sampled deal. With no limit set it takes 1,000, or
    /// 3,000 with a wild rank or two players.
    pub fn agent(self, budget: Budget) -> Box<dyn Agent<DouDizhu>> {
        self.agent_for(Objective::Win, budget)
    }

    pub(crate) fn agent_for(
        self,
        objective: Objective,
        budget: Budget,
    ) -> Box<dyn Agent<DouDizhu>> {
        let skilled = |policy, budget| Skilled { policy, objective, budget };
        match self {
            Bot::Random => Box::new(Uniform),
            Bot::Greedy => Box::new(Greedy),
            Bot::Heuristic => Box::new(Heuristic(Policy::new(8))),
            Bot::Expert => Box::new(skilled(Policy::new(8), None)),
            Bot::Search => Box::new(skilled(search::policy(), Some(budget))),
        }
    }
}

struct Greedy;

impl Agent<DouDizhu> for Greedy {
    fn choose(&mut self, view: &View, _: &[Action], _: &mut Generator) -> Action {
        match view.phase() {
            Phase::Playing => greedy_play(&Situation::of(view), view.hand()).into(),
            _ => stake_on_high_cards(view),
        }
    }

    fn needs_events(&self) -> bool {
        false
    }
}

/// Counts the twos and jokers. Two are worth a call or a bid of 1, three a rob or a bid of 2, and
/// four a double or a bid of 3. It never shows.
fn stake_on_high_cards(view: &View) -> Action {
    let high_cards = view.hand().cards().filter(|&rank| rank >= Rank::Two).count() as u8;
    let worth = high_cards.saturating_sub(1).min(MAX_BID);
    let is_worth_it = |action: &Action| match *action {
        Action::Bid(bid) => bid == worth,
        Action::Call => worth >= 1,
        Action::Rob => worth >= 2,
        Action::Double(factor) => factor == 2 && worth >= 3,
        _ => false,
    };
    view.legal_actions().into_iter().find(is_worth_it).unwrap_or(Action::Pass)
}

struct Heuristic(Policy);

impl Agent<DouDizhu> for Heuristic {
    fn choose(&mut self, view: &View, _: &[Action], rng: &mut Generator) -> Action {
        let Heuristic(policy) = self;
        match view.phase() {
            Phase::Bidding if view.auction() == Auction::Bids => {
                bid_for(Bidders::of(view).strength(view.hand(), policy), view.highest_bid())
            }
            _ if view.check_turn().is_err() => Action::Pass,
            Phase::Playing => policy.choose(&Situation::of(view), view.hand()).into(),
            _ => stakes::choose(view, policy, None, rng),
        }
    }

    fn needs_events(&self) -> bool {
        false
    }
}

/// The expert, which with a budget also searches.
struct Skilled {
    policy: Policy,
    objective: Objective,
    budget: Option<Budget>,
}

impl Agent<DouDizhu> for Skilled {
    fn choose(&mut self, view: &View, _: &[Action], rng: &mut Generator) -> Action {
        let Skilled { policy, objective, budget } = self;
        let objective = objective.in_view(view);
        match (view.phase(), &*budget) {
            _ if view.check_turn().is_err() => Action::Pass,
            (Phase::Bidding, budget) if view.auction() == Auction::Bids => {
                let deals = if budget.is_some() { bids::CAREFUL_DEALS } else { bids::QUICK_DEALS };
                let budget = budget.clone().unwrap_or_default();
                bids::weigh(view, policy, deals, &budget, rng)[0].0
            }
            (Phase::Playing, None) => expert::ranked(view, objective, policy)[0].0.into(),
            (Phase::Playing, Some(budget)) => {
                foresight::choose(view, objective, policy, budget, rng).into()
            }
            (_, budget) => stakes::choose(view, policy, budget.as_ref(), rng),
        }
    }

    fn needs_events(&self) -> bool {
        false
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name(Lang::En))
    }
}

/// Text that names no [`Bot`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{}\" is not a bot; write random, greedy, heuristic, expert or search", excerpt(.0))]
pub struct ParseBotError(String);

impl Localize for ParseBotError {
    fn chinese(&self) -> String {
        format!(
            "\"{}\" 不是机器人名称；可选：random（随机）、greedy（贪心）、heuristic（启发）、expert（高手）、search（搜索）",
            excerpt(&self.0)
        )
    }
}

impl FromStr for Bot {
    type Err = ParseBotError;

    fn from_str(text: &str) -> Result<Bot, ParseBotError> {
        let wanted = fold(text);
        let is_named =
            |bot: &Bot| [Lang::En, Lang::Zh].iter().any(|&lang| bot.name(lang) == wanted);
        Bot::ALL.iter().copied().find(is_named).ok_or_else(|| ParseBotError(text.to_owned()))
    }
}
