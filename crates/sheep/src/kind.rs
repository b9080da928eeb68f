//! The pictures on the tiles.

use std::fmt;
use std::num::NonZero;

use deck::Localize;
use serde::Serialize;

/// How many tiles of a kind vanish together.
#[doc(hidden)]
pub const TRIPLE: usize = 3;

/// The most kinds in a level.
pub(crate) const MAX_KINDS: usize = 32;

/// The names of kinds 1 to 17.
const NAMES: [(&str, &str); 17] = [
    ("grass", "青草"),
    ("carrot", "胡萝卜"),
    ("corn", "玉米"),
    ("stump", "树桩"),
    ("pitchfork", "草叉"),
    ("cabbage", "白菜"),
    ("wool", "羊毛"),
    ("brush", "刷子"),
    ("scissors", "剪刀"),
    ("milk", "奶瓶"),
    ("bucket", "水桶"),
    ("glove", "手套"),
    ("bell", "铃铛"),
    ("fire", "篝火"),
    ("yarn", "毛线"),
    ("hay", "干草"),
    ("lightning", "闪电"),
];

/// The picture on a tile: the `type` of a level file.
///
/// It displays as a name, such as `carrot`, or as `kind 40` if it has none. The names are only
/// labels: a level file does not say which picture the game draws for a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(transparent)]
pub struct Kind(NonZero<u32>);

impl Kind {
    /// The kind with this number. 0 is no kind: it marks a tile that is not dealt yet.
    pub fn new(number: u32) -> Option<Kind> {
        NonZero::new(number).map(Kind)
    }

    /// The game's number for this kind.
    #[inline]
    pub fn number(self) -> u32 {
        self.0.get()
    }

    /// The English and the Chinese name.
    pub(crate) fn names(self) -> Option<(&'static str, &'static str)> {
        NAMES.get(self.number() as usize - 1).copied()
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.names() {
            Some((english, _)) => f.pad(english),
            None => f.pad(&format!("kind {}", self.0)),
        }
    }
}

impl Localize for Kind {
    fn chinese(&self) -> String {
        self.names().map_or_else(|| format!("图案{}", self.0), |(_, chinese)| chinese.to_owned())
    }
}
