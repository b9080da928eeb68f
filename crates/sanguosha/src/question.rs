//! What a player is asked, with all that the answer turns on.

use deck::Suit;
use serde::{Deserialize, Serialize};

use crate::{Ability, Card, CardKind, CardSet, Played, Seat, SeatSet, Skill, is_default};

/// The decision at hand. All of it is public, and who is asked never depends on a hidden card.
/// The [`Table`](crate::Table) tells more: the card in use, the damage, the judgement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SgsQuestion"))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's lines describe its fields")]
pub enum Question {
    /// Which general? Answered by `General`.
    ChooseGeneral,
    /// The play phase: `Use`, `Recast`, `Invoke`, `Claim` or `Pass`.
    Play,
    /// The discard phase, with `left` cards still to go: `Pick`.
    Discard { left: u8 },
    /// A 杀 or a 闪 is wanted: `Use`, `Invoke`, `Claim` or `Pass`.
    Respond(Demand),
    /// 无懈可击? `Use`, `Claim` or `Pass`. If nobody adds to the chain, `trick` affects `target` if it `stands`.
    Nullify { trick: Played, target: Seat, stands: bool },
    /// A 桃 for the `dying` player, or a 酒 for oneself? `Use`, `Claim`, `Invoke` or `Pass`.
    Rescue { dying: Seat },
    /// Whether to use an optional `ability`: `Accept` or `Pass`. `target` is the other party: the
    /// target of the 杀 or damage, or the source of the damage taken.
    Invoke { ability: Ability, target: Option<Seat> },
    /// Which player `among` these? `Target`, or `Pass` if `optional`. 方天画戟 and 铁索连环 ask for one
    /// more target, 借刀杀人 and 离间 for the victim, and 突袭 and 流离 for theirs. `other` is the
    /// player named before this one or, for 流离, the user of the 杀.
    Target { reason: Ability, among: SeatSet, other: Option<Seat>, optional: bool },
    /// Which of one's own cards to give up? `Pick`, or `Pass` if `optional`. It is asked by 制衡, 仁德,
    /// 青囊, 结姻, 离间, 流离, 丈八蛇矛, 贯石斧 and 火攻, and of the opponent by 刚烈 and 雌雄双股剑.
    /// `target` is the other party. `left` more cards complete the cost; at 0, more may be added.
    Pick { reason: Ability, target: Option<Seat>, left: u8, optional: bool },
    /// Which card to take or discard `from` a player? `Pick`, or `Blind` if `blind`. It is asked by
    /// 过河拆桥, 顺手牵羊, 反馈, 寒冰剑 and 麒麟弓.
    Take { reason: Ability, from: Seat, blind: bool },
    /// Which hand card to show `to` the user of 火攻? `Pick`.
    Show { to: Seat },
    /// Which card of 五谷丰登? `Pick`.
    Harvest,
    /// 鬼才 or 鬼道: which card replaces this judgement? `Pick` or `Pass`.
    Retrial(Judgement),
    /// 观星: `Top` or `Bottom`. `placed` cards have been put on top, and `left` lie just under them.
    Stargaze { placed: u8, left: u8 },
    /// 遗计: `Give` one of the top `left` cards of the pile.
    Bequeath { left: u8 },
    /// 反间: `Suit`, for a card `from` this player's hand.
    NameSuit { from: Seat },
    /// 拼点: which hand card to `Pick` in secret? `starter` wins only with a higher rank than `other`.
    PointDuel { reason: Ability, starter: Seat, other: Seat },
    /// Which of a skill's two effects? `Alternative`. `target` is the other party.
    Either { reason: Ability, target: Option<Seat> },
    /// 蛊惑: `Accept` to challenge that the card of `claimant` is a `kind`, or `Pass`.
    Challenge { claimant: Seat, kind: CardKind, target: Option<Seat> },
    /// 化身: `Borrow`, or `Pass` if `optional`, which keeps the present form and skill.
    Transform { optional: bool },
    /// Which of one's skills at this moment goes first? `Invoke`, which also says yes to it, or
    /// `Pass` for the usual order.
    Order,
}

/// A call for a 杀 or a 闪.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SgsDemand"))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Demand {
    /// `Slash`, which any nature meets, or `Dodge`.
    pub kind: CardKind,
    /// The card that calls for it: a 杀, 决斗, 南蛮入侵, 万箭齐发 or 借刀杀人, or for 青龙偃月刀 the
    /// 杀 that was just dodged. `None` for a skill.
    pub cause: Option<Played>,
    /// Whom the 杀 will attack, if it is to be used and not merely played.
    pub target: Option<Seat>,
    /// The lord for whom the card is wanted, in 护驾 and 激将.
    pub lord: Option<Seat>,
    /// How many are needed, counting this one: 2 for the first against 无双, and otherwise 1.
    pub needed: u8,
    /// The skill that calls for the card, where no card does: 乱武 or 挑衅.
    #[serde(default, skip_serializing_if = "is_default")]
    pub skill: Option<Skill>,
}

impl Demand {
    pub(crate) fn new(kind: CardKind, cause: Option<Played>) -> Demand {
        Demand { kind, cause, target: None, lord: None, needed: 1, skill: None }
    }
}

/// A judgement, 判定.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SgsJudgement"))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Judgement {
    /// Whose judgement it is.
    pub seat: Seat,
    /// The delayed trick, skill or armor that it decides.
    pub reason: Ability,
    /// The card that is face up.
    pub card: Card,
    /// Whether 红颜 makes ♠ count as ♥.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) blushes: bool,
}

impl Judgement {
    /// Whether the card makes the reason take effect: 闪电 strikes, 八卦阵 dodges, and so on.
    pub fn hits(self) -> bool {
        self.would_hit(self.card)
    }

    /// Whether `card` would, if it replaced the one that is face up.
    #[doc(hidden)]
    pub fn would_hit(self, card: Card) -> bool {
        let hits = self.reason.judgement_hits();
        // No judgement looks at the rank of a ♥.
        if card.suit_if(self.blushes) == card.suit() {
            hits.contains(card)
        } else {
            !(hits & CardSet::of_suit(Suit::Hearts)).is_empty()
        }
    }

    /// The suit that the card counts as.
    pub fn suit(self) -> Suit {
        self.card.suit_if(self.blushes)
    }
}

/// The nature of damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SgsNature"))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Nature {
    /// Neither fire nor thunder.
    Normal,
    /// 火焰.
    Fire,
    /// 雷电.
    Thunder,
}

/// One case of damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SgsDamage"))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Damage {
    /// Who deals it, if anybody alive does.
    pub source: Option<Seat>,
    /// Who takes it.
    pub victim: Seat,
    /// How many points.
    pub amount: u8,
    /// Its nature.
    pub nature: Nature,
    /// The card that causes it.
    pub card: Option<Played>,
    /// Whether it came along a chain.
    pub spread: bool,
    /// Whether 天香 sent it to this victim.
    #[serde(default, skip_serializing_if = "is_default")]
    pub redirected: bool,
}

impl Damage {
    /// One point of normal damage.
    pub(crate) fn new(source: Option<Seat>, victim: Seat, card: Option<Played>) -> Damage {
        Damage {
            source,
            victim,
            amount: 1,
            nature: Nature::Normal,
            card,
            spread: false,
            redirected: false,
        }
    }
}
