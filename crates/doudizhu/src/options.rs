//! What is agreed before the deal.

use doudizhu_split::{Kind, RuleSet, Rules};
use serde::{Deserialize, Serialize};

use crate::{GameError, SEATS};

/// What is agreed before the deal. The default is the classic rules, with bidding.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "DouDizhuGameOptions")
)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    rules: RuleSet,
    ban: Vec<Kind>,
    landlord: Option<usize>,
}

impl Options {
    /// Plays under this rule set.
    #[must_use]
    pub fn with_rule_set(self, rules: RuleSet) -> Options {
        Options { rules, ..self }
    }

    /// Leaves out the plays of `kind`. A game cannot be played without singles.
    #[must_use]
    pub fn with_ban(mut self, kind: Kind) -> Options {
        if let Err(place) = self.ban.binary_search(&kind) {
            self.ban.insert(place, kind);
        }
        self
    }

    /// Skips the bidding: `seat` is the landlord, at a bid of 1.
    #[must_use]
    pub fn with_landlord(self, seat: usize) -> Options {
        Options { landlord: Some(seat), ..self }
    }

    /// The rule set, whatever is banned.
    pub fn rule_set(&self) -> RuleSet {
        self.rules
    }

    /// The rule set, less the banned kinds.
    pub fn rules(&self) -> Rules {
        self.ban.iter().copied().fold(Rules::new(self.rules), Rules::ban)
    }

    /// Whether a game can be played with these options.
    ///
    /// # Errors
    /// If singles are banned, or the landlord is no seat.
    pub fn check(&self) -> Result<(), GameError> {
        match self.landlord {
            _ if self.ban.contains(&Kind::Single) => Err(GameError::SinglesBanned),
            Some(seat @ SEATS..) => Err(GameError::NoSuchSeat(seat)),
            _ => Ok(()),
        }
    }

    /// The fixed landlord, or `None` if the players bid.
    pub fn landlord(&self) -> Option<usize> {
        self.landlord
    }
}
