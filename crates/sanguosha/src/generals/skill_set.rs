//! The skills that one player has now.
//!
//! At most moments most players have no skill that matters, so the set also keeps a bit for each
//! timing and each passive among its skills, and says so in one look-up.

use arrayvec::ArrayVec;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Skill;
use crate::hooks::{Passive, Timing};

/// The most skills at once. An awakened 孙策 who is the landlord has six.
const ROOM: usize = 8;
/// It fills the unused places, and sorts after every skill.
const VACANT: Skill = Skill(u8::MAX);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SkillSet {
    /// In order of number, which is the order in which they act.
    list: [Skill; ROOM],
    timings: u64,
    passives: u32,
    /// Whether any of the skills is active, or supplies a card.
    invocable: bool,
    /// Whether any of the skills turns one card into another.
    pub(crate) converts: bool,
    /// Whether any of them bars cards from being aimed at the player.
    pub(crate) forbids: bool,
    /// Whether any of them makes a card void on the player.
    pub(crate) voids: bool,
}

impl SkillSet {
    /// Stands for the skills in a saved game that lists none, until they are read off the general.
    pub(crate) fn unlisted() -> SkillSet {
        SkillSet { timings: u64::MAX, ..SkillSet::default() }
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = Skill> + use<> {
        skills_of(self.word(), self.len())
    }

    /// The skills, unless none of them can be invoked.
    #[inline]
    pub(crate) fn invocable(&self) -> impl Iterator<Item = Skill> + use<> {
        skills_of(self.word(), if self.invocable { self.len() } else { 0 })
    }

    #[inline]
    pub(crate) fn has(&self, skill: Skill) -> bool {
        // The usual test for a zero byte in a word.
        const ONES: u64 = u64::MAX / 255;
        let differences = self.word() ^ (ONES * u64::from(skill.0));
        differences.wrapping_sub(ONES) & !differences & (ONES << 7) != 0
    }

    #[inline]
    fn len(&self) -> usize {
        ROOM - self.word().leading_ones() as usize / 8
    }

    #[inline]
    fn word(&self) -> u64 {
        u64::from_le_bytes(self.list.map(|skill| skill.0))
    }

    #[inline]
    pub(crate) fn triggers_at(&self, timing: Timing) -> bool {
        self.timings >> timing as u32 & 1 == 1
    }

    #[inline]
    pub(crate) fn gives(&self, passive: Passive) -> bool {
        self.passives >> passive as u32 & 1 == 1
    }

    pub(crate) fn insert(&mut self, skill: Skill) {
        if self.has(skill) || self.len() == ROOM {
            return;
        }
        self.list[self.len()] = skill;
        self.list.sort_unstable();
        let rule = skill.rule();
        self.timings |= rule.timings;
        self.passives |= rule.passive.map_or(0, |passive| 1 << passive as u32);
        self.invocable |= rule.aim.is_some() || rule.supplies.is_some();
        self.converts |= !rule.conversions.is_empty();
        self.forbids |= rule.forbids.is_some();
        self.voids |= rule.voids.is_some();
    }

    pub(crate) fn remove(&mut self, skill: Skill) {
        *self = self.iter().filter(|&other| other != skill).collect();
    }
}

#[inline]
fn skills_of(word: u64, count: usize) -> impl DoubleEndedIterator<Item = Skill> {
    (0..count).map(move |at| Skill((word >> (8 * at)) as u8))
}

impl Default for SkillSet {
    fn default() -> SkillSet {
        let (invocable, converts, forbids, voids) = Default::default();
        SkillSet {
            list: [VACANT; ROOM],
            timings: 0,
            passives: 0,
            invocable,
            converts,
            forbids,
            voids,
        }
    }
}

impl FromIterator<Skill> for SkillSet {
    fn from_iter<I: IntoIterator<Item = Skill>>(skills: I) -> SkillSet {
        let mut set = SkillSet::default();
        skills.into_iter().for_each(|skill| set.insert(skill));
        set
    }
}

impl Serialize for SkillSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for SkillSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<SkillSet, D::Error> {
        Ok(ArrayVec::<Skill, ROOM>::deserialize(deserializer)?.into_iter().collect())
    }
}
