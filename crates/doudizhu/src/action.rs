//! One decision.

use base::{Lang, tr};
use doudizhu_split::{Hand, Notation, Play};
use serde::{Deserialize, Serialize};

/// One decision. Its JSON is `"pass"`, `{"bid": 2}`, `"call"`, `"rob"`, `"show"`, `{"double": 4}`
/// or `{"play": {"kind", "cards", "body", "kickers"}}`. With a wild rank a play also has `"as"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "DouDizhuGameAction")
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Declines to bid, call, rob, show or double, or does not beat the last play (不出).
    Pass,
    /// Bids 1, 2 or 3 to be the landlord.
    Bid(u8),
    /// Plays cards.
    Play(Play),
    /// Is the first to ask to be the landlord (叫地主).
    Call,
    /// Takes the landlord's place from the last to ask, and doubles the stake (抢地主).
    Rob,
    /// Plays with the hand face up (明牌).
    Show,
    /// Multiplies the seat's own account by 2 (加倍) or 4 (超级加倍).
    Double(u8),
}

impl Action {
    /// The play, if cards are played.
    #[inline]
    pub fn play(self) -> Option<Play> {
        match self {
            Action::Play(play) => Some(play),
            _ => None,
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
            Action::Call => tr!(lang, "call", "叫地主"),
            Action::Rob => tr!(lang, "rob", "抢地主"),
            Action::Show => tr!(lang, "show", "明牌"),
            Action::Double(2) => tr!(lang, "double", "加倍"),
            Action::Double(_) => tr!(lang, "super-double", "超级加倍"),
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
