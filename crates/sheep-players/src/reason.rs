//! What a hint says.

use std::fmt;

use deck::Localize;
use serde::Serialize;
use sheep::Kind;

/// Why a [`Hint`](crate::Hint) gives its step, or gives none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SheepReason"))]
#[serde(rename_all = "kebab-case", tag = "type")]
#[non_exhaustive]
pub enum Reason {
    /// The step begins a solution.
    #[non_exhaustive]
    Solves {
        /// The solution's steps, this one included.
        steps: usize,
        /// How many of them are props.
        props: usize,
    },
    /// The budget ran out. The step begins the furthest safe line found, which may be a dead end.
    #[non_exhaustive]
    Undecided {
        /// The length of that line.
        steps: usize,
    },
    /// A complete search found no way to win with the props that are left.
    Unsolvable,
    /// No plan wins, but a shuffle is left, and what it gives is not known.
    NeedsLuck,
    /// The step did best in deals of the unseen kinds.
    #[non_exhaustive]
    Sampled {
        /// How many deals it was tried in.
        samples: usize,
        /// In how many the player then won, or lasted the few moves that it looks ahead. This is
        /// not the chance of winning.
        survived: usize,
        /// How many tiles the step leaves with nothing on them.
        frees: usize,
        /// The kind of the triple that the step makes or begins, if one is in sight.
        triple: Option<Kind>,
        /// The clicks of that triple, this one included; or else 0.
        clicks: usize,
    },
    /// No other step keeps the game going.
    Forced,
    /// Every click fills the tray, and no prop is left that helps.
    Cornered,
    /// The game is won.
    Won,
    /// The game is lost.
    Lost,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Solves { steps: 1, .. } => f.write_str("It clears the level."),
            Self::Solves { steps, props: 0 } => {
                write!(f, "It begins a solution of {steps} steps, without props.")
            }
            Self::Solves { steps, props } => {
                write!(f, "It begins a solution of {steps} steps, {props} of them with a prop.")
            }
            Self::Undecided { steps: 0 } => {
                f.write_str("The search stopped before it found a step.")
            }
            Self::Undecided { steps } => write!(
                f,
                "The search stopped undecided. This begins its furthest safe line, \
                 of {steps} steps, which may be a dead end."
            ),
            Self::Unsolvable => {
                f.write_str("The game cannot be won from here with the props left.")
            }
            Self::NeedsLuck => f.write_str("No plan wins from here; only a lucky shuffle can."),
            Self::Sampled { samples: 1.., survived: 0, .. } => {
                f.write_str("Even so, the tray looks sure to fill.")
            }
            Self::Sampled { triple: Some(kind), clicks: 2, .. } => {
                write!(f, "One more tap then clears three {kind} tiles.")
            }
            Self::Sampled { triple: Some(kind), clicks: clicks @ 3.., .. } => {
                write!(f, "{} more taps then clear three {kind} tiles.", clicks - 1)
            }
            Self::Sampled { frees: 1, .. } => f.write_str("It frees one more tile."),
            Self::Sampled { frees: frees @ 2.., .. } => write!(f, "It frees {frees} more tiles."),
            Self::Sampled { triple: Some(_), .. } => f.write_str("That makes room in the tray."),
            Self::Sampled { .. } => f.write_str("Nothing else looks as good."),
            Self::Forced => f.write_str("No other step keeps the game going."),
            Self::Cornered => f.write_str("The game is lost: every click fills the tray."),
            Self::Won => f.write_str("The game is won already."),
            Self::Lost => f.write_str("The game is lost: the tray is full."),
        }
    }
}

impl Localize for Reason {
    fn chinese(&self) -> String {
        match *self {
            Self::Solves { steps: 1, .. } => "走完即通关。".to_owned(),
            Self::Solves { steps, props: 0 } => format!("由此 {steps} 步可通关，不用道具。"),
            Self::Solves { steps, props } => {
                format!("由此 {steps} 步可通关，其中 {props} 步用道具。")
            }
            Self::Undecided { steps: 0 } => "搜索已停止，还没有找到可走的一步。".to_owned(),
            Self::Undecided { steps } => {
                format!(
                    "搜索已停止，尚无结论。最远的安全走法由此开始，共 {steps} 步，但可能是死路。"
                )
            }
            Self::Unsolvable => "凭剩下的道具，这一局已无法通关。".to_owned(),
            Self::NeedsLuck => "已没有必胜的走法，只能靠洗牌碰运气。".to_owned(),
            Self::Sampled { samples: 1.., survived: 0, .. } => {
                "即便如此，槽位恐怕也要满了。".to_owned()
            }
            Self::Sampled { triple: Some(kind), clicks: clicks @ 2.., .. } => {
                format!("再点 {} 下，就能消掉三张{}。", clicks - 1, kind.chinese())
            }
            Self::Sampled { frees: frees @ 1.., .. } => format!("还能翻出 {frees} 张可点的牌。"),
            Self::Sampled { triple: Some(_), .. } => "槽位也就腾出来了。".to_owned(),
            Self::Sampled { .. } => "眼下没有更好的走法。".to_owned(),
            Self::Forced => "只有这一步能继续下去。".to_owned(),
            Self::Cornered => "败局已定：点哪张牌，槽位都会满。".to_owned(),
            Self::Won => "已经通关了。".to_owned(),
            Self::Lost => "槽位已满，这一局输了。".to_owned(),
        }
    }
}

/// What the step of a [`Hint`](crate::Hint) does at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SheepEffect"))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Effect {
    /// The tile is the third of its kind.
    Triple,
    /// The tile is the second of its kind.
    Pair,
    /// The tile is the first of its kind, and lies on others.
    Digs,
    /// The tile is the first of its kind, and lies on nothing.
    StartsTriple,
    /// The tile fills the tray, so a revive must follow.
    FillsTray,
    /// Up to three tiles go to the holding stacks.
    FreesSlots,
    /// The kinds on the board are shuffled.
    Shuffles,
    /// The last click is undone.
    TakesBack,
}

impl Effect {
    fn texts(self) -> (&'static str, &'static str) {
        match self {
            Self::Triple => ("It completes a triple.", "凑成三张，可以消除。"),
            Self::Pair => ("It makes a pair in the tray.", "在槽位中凑成一对。"),
            Self::Digs => ("It digs towards the tiles under it.", "可以挖向它下面的牌。"),
            Self::StartsTriple => ("It starts a new triple.", "开始凑新的一组。"),
            Self::FillsTray => ("It fills the tray, so revive next.", "槽位会满，随后须复活。"),
            Self::FreesSlots => ("It frees up to three slots.", "最多可以腾出三个槽位。"),
            Self::Shuffles => ("It brings other kinds to the top.", "可以换上别的图案。"),
            Self::TakesBack => ("It takes back the last click.", "收回上一次点的牌。"),
        }
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.texts().0)
    }
}

impl Localize for Effect {
    fn chinese(&self) -> String {
        self.texts().1.to_owned()
    }
}
