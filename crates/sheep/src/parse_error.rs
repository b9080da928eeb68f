//! What can be wrong with a typed name, seed or list.

use deck::Localize;
use thiserror::Error;

use crate::prop::Props;

/// Why [`str::parse`] refused a text for one of the Sheep crates' types. A variant holds the start of
/// the part that is wrong.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseError {
    /// No [`Prop`](crate::Prop) has this name.
    #[error("`{0}` is not a prop; the props are move-out, revive, shuffle, undo and hint")]
    Prop(String),
    /// This entry of [`Props`] has a wrong number of uses.
    #[error("`{0}` should give 0 to {max} uses, as in move-out=2", max = Props::MAX_USES)]
    Uses(String),
    /// This part of a [`MapSeed`](crate::MapSeed) is not a 32-bit number.
    #[error("`{0}` in the map seed is not a whole number from -{max} to {max}", max = u32::MAX)]
    MapSeedNumber(String),
    /// A [`MapSeed`](crate::MapSeed) has this many numbers.
    #[error("a map seed is four numbers, as in 11,22,33,44, but this has {0}")]
    MapSeedLength(usize),
    /// All four numbers of a [`MapSeed`](crate::MapSeed) are 0.
    #[error(
        "four zeros mean that there is no seed: the game sends the real one in a second, encrypted \
         reply, which paiju cannot read. Without its four numbers, the deal cannot be known"
    )]
    NoMapSeed,
    /// No player has this name.
    #[error("`{0}` is not a player; the players are random, greedy, lookahead and sampling")]
    Player(String),
    /// This is not a band of win rates.
    #[error("`{0}` is not a difficulty: give easy, normal, hard, or win rates such as 0.2-0.4")]
    Band(String),
    /// This is not a curve of win rates.
    #[error("`{0}` is not a curve: give win rates, as in 0.9,0.1 or 90%,40%,70%,10% or easy,hard")]
    Curve(String),
    /// This is not a sweep.
    #[error(
        "`{0}` is not a sweep: give layers, kinds or tiles and their values, as in kinds=6..15, \
         tiles=30..300:30 or layers=3,5,8"
    )]
    Sweep(String),
}

impl Localize for ParseError {
    fn chinese(&self) -> String {
        match self {
            Self::Prop(name) => format!("“{name}”不是道具；道具有移出、复活、洗牌、撤回和提示"),
            Self::Uses(entry) => format!("“{entry}”的次数应为 0 到 {}，如 移出=2", Props::MAX_USES),
            Self::MapSeedNumber(part) => {
                format!("地图种子中的“{part}”不是 -{max} 到 {max} 的整数", max = u32::MAX)
            }
            Self::MapSeedLength(count) => {
                format!("地图种子应为四个数，如 11,22,33,44，这里却有 {count} 个")
            }
            Self::NoMapSeed => {
                "四个 0 表示没有种子：真正的种子在游戏另一个加密的响应里，paiju 无法读取。\
                                没有那四个数，就无从知道发牌结果"
                    .to_owned()
            }
            Self::Player(name) => format!("“{name}”不是玩家；玩家有随机、贪心、前瞻和采样"),
            Self::Band(text) => {
                format!("“{text}”不是难度：应为简单、普通、困难，或胜率范围，如 0.2-0.4")
            }
            Self::Curve(text) => {
                format!(
                    "“{text}”不是难度曲线：请给出一串胜率，如 0.9,0.1、90%,40%,70%,10% 或 简单,困难"
                )
            }
            Self::Sweep(text) => format!(
                "“{text}”不是扫描范围：请给出层数、图案数或张数及其取值，\
                 如 kinds=6..15、tiles=30..300:30 或 layers=3,5,8"
            ),
        }
    }
}
