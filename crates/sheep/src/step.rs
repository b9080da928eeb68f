//! What a player can do, what comes of it, and why it may be refused.

use deck::Localize;
use thiserror::Error;

use crate::kind::Kind;
use crate::prop::Prop;
use crate::tile::TileId;

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// Moves an uncovered tile, or the top of a holding stack, to the tray.
    Click(TileId),
    /// Uses a prop.
    Use(Prop),
}

impl Step {
    /// The prop that this step uses, if any.
    #[inline]
    pub fn prop(self) -> Option<Prop> {
        match self {
            Step::Click(_) => None,
            Step::Use(prop) => Some(prop),
        }
    }
}

/// What a step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The tile stays in the tray.
    Kept,
    /// The tile was the third of this kind, and all three vanished.
    Triple(Kind),
    /// The prop was used.
    Used(Prop),
    /// The click filled the meter. The saucer took the tray, and [other tiles](crate::Game::saucer_took).
    #[non_exhaustive]
    Saucer {
        /// The kind of the triple that the click made first, if it made one.
        triple: Option<Kind>,
    },
}

impl Outcome {
    /// The kind of the triple that the step made, if it made one.
    pub fn triple(self) -> Option<Kind> {
        match self {
            Outcome::Triple(kind) => Some(kind),
            Outcome::Saucer { triple } => triple,
            Outcome::Kept | Outcome::Used(_) => None,
        }
    }
}

/// Why a step is against the rules.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum StepError {
    /// Another tile lies on the one that was clicked, on the board or in its holding stack.
    #[error("tile {tile} is covered by {by}, which must go first")]
    Covered {
        /// The id of the clicked tile.
        tile: String,
        /// The id of the highest tile that covers it.
        by: String,
    },
    /// The tile is in the tray, or has vanished.
    #[error("tile {tile} has already left the board")]
    Taken {
        /// The id of the clicked tile.
        tile: String,
    },
    /// The [`TileId`] comes from a larger level.
    #[error("the tile belongs to another level")]
    ForeignTile,
    /// The game is won or lost.
    #[error("the game is already over")]
    GameOver,
    /// The tray is full, and the step is not a revive.
    #[error("the tray is full, so only revive can be used")]
    TrayFull,
    /// The player has no use of this prop left.
    #[error("there is no {0} left to use")]
    NoneLeft(Prop),
    /// Move-out was used on a tray of this many tiles, which is none.
    #[error("move-out needs a tile in the tray, and there is none")]
    TooFewToMoveOut(usize),
    /// Revive was used while the tray had room.
    #[error("revive can only be used when the tray has just filled")]
    NothingToRevive,
    /// There is no click to take back.
    #[error("undo can only take back a click made since the last triple, move-out or revive")]
    NothingToUndo,
    /// The result of the shuffle is not known.
    #[error("what a shuffle gives follows from the level's map seed, which is not known")]
    ShuffleUnknown,
    /// The level has special tiles, and no source says what this prop does to them.
    #[error("what {0} does to special tiles is not known, so it cannot be used on this level")]
    UnknownWithSpecials(Prop),
}

impl Localize for StepError {
    fn chinese(&self) -> String {
        match self {
            Self::Covered { tile, by } => format!("牌 {tile} 被 {by} 压住，须先拿走后者"),
            Self::Taken { tile } => format!("牌 {tile} 已经拿走了"),
            Self::ForeignTile => "这张牌属于别的关卡".to_owned(),
            Self::GameOver => "游戏已经结束".to_owned(),
            Self::TrayFull => "槽位已满，只能复活".to_owned(),
            Self::NoneLeft(prop) => format!("没有可用的“{}”了", prop.chinese()),
            Self::TooFewToMoveOut(_) => "槽位中没有牌，无法移出".to_owned(),
            Self::NothingToRevive => "只有槽位刚满时才能复活".to_owned(),
            Self::NothingToUndo => "只能撤回上一次消除、移出或复活之后点的牌".to_owned(),
            Self::UnknownWithSpecials(prop) => {
                format!("“{}”对特殊牌的作用不明，这一关不能使用", prop.chinese())
            }
            Self::ShuffleUnknown => "洗牌的结果取决于关卡的地图种子，而种子未知".to_owned(),
        }
    }
}
