//! What can be wrong with a level file.

use deck::{Lang, Localize};
use thiserror::Error;

use crate::format::ReplyError;
use crate::json_error::JsonError;
use crate::kind::{Kind, MAX_KINDS};
use crate::special::Special;
use crate::tile::MAX_TILES;

/// Why a text is not a level that can be played.
///
/// `at` is a path into the JSON, such as `levelData["3"][0].rolNum`, and `found` is the start of
/// the value there.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message shows what its fields mean")]
pub enum LevelError {
    /// The text is not JSON.
    #[error(transparent)]
    NotJson(#[from] JsonError),
    /// The JSON is something else.
    #[error(
        r#"this is not a level: it should be an object like {{"levelData": {{"1": [tiles]}}}}"#
    )]
    NotALevel,
    /// A value should be an object.
    #[error("{at} should be an object in {{ }}, but is {found}")]
    NotAnObject { at: String, found: String },
    /// A layer should be a list.
    #[error("{at} should be a list of tiles in [ ], but is {found}")]
    NotAList { at: String, found: String },
    /// A number is missing, fractional or out of range.
    #[error("{at} should be a whole number from 0 to {max}, but is {found}")]
    BadNumber { at: String, found: String, max: u32 },
    /// A key of `levelData` or `blockTypeData` is not a number that it can have.
    #[error("the keys of {at} should be whole numbers from {min} to {max}, but one is {found}")]
    BadKey { at: String, found: String, min: u32, max: u32 },
    /// An id is not a short line of text.
    #[error(r#"{at} should be a short text such as "1-24-16", but is {found}"#)]
    BadId { at: String, found: String },
    /// An id is the name of a prop.
    #[error("{at} is {id}, which in a solution means a prop; give the tile another id")]
    ReservedId { at: String, id: String },
    /// A tile gives its place under names that the game does not use.
    #[error("{at} is not a field of the game's; give a tile's x as rolNum, and its y as rowNum")]
    ForeignPlace { at: String },
    /// A layer, a kind or a field is given twice.
    #[error("{at} is given twice; keep one")]
    Repeated { at: String },
    /// An id, a `layerNum` or a `colNum` disagrees with the rest of its tile.
    #[error("{at} is {found}, but by {against} it should be {expected}; correct one")]
    Contradiction { at: String, found: String, expected: String, against: String },
    /// The level has a rule that no source describes.
    #[error(
        "{at} marks special tiles or a rule that is not known, so any plan for this level could be wrong"
    )]
    SpecialTiles { at: String },
    /// The level is empty.
    #[error("the level has no tiles; levelData should list at least three")]
    NoTiles,
    /// There are more than [`MAX_TILES`](crate::Level::MAX_TILES) tiles.
    #[error("the level has {tiles} tiles, and the limit is {max}", max = MAX_TILES)]
    TooManyTiles { tiles: usize },
    /// There are more than [`MAX_KINDS`](crate::Level::MAX_KINDS) kinds.
    #[error("the level has {kinds} kinds, and the limit is {max}", max = MAX_KINDS)]
    TooManyKinds { kinds: usize },
    /// Two tiles have the same layer and position.
    #[error(
        "two tiles are in one place, {layer}-{x}-{y} (layer {layer}, x {x}, y {y}); move or remove one"
    )]
    SamePlace { layer: u32, x: u32, y: u32 },
    /// Two tiles have the same id.
    #[error("two tiles have the id {id}; give each its own, or leave the ids out")]
    SameId { id: String },
    /// These kinds, with their numbers of tiles, cannot be cleared in threes.
    #[error("each kind needs a multiple of three tiles, but {}", list_counts(counts, Lang::En))]
    NotTriples { counts: Vec<(Kind, usize)> },
    /// Tiles wait for a deal, but there are no kinds to deal.
    #[error(
        "{undealt} of the tiles have no type; give each one, or add blockTypeData and deal them \
         from a seed"
    )]
    NoPool { undealt: usize },
    /// `blockTypeData` holds more or fewer tiles than wait for a deal.
    #[error(
        "blockTypeData makes {pool} tiles, but the tiles of type 0 number {undealt}; it should \
         count the triples of exactly those"
    )]
    PoolMismatch { pool: usize, undealt: usize },
    /// The file is a [`Layout`](crate::Layout) that is yet to be dealt.
    #[error("this is a layout with {undealt} tiles not dealt yet (type 0), so it needs a seed")]
    NeedsSeed { undealt: usize },
    /// The level is dealt, but its special tiles draw from the seed too.
    #[error("this level has {0}, which follow from the game's seed, so it needs that seed")]
    SpecialNeedsSeed(Special),
    /// The level has both kinds of special tiles.
    #[error(
        "this level has both colour-changing tiles (metaType 2) and energy tiles (goldBlockData), \
         and how they go together is not known"
    )]
    BothSpecials,
    /// A tile is charged, but the level has no `goldBlockData`.
    #[error(
        "{at} marks an energy tile, but the level lacks the goldBlockData with its rule; use the game's map"
    )]
    #[non_exhaustive]
    NoEnergyRule { at: String },
    /// `goldBlockData` names no kind.
    #[error("goldBlockData has a collectCount, but no kind to charge in blockList[0].val")]
    NoEnergyKind,
    /// The generator was given special tiles to fill.
    #[error("this level has {0}, and the generator fills only plain layouts")]
    SpecialOutline(Special),
    /// The file is of a game under way.
    #[error(
        "{at} shows that this is not the whole of a fresh game, and how the game writes any other \
         is not known; record the start of a new attempt"
    )]
    #[non_exhaustive]
    NotFresh { at: String },
    /// The file is a start reply that gives no level.
    #[error(transparent)]
    Reply(#[from] ReplyError),
    /// A binary map cannot be decoded.
    #[error("this binary map is damaged or cut short ({cause}); save it again, unchanged")]
    #[non_exhaustive]
    DamagedMap { cause: String },
    /// A binary map is too large.
    #[error("this binary map is larger than the limit of {max_kib} KiB, far more than any level")]
    #[non_exhaustive]
    MapTooLarge { max_kib: usize },
    /// A binary map was given as a text.
    #[error(
        "this is a binary map that was copied as text, which damages it; give the file itself, or its Base64"
    )]
    MapAsText,
}

impl Localize for LevelError {
    fn chinese(&self) -> String {
        match self {
            Self::NotJson(error) => error.chinese(),
            Self::NotALevel => {
                r#"这不是关卡：应为形如 {"levelData": {"1": [牌]}} 的对象"#.to_owned()
            }
            Self::NotAnObject { at, found } => format!("{at} 应为 {{ }} 对象，却是 {found}"),
            Self::NotAList { at, found } => format!("{at} 应为 [ ] 中的一列牌，却是 {found}"),
            Self::BadNumber { at, found, max } => {
                format!("{at} 应为 0 到 {max} 的整数，却是 {found}")
            }
            Self::BadKey { at, found, min, max } => {
                format!("{at} 的键应为 {min} 到 {max} 的整数，却有一个是 {found}")
            }
            Self::BadId { at, found } => {
                format!(r#"{at} 应为 "1-24-16" 这样的短文本，却是 {found}"#)
            }
            Self::ReservedId { at, id } => format!("{at} 是 {id}，在解法中这表示道具；请换一个 id"),
            Self::ForeignPlace { at } => {
                format!("{at} 不是游戏的字段；横坐标请用 rolNum，纵坐标请用 rowNum")
            }
            Self::Repeated { at } => format!("{at} 出现了两次；请只留一个"),
            Self::Contradiction { at, found, expected, against } => {
                format!("{at} 是 {found}，但按 {against} 应为 {expected}；请改正其一")
            }
            Self::SpecialTiles { at } => {
                format!("{at} 表示规则不明的特殊牌或玩法，对这一关给出的方案可能有错")
            }
            Self::SpecialNeedsSeed(special) => {
                format!("这一关有{}，其变化取决于游戏的种子，因此需要该种子", special.chinese())
            }
            Self::BothSpecials => {
                "这一关同时有变色牌（metaType 2）和闪电牌（goldBlockData），两者并存的规则不明"
                    .to_owned()
            }
            Self::NoEnergyRule { at } => {
                format!("{at} 表示闪电牌，但关卡缺少写明其规则的 goldBlockData；请使用游戏的地图")
            }
            Self::NoEnergyKind => {
                "goldBlockData 有 collectCount，blockList[0].val 却没有写明哪种图案带电".to_owned()
            }
            Self::SpecialOutline(special) => {
                format!("这一关有{}，而生成器只能填充普通布局", special.chinese())
            }
            Self::NotFresh { at } => {
                format!("{at} 表明这不是完整的新开局，而其他情形的格式不明；请记录新一局的开局")
            }
            Self::Reply(error) => error.chinese(),
            Self::DamagedMap { cause } => {
                format!("二进制地图已损坏或不完整（{cause}）；请原样重新保存")
            }
            Self::MapTooLarge { max_kib } => {
                format!("二进制地图超过了 {max_kib} KiB 的上限，远大于任何关卡")
            }
            Self::MapAsText => {
                "这是被当作文本复制的二进制地图，内容会损坏；请给出文件本身，或其 Base64".to_owned()
            }
            Self::NoTiles => "关卡里没有牌；levelData 至少应有三张".to_owned(),
            Self::TooManyTiles { tiles } => {
                format!("关卡有 {tiles} 张牌，上限是 {}", MAX_TILES)
            }
            Self::TooManyKinds { kinds } => {
                format!("关卡有 {kinds} 种图案，上限是 {}", MAX_KINDS)
            }
            Self::SamePlace { layer, x, y } => {
                format!(
                    "两张牌同在 {layer}-{x}-{y}（第 {layer} 层，x {x}，y {y}）；请移动或删去一张"
                )
            }
            Self::SameId { id } => format!("两张牌的 id 都是 {id}；请各用一个，或者不写 id"),
            Self::NotTriples { counts } => {
                format!("每种图案的张数应为三的倍数，但{}", list_counts(counts, Lang::Zh))
            }
            Self::NoPool { undealt } => {
                format!("有 {undealt} 张牌没有 type；请逐张写明，或补上 blockTypeData 再用种子发牌")
            }
            Self::PoolMismatch { pool, undealt } => format!(
                "blockTypeData 合计 {pool} 张，而 type 为 0 的牌有 {undealt} 张；\
                 它应恰好是这些牌的组数（三张一组）"
            ),
            Self::NeedsSeed { undealt } => {
                format!("这是布局，还有 {undealt} 张牌未发（type 为 0），需要种子")
            }
        }
    }
}

fn list_counts(counts: &[(Kind, usize)], lang: Lang) -> String {
    let describe = |&(kind, count): &(Kind, usize)| {
        let number = kind.number();
        match (kind.names(), lang) {
            (Some((_, name)), Lang::Zh) => format!("图案 {number}（{name}）有 {count} 张"),
            (None, Lang::Zh) => format!("图案 {number} 有 {count} 张"),
            (Some((name, _)), _) => format!("kind {number} ({name}) has {count}"),
            (None, _) => format!("kind {number} has {count}"),
        }
    };
    counts.iter().map(describe).collect::<Vec<_>>().join(lang.pick(", ", "，"))
}
