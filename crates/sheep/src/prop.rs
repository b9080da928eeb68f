//! The props, and how many of each a player has.

use std::fmt;
use std::str::FromStr;

use base::{excerpt, fold};
use deck::Localize;
use serde::Serialize;

use crate::parse_error::ParseError;

/// A help that a player can call on. It displays as its name in files, such as `move-out`, and
/// parses from that or from its Chinese name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Prop {
    /// 移出: the first three tiles of the tray, or as many as it has, go to the holding stacks.
    MoveOut,
    /// 复活: the same, only when the tray has just filled, instead of losing.
    Revive,
    /// 洗牌: the kinds of the tiles on the board are permuted. A generated level
    /// [stays solvable](crate::Level::has_solvable_shuffle).
    Shuffle,
    /// 撤回: takes back the last click, unless a triple, a move-out or a revive has come since.
    Undo,
    /// 提示: asks for advice. It changes nothing on the board.
    Hint,
}

/// Each prop's name in files and in Chinese, in the order of [`Prop::ALL`].
const NAMES: [(&str, &str); 5] = [
    ("move-out", "移出"),
    ("revive", "复活"),
    ("shuffle", "洗牌"),
    ("undo", "撤回"),
    ("hint", "提示"),
];

impl Prop {
    /// Every prop.
    pub const ALL: &[Prop] = &[Prop::MoveOut, Prop::Revive, Prop::Shuffle, Prop::Undo, Prop::Hint];

    /// The name in files and on the command line.
    pub const fn name(self) -> &'static str {
        NAMES[self as usize].0
    }
}

impl fmt::Display for Prop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Localize for Prop {
    fn chinese(&self) -> String {
        NAMES[*self as usize].1.to_owned()
    }
}

impl FromStr for Prop {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Prop, ParseError> {
        let letters = |text: &str| fold(text).replace(['-', '_', ' '], "");
        let folded = letters(text);
        let is_named = |prop: &Prop| letters(prop.name()) == folded || prop.chinese() == folded;
        Prop::ALL.iter().copied().find(is_named).ok_or_else(|| ParseError::Prop(excerpt(text)))
    }
}

/// A number of uses of each prop. The default is none.
///
/// It displays as a list such as `move-out=2,revive`, or `none`. It parses from those and from
/// `all`, which is one of each. A prop that is named twice counts twice.
///
/// ```
/// use sheep::{Prop, Props};
///
/// let props: Props = "move-out=2, 复活".parse()?;
/// assert_eq!(props, Props::NONE.with(Prop::MoveOut, 2).with(Prop::Revive, 1));
/// # Ok::<(), sheep::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Props([u8; NAMES.len()]);

impl Props {
    /// The most uses of one prop.
    pub const MAX_USES: usize = 99;
    /// No prop.
    pub const NONE: Props = Props([0; NAMES.len()]);
    /// Each prop once, as in the game.
    pub const ONE_OF_EACH: Props = Props([1; NAMES.len()]);

    /// The same, but with `uses` of `prop`, up to [`Props::MAX_USES`].
    #[must_use]
    pub fn with(mut self, prop: Prop, uses: usize) -> Props {
        self.0[prop as usize] = uses.min(Props::MAX_USES) as u8;
        self
    }

    /// The uses of `prop`.
    #[inline]
    pub fn count(self, prop: Prop) -> usize {
        usize::from(self.0[prop as usize])
    }

    /// The uses of all props together.
    pub fn total(self) -> usize {
        self.iter().map(|(_, uses)| uses).sum()
    }

    /// Each prop that has a use, and how many it has.
    pub fn iter(self) -> impl Iterator<Item = (Prop, usize)> {
        Prop::ALL.iter().map(move |&prop| (prop, self.count(prop))).filter(|&(_, uses)| uses > 0)
    }

    /// What is left after `spent`, which may be more than there is.
    #[must_use]
    pub fn without(self, spent: Props) -> Props {
        Props(std::array::from_fn(|prop| self.0[prop].saturating_sub(spent.0[prop])))
    }
}

impl FromIterator<Prop> for Props {
    fn from_iter<I: IntoIterator<Item = Prop>>(uses: I) -> Props {
        uses.into_iter().fold(Props::NONE, |props, prop| props.with(prop, props.count(prop) + 1))
    }
}

impl fmt::Display for Props {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entry = |(prop, uses): (Prop, usize)| match uses {
            1 => prop.to_string(),
            _ => format!("{prop}={uses}"),
        };
        let entries: Vec<String> = self.iter().map(entry).collect();
        f.pad(&if entries.is_empty() { "none".to_owned() } else { entries.join(",") })
    }
}

impl FromStr for Props {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Props, ParseError> {
        let text = fold(text);
        match text.as_str() {
            "none" | "无" => return Ok(Props::NONE),
            "all" | "全部" => return Ok(Props::ONE_OF_EACH),
            _ => {}
        }
        let entries = text.split([',', '、']).filter(|entry| !entry.trim().is_empty());
        entries.into_iter().try_fold(Props::NONE, |props, entry| {
            let (name, uses) = entry.split_once(['=', ':']).unwrap_or((entry, "1"));
            let prop = name.parse()?;
            match uses.trim().parse::<u8>().map(|uses| usize::from(uses) + props.count(prop)) {
                Ok(uses @ ..=Props::MAX_USES) => Ok(props.with(prop, uses)),
                _ => Err(ParseError::Uses(excerpt(entry))),
            }
        })
    }
}
