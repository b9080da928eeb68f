//! The names of the bots.

use std::fmt;
use std::str::FromStr;

use deck::Localize;
use serde::{Deserialize, Serialize};

use super::BotAgent;
use crate::error::Error;
use crate::names::is_one_of;

/// A kind of bot. Its name parses in English or Chinese.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Bot {
    /// Mixes, and draws uniformly. Nobody has an edge over it, and it has none.
    Random,
    /// Never rearranges, puts a new card at the end, and likes to draw from the middle.
    Textbook,
    /// Never mixes, and follows cards only half of the time.
    Easy,
    /// Follows cards and infers who holds what, and mixes its own hand.
    Normal,
    /// Also learns where each opponent hides the ghost and where they draw, and lures them onto it.
    Hard,
}

impl Bot {
    /// Every bot.
    pub const ALL: &[Bot] = &[Bot::Random, Bot::Textbook, Bot::Easy, Bot::Normal, Bot::Hard];

    /// A good [`MatchOptions::block`](arena::MatchOptions::block): the deals for which a bot keeps
    /// what it has learnt.
    pub const MATCH_BLOCK: u64 = 250;

    /// A new agent of this kind. Keep it from game to game, and it keeps what it has learnt.
    pub fn agent(self) -> BotAgent {
        BotAgent::new(self)
    }

    /// The English name, the Chinese name, and other spellings.
    fn names(self) -> &'static [&'static str] {
        match self {
            Bot::Random => &["random", "随机"],
            Bot::Textbook => &["textbook", "教科书"],
            Bot::Easy => &["easy", "简单"],
            Bot::Normal => &["normal", "普通"],
            Bot::Hard => &["hard", "困难"],
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names()[0])
    }
}

impl Localize for Bot {
    fn chinese(&self) -> String {
        self.names()[1].to_owned()
    }
}

impl FromStr for Bot {
    type Err = Error;

    fn from_str(text: &str) -> Result<Bot, Error> {
        let found = Bot::ALL.iter().find(|bot| is_one_of(text, bot.names()));
        found.copied().ok_or_else(|| Error::UnknownBot(text.to_owned()))
    }
}
