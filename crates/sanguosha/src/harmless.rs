//! The optional skills that nobody needs to be asked about.

use crate::{Ability, Skill};

const HARMLESS: &[Skill] = &[
    Skill::JIANXIONG,
    Skill::TIANDU,
    Skill::YIJI,
    Skill::LUOSHEN,
    Skill::GUANXING,
    Skill::TIEQI,
    Skill::JIZHI,
    Skill::KEJI,
    Skill::YINGZI,
    Skill::LIANYING,
    Skill::XIAOJI,
    Skill::BIYUE,
    Skill::LIEGONG,
    Skill::BUQU,
    Skill::XINGSHANG,
    Skill::TUNTIAN,
    Skill::JIANG,
    Skill::XINSHENG,
    Skill::TONGCHOU,
];

impl Ability {
    /// Whether it is optional, costs nothing and only helps its owner. The engine still asks, and
    /// a front end may say yes for the player.
    pub fn only_helps(self) -> bool {
        matches!(self, Ability::Skill(skill) if HARMLESS.contains(&skill))
    }
}
