//! Why a position is impossible.

use base::{Lang, Localize, Text, tr};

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
    /// The text has something that JSON does not allow, such as a comment.
    Habit(Text),
}

impl PositionError {
    /// The part of the position that is at fault, such as `players[1].hand`, if it is one part.
    pub fn field(&self) -> Option<String> {
        use PositionError::*;
        Some(match self {
            Name { field, .. } | TooMany { field, .. } => field.clone(),
            HandSize { seat, .. } | Hp { seat, .. } | MaxHp { seat, .. } | Dead { seat } => {
                format!("players[{seat}]")
            }
            Equipment { seat, .. } => format!("players[{seat}].equipment"),
            Delayed { seat, .. } => format!("players[{seat}].delayed"),
            Seat { field, .. } => field.to_string(),
            Distance => "distance".to_owned(),
            Json(_) | Habit(_) | Players(_) | Hands | Roles { .. } | Over => return None,
        })
    }

    fn message(&self, lang: Lang) -> String {
        self.field().map(|field| field + ": ").unwrap_or_default() + &self.fault(lang)
    }

    /// What is wrong, without the name of the [field](Self::field).
    pub fn fault(&self, lang: Lang) -> String {
        use PositionError::*;
        match self {
            Habit(text) => text.localized(lang),
            Json(error) => tr!(lang, "not a position: {error}", "不是有效的局面：{error}"),
            Players(count) => GameError::Players(*count).localized(lang),
            Name { error, .. } => error.localized(lang),
            TooMany { card, copies, .. } => tr!(
                lang,
                "one {card} too many: the deck has {copies}",
                "{card}太多了，整副牌只有 {copies} 张"
            ),
            Hands => tr!(
                lang,
                "the hands hold more cards than the deck has left",
                "手牌总数超过了剩余的牌数"
            ),
            HandSize { listed, .. } => tr!(
                lang,
                "hand_size is less than the {listed} cards listed in hand",
                "hand_size 小于 hand 中列出的 {listed} 张牌"
            ),
            Hp { hp, max_hp, .. } => tr!(
                lang,
                "HP is {hp}, but must be from 1 to the maximum of {max_hp}",
                "体力为 {hp}，但须在 1 与体力上限 {max_hp} 之间"
            ),
            MaxHp { max_hp, .. } => tr!(
                lang,
                "the maximum HP is {max_hp}, but must be from 1 to 99",
                "体力上限为 {max_hp}，但须在 1 与 99 之间"
            ),
            Equipment { card, .. } => {
                let card = card.kind().name(lang);
                tr!(
                    lang,
                    "{card} does not fit: there is room for one weapon, one armor and one horse of each kind",
                    "放不下{card}，装备区只能有武器、防具、+1马、-1马各一张"
                )
            }
            Delayed { card, .. } => {
                let card = card.kind().name(lang);
                tr!(
                    lang,
                    "{card} does not fit: there is room for one delayed trick of each name",
                    "放不下{card}，判定区只能有不同名的延时锦囊"
                )
            }
            Dead { .. } => tr!(
                lang,
                "a dead player must have a role, and no cards",
                "阵亡角色须写明身份，且不能有牌"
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
            Seat { seat, .. } => tr!(
                lang,
                "no living player has seat {seat}; seats count from 0",
                "{seat}号位没有存活的角色，座位从 0 开始编号"
            ),
            Distance => tr!(
                lang,
                "it needs exactly two living players, and must be from 1 to 9 and allow for their horses",
                "只能在恰有两名存活角色时指定，须为 1 至 9，且与坐骑相符"
            ),
        }
    }
}

localized!(PositionError);
