//! One decision.

use base::{Lang, tr};
use doudizhu_split::{Hand, Notation, Play};
use serde::{Deserialize, Serialize};

/// One decision. Its JSON is `"pass"`, `{"bid": 2}` or
/// `{"play": {"kind", "cards", "body", "kickers"}}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "DouDizhuGameAction")
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Makes no bid (不叫), or does not beat the last play (不出).
    Pass,
    /// Bids 1, 2 or 3 to be the landlord.
    Bid(u8),
    /// Plays cards.
    Play(Play),
}

impl Action {
    /// The play, unless this is a pass or a bid.
    #[inline]
    pub fn play(self) -> Option<Play> {
        match self {
            Action::Play(play) => Some(play),
            Action::Pass | Action::Bid(_) => None,
        }
    }

    /// The cards that leave the hand, if any.
    #[inline]
    pub fn cards(self) -> Hand {
        self.play().map_or(Hand::EMPTY, Play::cards)
    }

    /// A word or two for people, such as `pass`, `bid 2` or `5553`.
    pub fn text(self, lang: Lang, notation: Notation) -> String {
        match self {
            Action::Pass => tr!(lang, "pass", "不出"),
            Action::Bid(bid) => tr!(lang, "bid {bid}", "叫 {bid} 分"),
            Action::Play(play) => play.display(notation).to_string(),
        }
    }
}

impl From<Option<Play>> for Action {
    /// The play, or a pass for `None`.
    #[inline]
    fn from(play: Option<Play>) -> Action {
        play.map_or(Action::Pass, Action::Play)
    }
}
