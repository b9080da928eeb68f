//! What the generator cannot make.

use std::ops::RangeInclusive;

use deck::{Lang, Localize};
use thiserror::Error;

use super::Shape;
use super::mask::MAX_SIDE;
use crate::game::Game;
use crate::kind::TRIPLE;
use crate::level::Level;
use crate::level_error::LevelError;

/// How full a generated solution may run the tray. With two, it could only click three alike in a row.
#[doc(hidden)]
pub const SOLUTION_TRAYS: RangeInclusive<usize> = 3..=Game::TRAY_SIZE - 1;
/// The most games that may measure a difficulty.
#[doc(hidden)]
pub const MAX_TUNING_GAMES: u64 = 1_000_000;
/// The most levels in a pack.
#[doc(hidden)]
pub const MAX_PACK_LEVELS: usize = 1_000;
const MOST_TILES: usize = Level::MAX_TILES / TRIPLE * TRIPLE;

/// Why no level has what the options ask for.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message shows what its fields mean")]
pub enum GenerateError {
    /// No level has this many tiles.
    #[error("cannot make {tiles} tiles: give a multiple of three from 3 to {MOST_TILES}")]
    Tiles { tiles: usize },
    /// There are too few or too many kinds for the tiles.
    #[error("cannot make {kinds} kinds: these {tiles} tiles allow from {min} to {max}")]
    Kinds { kinds: usize, tiles: usize, min: usize, max: usize },
    /// There are too few or too many layers for the shape and the tiles.
    #[error(
        "cannot make {layers} layers: {} of {tiles} tiles has from {min} to {max}",
        name(*shape, Lang::En)
    )]
    Layers { layers: usize, shape: Shape, tiles: usize, min: usize, max: usize },
    /// The solution cannot run with a tray this full.
    #[error("a solution cannot hold {tray} tiles: give from {} to {}", SOLUTION_TRAYS.start(), SOLUTION_TRAYS.end())]
    Tray { tray: usize },
    /// The spread is not a percentage.
    #[error("cannot make a spread of {spread}: give from 0 to 100")]
    Spread { spread: usize },
    /// There is nobody whose win rate could be measured.
    #[error("a difficulty is some player's win rate: name at least one player")]
    NoPlayers,
    /// A measurement has no games, or too many.
    #[error("cannot measure by {games} games: give from 1 to {}", MAX_TUNING_GAMES)]
    Games { games: u64 },
    /// The empty places of an outline cannot be filled with triples.
    #[error("the places to fill number {undealt}, but must be a multiple of three")]
    Unfillable { undealt: usize },
    /// A pack has no level, or too many.
    #[error("cannot make a pack of {count} levels: give from 1 to {MAX_PACK_LEVELS}")]
    Count { count: usize },
    /// A mask has a character that is neither a tile nor a gap.
    #[error(
        "line {line}, column {column} has `{mark}`: draw a tile as # and a gap as . or a space"
    )]
    MaskMark { mark: String, line: usize, column: usize },
    /// A mask is empty, or too large.
    #[error("a mask needs at least one #, within {MAX_SIDE} rows and {MAX_SIDE} columns")]
    MaskSize,
    /// There are too few tiles to fill a mask once.
    #[error(
        "{tiles} tiles cannot fill the {cells} cells of the mask: give more, or draw it smaller"
    )]
    MaskCells { cells: usize, tiles: usize },
    /// The kinds that an outline brings do not add up.
    #[error(transparent)]
    Outline(#[from] LevelError),
}

impl Localize for GenerateError {
    fn chinese(&self) -> String {
        match self {
            Self::Tiles { tiles } => {
                format!("无法生成 {tiles} 张牌：张数应为 3 到 {MOST_TILES} 之间三的倍数")
            }
            Self::Kinds { kinds, tiles, min, max } => {
                format!("无法生成 {kinds} 种图案：这 {tiles} 张牌可有 {min} 到 {max} 种")
            }
            Self::Layers { layers, shape, tiles, min, max } => {
                let shape = name(*shape, Lang::Zh);
                format!("无法生成 {layers} 层：{tiles} 张牌的{shape}可有 {min} 到 {max} 层")
            }
            Self::Tray { tray } => {
                format!(
                    "解法的槽位不能是 {tray} 张：应为 {} 到 {}",
                    SOLUTION_TRAYS.start(),
                    SOLUTION_TRAYS.end()
                )
            }
            Self::Spread { spread } => format!("分散度不能是 {spread}：应为 0 到 100"),
            Self::NoPlayers => "难度是某个玩家的胜率：请至少指定一个玩家".to_owned(),
            Self::Games { games } => {
                format!("无法用 {games} 局来测量：局数应为 1 到 {}", MAX_TUNING_GAMES)
            }
            Self::Unfillable { undealt } => format!("待填的位置有 {undealt} 个，应为三的倍数"),
            Self::Count { count } => {
                format!("无法生成 {count} 关：关数应为 1 到 {MAX_PACK_LEVELS}")
            }
            Self::MaskMark { mark, line, column } => {
                format!("第 {line} 行第 {column} 列是“{mark}”：请用 # 表示牌，用 . 或空格表示空位")
            }
            Self::MaskSize => format!("形状图至少要有一个 #，且不超过 {MAX_SIDE} 行 {MAX_SIDE} 列"),
            Self::MaskCells { cells, tiles } => {
                format!("{tiles} 张牌铺不满形状图的 {cells} 格：请增加张数，或把图画小些")
            }
            Self::Outline(error) => error.chinese(),
        }
    }
}

fn name(shape: Shape, lang: Lang) -> &'static str {
    match shape {
        Shape::Pyramid => lang.pick("a pyramid", "金字塔"),
        Shape::Deep => lang.pick("a deep level", "深层关卡"),
        Shape::SidePiles => lang.pick("a pyramid with side piles", "带边堆的金字塔"),
    }
}
