//! The turn in progress.

use serde::{Deserialize, Serialize};

use crate::{CardSet, Color, Seat, SeatSet, Skill, is_default};

/// The six phases of a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SgsPhase"))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Phase {
    /// 准备阶段.
    #[default]
    #[serde(alias = "准备", alias = "准备阶段")]
    Start,
    /// 判定阶段.
    #[serde(alias = "判定", alias = "判定阶段", alias = "judgment")]
    Judgement,
    /// 摸牌阶段.
    #[serde(alias = "摸牌", alias = "摸牌阶段")]
    Draw,
    /// 出牌阶段.
    #[serde(alias = "出牌", alias = "出牌阶段")]
    Play,
    /// 弃牌阶段.
    #[serde(alias = "弃牌", alias = "弃牌阶段")]
    Discard,
    /// 结束阶段.
    #[serde(alias = "结束", alias = "结束阶段")]
    End,
}

/// Whose turn it is, and what has happened in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Turn {
    /// The turn's owner.
    pub seat: Seat,
    /// The turn's number in the game, from 1. It is 0 while generals are chosen.
    pub number: u16,
    /// The round, from 1. A new one begins each time that play comes round to the lord's seat.
    pub round: u16,
    /// The phase.
    pub phase: Phase,
    /// How many 杀 have counted towards the limit.
    pub slashes: u8,
    /// Whether the owner has used or played any 杀 in the play phase, which rules out 克己.
    pub slashed: bool,
    /// Whether the turn's one 酒 has been used.
    pub wine_used: bool,
    /// Whether 酒 is waiting to strengthen the next 杀.
    pub drunk: bool,
    /// Whether 裸衣 is in force.
    pub bared: bool,
    /// How many cards 仁德 has given.
    pub given: u8,
    /// How many cards the draw phase gives.
    pub(crate) draws: u8,
    /// A bit for each phase that is to be skipped.
    skipped: u8,
    /// The once-a-phase skills that have been used.
    used: [Option<Skill>; 2],
    /// The targets for whom 激将 has just gone unanswered.
    pub(crate) unanswered: SeatSet,
    pub(crate) decisions: u16,
    /// Whether the point duel of 天义 was won, once it has been held.
    #[serde(default, skip_serializing_if = "is_default")]
    pub won_point_duel: Option<bool>,
    /// The colour of the hand cards that 双雄 lets serve as 决斗.
    #[serde(default, skip_serializing_if = "is_default")]
    pub duelling_color: Option<Color>,
    /// Whether the play phase was given up by 放权.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) delegated: bool,
    /// The cards that the owner has discarded in the discard phase.
    #[serde(default, skip_serializing_if = "is_default")]
    pub discarded: CardSet,
}

impl Turn {
    #[inline]
    pub(crate) fn new(seat: Seat, number: u16, round: u16) -> Turn {
        Turn { seat, number, round, draws: 2, ..Turn::default() }
    }

    /// Whether this phase of the turn is, or was, skipped.
    #[inline]
    pub fn skips(&self, phase: Phase) -> bool {
        self.skipped >> phase as u8 & 1 == 1
    }

    /// Whether this once-a-phase skill has been used.
    #[inline]
    pub fn has_used(&self, skill: Skill) -> bool {
        self.used.contains(&Some(skill))
    }

    /// Whether anything that the play phase limits has been done.
    #[inline]
    pub(crate) fn has_acted(&self) -> bool {
        self.slashes > 0 || self.wine_used || self.used[0].is_some()
    }

    #[inline]
    pub(crate) fn skip(&mut self, phase: Phase) {
        self.skipped |= 1 << phase as u8;
    }

    #[inline]
    pub(crate) fn mark_used(&mut self, skill: Skill) {
        if !self.has_used(skill) {
            self.used = [Some(skill), self.used[0]];
        }
    }
}
