//! What a general's skills come to, worked out when compiling.
//!
//! At most moments most players have no skill that matters, and this says so in one look-up.

use super::{General, PROFILES, SKILL_PROFILES, Skill};
use crate::hooks::{Passive, Timing};

#[derive(Clone, Copy)]
pub(crate) struct Digest {
    /// The skills in force. Their numbers are consecutive.
    pub(crate) skills: &'static [Skill],
    first: u8,
    timings: u32,
    passives: u32,
    /// Whether any of the skills turns one card into another.
    pub(crate) converts: bool,
    /// Whether any of them bars cards from being aimed at the player.
    pub(crate) forbids: bool,
}

static NO_SKILLS: Digest = Digest::of(&[]);

/// By general, and then by whether the player is the lord.
static DIGESTS: [[Digest; 2]; 256] = {
    let (mut digests, mut number) = ([[Digest::of(&[]); 2]; 256], 0);
    while number < digests.len() {
        let (skills, mut common) = (PROFILES[number].skills, 0);
        let mut at = 0;
        while at < skills.len() {
            if !SKILL_PROFILES[skills[at].0 as usize].rule.lord_only {
                assert!(common == at, "list a general's lord skills last");
                common += 1;
            }
            at += 1;
        }
        digests[number] = [Digest::of(skills.split_at(common).0), Digest::of(skills)];
        number += 1;
    }
    digests
};

impl Digest {
    const fn of(skills: &'static [Skill]) -> Digest {
        let first = if let [first, ..] = skills { first.0 } else { 0 };
        let mut digest =
            Digest { skills, first, timings: 0, passives: 0, converts: false, forbids: false };
        let mut at = 0;
        while at < skills.len() {
            assert!(skills[at].0 == first + at as u8);
            let rule = &SKILL_PROFILES[skills[at].0 as usize].rule;
            digest.timings |= rule.timings;
            if let Some(passive) = rule.passive {
                digest.passives |= 1 << passive as u32;
            }
            digest.converts |= !rule.conversions.is_empty();
            digest.forbids |= rule.forbids.is_some();
            at += 1;
        }
        digest
    }

    #[inline]
    pub(crate) fn find(general: Option<General>, is_lord: bool) -> &'static Digest {
        general.map_or(&NO_SKILLS, |general| &DIGESTS[usize::from(general.0)][usize::from(is_lord)])
    }

    #[inline]
    pub(crate) fn has(&self, skill: Skill) -> bool {
        usize::from(skill.0.wrapping_sub(self.first)) < self.skills.len()
    }

    pub(crate) fn triggers_at(&self, timing: Timing) -> bool {
        self.timings >> timing as u32 & 1 == 1
    }

    pub(crate) fn gives(&self, passive: Passive) -> bool {
        self.passives >> passive as u32 & 1 == 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_digest_has_exactly_the_skills_in_force() {
        for (general, is_lord) in General::all().flat_map(|one| [(one, false), (one, true)]) {
            let in_force = |skill: &Skill| {
                general.skills().contains(skill) && (is_lord || !skill.is_lord_skill())
            };
            let digest = Digest::find(Some(general), is_lord);
            assert_eq!(digest.skills, Vec::from_iter(Skill::all().filter(in_force)));
            assert!(Skill::all().all(|skill| digest.has(skill) == in_force(&skill)));
        }
    }
}
