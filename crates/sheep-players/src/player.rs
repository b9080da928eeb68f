//! The players, by name.

use std::fmt;
use std::str::FromStr;

use base::{excerpt, fold};
use deck::Localize;
use serde::{Deserialize, Serialize};
use sheep::ParseError;

/// A way to play a game without solving it first. It displays as its name in files, such as
/// `greedy`, and parses from that or from its Chinese name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SheepPlayer"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Player {
    /// Clicks any tile.
    Random,
    /// Clicks the kind that the tray holds most of, and then the kind with most tiles to click.
    Greedy,
    /// The textbook player: the best click at depth 3. **It sees the hidden tiles.**
    Lookahead,
    /// Knows what a person knows, and makes the move that a learnt value of positions rates best.
    /// For a [hint](crate::Hint::from_view) it also tries the best moves in deals of the unseen kinds.
    Sampling,
}

/// Each player's name in files and in Chinese, in the order of [`Player::ALL`].
const NAMES: [(&str, &str); 4] =
    [("random", "随机"), ("greedy", "贪心"), ("lookahead", "前瞻"), ("sampling", "采样")];

impl Player {
    /// Every player.
    pub const ALL: &[Player] =
        &[Player::Random, Player::Greedy, Player::Lookahead, Player::Sampling];

    /// The name in files and on the command line.
    pub const fn name(self) -> &'static str {
        NAMES[self as usize].0
    }

    /// Whether the player knows the kinds of hidden tiles, as no person does.
    pub const fn sees_everything(self) -> bool {
        matches!(self, Player::Lookahead)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Localize for Player {
    fn chinese(&self) -> String {
        NAMES[*self as usize].1.to_owned()
    }
}

impl FromStr for Player {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Player, ParseError> {
        let name = fold(text);
        let is_named = |player: &Player| player.name() == name || player.chinese() == name;
        Player::ALL.iter().copied().find(is_named).ok_or_else(|| ParseError::Player(excerpt(text)))
    }
}
