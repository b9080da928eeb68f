//! Why a position is impossible.

use deck::{Lang, Localize};

use crate::{Card, GameError, NameError, Role};

/// Why no game could be in a [`Position`](crate::Position).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line describes its fields")]
pub enum PositionError {
    /// The text is not a position's JSON, for this reason.
    Json(String),
    /// A table cannot have this many players.
    Players(usize),
    /// A name in `field`, such as `players[1].hand`, could not be read.
    Name { field: String, error: NameError },
    /// `field` asks for one more `card` than the `copies` that the deck has.
    TooMany { field: String, card: String, copies: usize },
    /// The hands hold more cards than the deck has left.
    Hands,
    /// The `hand_size` of `seat` is less than the `listed` cards.
    HandSize { seat: usize, listed: usize },
    /// The `hp` of `seat` is not from 1 to `max_hp`.
    Hp { seat: usize, hp: i32, max_hp: i32 },
    /// The `max_hp` of `seat` is not from 1 to 99.
    MaxHp { seat: usize, max_hp: i32 },
    /// `card` is not equipment, or its slot is taken.
    Equipment { seat: usize, card: Card },
    /// `card` is not a delayed trick, or one of its name is already there.
    Delayed { seat: usize, card: Card },
    /// A dead player has cards, or no role.
    Dead { seat: usize },
    /// More players have `role` than the `most` that the table allows.
    Roles { role: Role, most: usize },
    /// No lord lives, or nobody lives to oppose the lord.
    Over,
    /// `field` names a `seat` that is not at the table or, for `turn`, not alive.
    Seat { field: &'static str, seat: usize },
    /// The stated distance cannot be.
    Distance,
}

impl PositionError {
    fn message(&self, lang: Lang) -> String {
        use PositionError::*;
        match self {
            Json(error) => tr!(lang, "not a position: {error}", "不是有效的局面：{error}"),
            Players(count) => GameError::Players(*count).localized(lang),
            Name { field, error } => format!("{field}: {}", error.localized(lang)),
            TooMany { field, card, copies } => tr!(
                lang,
                "{field}: one {card} too many: the deck has {copies}",
                "{field}: {card}太多了，整副牌只有 {copies} 张"
            ),
            Hands => tr!(
                lang,
                "the hands hold more cards than the deck has left",
                "手牌总数超过了剩余的牌数"
            ),
            HandSize { seat, listed } => tr!(
                lang,
                "players[{seat}]: hand_size is less than the {listed} cards listed in hand",
                "players[{seat}]: hand_size 小于 hand 中列出的 {listed} 张牌"
            ),
            Hp { seat, hp, max_hp } => tr!(
                lang,
                "players[{seat}]: HP is {hp}, but must be from 1 to the maximum of {max_hp}",
                "players[{seat}]: 体力为 {hp}，但须在 1 与体力上限 {max_hp} 之间"
            ),
            MaxHp { seat, max_hp } => tr!(
                lang,
                "players[{seat}]: the maximum HP is {max_hp}, but must be from 1 to 99",
                "players[{seat}]: 体力上限为 {max_hp}，但须在 1 与 99 之间"
            ),
            Equipment { seat, card } => {
                let card = card.kind().name(lang);
                tr!(
                    lang,
                    "players[{seat}].equipment: {card} does not fit: there is room for one weapon, one armor and one horse of each kind",
                    "players[{seat}].equipment: 放不下{card}，装备区只能有武器、防具、+1马、-1马各一张"
                )
            }
            Delayed { seat, card } => {
                let card = card.kind().name(lang);
                tr!(
                    lang,
                    "players[{seat}].delayed: {card} does not fit: there is room for one delayed trick of each name",
                    "players[{seat}].delayed: 放不下{card}，判定区只能有不同名的延时锦囊"
                )
            }
            Dead { seat } => tr!(
                lang,
                "players[{seat}]: a dead player must have a role, and no cards",
                "players[{seat}]: 阵亡角色须写明身份，且不能有牌"
            ),
            Roles { role, most } => {
                let role = role.name(lang);
                tr!(
                    lang,
                    "too many have the role of {role}: this table has {most}",
                    "{role}太多了，这一桌只有 {most} 名"
                )
            }
            Over => tr!(
                lang,
                "the game is already over: it needs a living lord, and a living rebel or renegade",
                "游戏已经结束：须有存活的主公，以及存活的反贼或内奸"
            ),
            Seat { field, seat } => tr!(
                lang,
                "{field}: no living player has seat {seat}; seats count from 0",
                "{field}: {seat}号位没有存活的角色，座位从 0 开始编号"
            ),
            Distance => tr!(
                lang,
                "distance: it needs exactly two living players, and must be from 1 to 9 and allow for their horses",
                "distance: 只能在恰有两名存活角色时指定，须为 1 至 9，且与坐骑相符"
            ),
        }
    }
}

localized!(PositionError);
