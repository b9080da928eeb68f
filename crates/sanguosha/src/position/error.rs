//! Why a position is impossible.

use base::{Lang, Localize, Text, tr};

use crate::{Card, GameError, Mode, NameError, Role};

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
    /// This mode cannot have this many players.
    Mode(Mode, usize),
    /// The `field` of `seat`, such as `set_aside`, does not fit the player's skills or the mode.
    Unfitting { seat: usize, field: &'static str },
    /// The stated distance cannot be.
    Distance,
    /// The text has something that JSON does not allow, such as a comment.
    Habit(Text),
    /// An act or a suspicion in `field` cannot be, as `text` says.
    Story { field: String, text: Text },
}

impl PositionError {
    /// The part of the position that is at fault, such as `players[1].hand`, if it is one part.
    pub fn field(&self) -> Option<String> {
        use PositionError::*;
        Some(match self {
            Name { field, .. } | TooMany { field, .. } | Story { field, .. } => field.clone(),
            HandSize { seat, .. } | Hp { seat, .. } | MaxHp { seat, .. } | Dead { seat } => {
                format!("players[{seat}]")
            }
            Equipment { seat, .. } => format!("players[{seat}].equipment"),
            Delayed { seat, .. } => format!("players[{seat}].delayed"),
            Unfitting { seat, field } => format!("players[{seat}].{field}"),
            Mode(..) => "mode".to_owned(),
            Seat { field, .. } => field.to_string(),
            Distance => "distance".to_owned(),
            Json(_) | Habit(_) | Players(_) | Hands | Roles { .. } | Over => return None,
        })
    }

    fn message(&self, lang: Lang) -> String {
        self.field().map(|field| field + ": ").unwrap_or_default() + &self.fault(lang)
    }

    /// What is wrong, without the name of the [field](Self::field).
    #[doc(hidden)]
    pub fn fault(&self, lang: Lang) -> String {
        use PositionError::*;
        match self {
            Habit(text) | Story { text, .. } => text.localized(lang),
            Json(error) => tr!(lang, "not a position: {error}", "不是有效的局面：{error}"),
            Players(count) => GameError::Players(*count).localized(lang),
            Mode(mode, count) => GameError::Mode(*mode, *count).localized(lang),
            Unfitting { field: "role", .. } => tr!(
                lang,
                "the mode gives this seat another role; leave it out",
                "此模式下该座位不是这个身份，可以不写"
            ),
            Unfitting { field: "set_aside", .. } => tr!(
                lang,
                "only 屯田 and 不屈 set cards aside, and 不屈 has one of a different rank for each HP below 1",
                "只有屯田和不屈会把牌置于武将牌上；不屈牌点数各不相同，体力每比 1 少 1 点就有一张"
            ),
            Unfitting { field: "forms", .. } => tr!(
                lang,
                "forms need 化身, and must be different generals that no living player has",
                "化身牌须有化身技能，且是互不相同、不属于存活角色的武将"
            ),
            Unfitting { field: "spent", .. } => tr!(
                lang,
                "only the player's own limited and awakening skills can be spent",
                "只能写该角色自己的限定技或觉醒技"
            ),
            Unfitting { .. } => {
                tr!(lang, "a player has at most six skills", "一名角色最多有六个技能")
            }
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
