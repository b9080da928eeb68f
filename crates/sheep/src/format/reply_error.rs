//! Why a start reply gives no level.

use deck::{Lang, Localize};
use thiserror::Error;

use super::lz::MAX_UNPACKED;
use crate::parse_error::ParseError;

/// What is wrong with a [`Reply`](crate::Reply), or what must come with it.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message shows what its fields mean")]
pub enum ReplyError {
    /// The file is something else.
    #[error(
        r#"this is not the game's start reply, which is like {{"err_code": 0, "data": {{"map_seed": […]}}}}"#
    )]
    NotAReply,
    /// `err_code` is not 0.
    #[error(
        "the game refused to start, with err_code {code} (\"{message}\"); record another attempt"
    )]
    #[non_exhaustive]
    Failed { code: String, message: String },
    /// `map_seed` is not four numbers.
    #[error(transparent)]
    Seed(ParseError),
    /// There is no `match_data`, and `map_seed` is missing or four zeros.
    #[error(
        "this reply has no seed: its map_seed is missing or four zeros. The game then sends the seed \
         in a second, encrypted reply, which paiju cannot read. Without its four numbers, given as \
         the map seed, the deal cannot be known"
    )]
    NoSeed,
    /// A reply without `match_data` was given as a level.
    #[error(
        "this start reply holds no board, so a solution also needs {}. The map is the level, and \
         this file goes with it as the reply",
        map(name, Lang::En)
    )]
    #[non_exhaustive]
    NeedsMap { name: Option<String> },
    /// The board in `match_data` has special tiles.
    #[error(
        "this reply's board has special tiles, so a solution also needs {}, and the map seed: give \
         the map as the level, with this reply or the seed",
        map(name, Lang::En)
    )]
    #[non_exhaustive]
    SpecialNeedsMap { name: Option<String> },
    /// `match_data` does not unpack to a list.
    #[error("match_data is damaged or cut short; save the reply again, unchanged and as UTF-8")]
    DamagedMatchData,
    /// `match_data` unpacks to too much.
    #[error("match_data unpacks to over {MAX_UNPACKED} characters, far more than any level")]
    MatchDataTooLarge,
    /// `match_data` has one state.
    #[error("match_data holds only the warm-up, and no second level")]
    NoRealLevel,
    /// No board of `match_data` has the places of the map.
    #[error("the boards in this reply are not those of the map; take both files from one attempt")]
    OtherLevel,
    /// The map's file has the name of another map.
    #[error(
        "this reply is for the map {name}.map, and not that one; take both files from one attempt"
    )]
    #[non_exhaustive]
    OtherMap { name: String },
}

impl Localize for ReplyError {
    fn chinese(&self) -> String {
        match self {
            Self::NotAReply => {
                r#"这不是游戏的开局响应，它应形如 {"err_code": 0, "data": {"map_seed": […]}}"#
                    .to_owned()
            }
            Self::Failed { code, message } => {
                format!("游戏没有开局，err_code 为 {code}（“{message}”）；请重新记录一局")
            }
            Self::Seed(error) => error.chinese(),
            Self::NoSeed => {
                "这个响应里没有种子：map_seed 缺失或为四个 0。这时种子在游戏另一个加密的响应里，\
                             paiju 无法读取。不把那四个数作为地图种子给出，就无从知道发牌结果"
                    .to_owned()
            }
            Self::NeedsMap { name } => format!(
                "这个开局响应里没有牌面，求解还需要{}：请把地图作为关卡，把此文件作为它的响应",
                map(name, Lang::Zh)
            ),
            Self::SpecialNeedsMap { name } => format!(
                "这个响应的牌面有特殊牌，求解还需要{}，以及地图种子：请把地图作为关卡，再给出此响应或种子",
                map(name, Lang::Zh)
            ),
            Self::DamagedMatchData => {
                "match_data 已损坏或不完整；请把响应原样以 UTF-8 重新保存".to_owned()
            }
            Self::MatchDataTooLarge => {
                format!("match_data 解压后超过 {MAX_UNPACKED} 个字符，远多于任何关卡")
            }
            Self::NoRealLevel => "match_data 里只有热身关，没有第二关".to_owned(),
            Self::OtherMap { name } => {
                format!("这个响应对应的地图是 {name}.map，不是给出的那个；两个文件须来自同一局")
            }
            Self::OtherLevel => "响应里的牌面与地图不符；两个文件须来自同一局".to_owned(),
        }
    }
}

fn map(name: &Option<String>, lang: Lang) -> String {
    let map = lang.pick("the map", "地图");
    name.as_ref().map_or(map.to_owned(), |name| format!("{map} {name}.map"))
}
