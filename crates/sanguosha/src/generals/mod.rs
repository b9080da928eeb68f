//! The generals and their skills. Each is defined, whole, in its kingdom's file.

use deck::Lang;

use crate::hooks::Rule;

/// Defines a kingdom's generals: for each, the constants that name it and its skills, their names
/// and help in both languages, and the rule by which each skill hooks into the engine.
macro_rules! kingdom {
    ($kingdom:ident: $(
        $general:ident($chinese:literal, $english:literal, $gender:ident, $hp:literal) {$(
            $skill:ident($skill_chinese:literal, $skill_english:literal)
            $help_english:literal $help_chinese:literal => $rule:expr;
        )+}
    )+) => {
        use super::{Gender, General, Kingdom, Profile, Skill, SkillProfile};

        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum GeneralNumber { $($general,)+ }
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum SkillNumber { $($($skill,)+)+ }

        impl General {$(
            #[doc = $chinese]
            pub const $general: General = General(Kingdom::$kingdom.first() + GeneralNumber::$general as u8);
        )+}

        impl Skill {$($(
            #[doc = concat!($skill_chinese, ". ", $help_english)]
            pub const $skill: Skill = Skill(Kingdom::$kingdom.first() + SkillNumber::$skill as u8);
        )+)+}

        pub(super) const GENERALS: &[Profile] = &[$(Profile {
            names: [$english, $chinese],
            gender: Gender::$gender,
            hp: $hp,
            skills: &[$(Skill::$skill),+],
        }),+];

        pub(super) const SKILLS: &[SkillProfile] = &[$($(SkillProfile {
            names: [$skill_english, $skill_chinese],
            pinyin: stringify!($skill),
            help: [$help_english, $help_chinese],
            rule: $rule,
        }),+),+];
    };
}

mod digest;
mod qun;
mod shu;
mod wei;
mod wu;

pub(crate) use digest::Digest;

/// The numbers that each kingdom has for its generals, and for its skills.
const PER_KINGDOM: usize = 64;

/// A general's allegiance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kingdom {
    /// 魏.
    Wei,
    /// 蜀.
    Shu,
    /// 吴.
    Wu,
    /// 群.
    Qun,
}

impl Kingdom {
    /// The name, such as `Wei` or `魏`.
    pub fn name(self, lang: Lang) -> &'static str {
        lang.pick(["Wei", "Shu", "Wu", "Qun"], ["魏", "蜀", "吴", "群"])[self as usize]
    }

    const fn first(self) -> u8 {
        self as u8 * PER_KINGDOM as u8
    }
}

/// A general's gender, which 雌雄双股剑, 结姻 and 离间 look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gender {
    /// 男.
    Male,
    /// 女.
    Female,
}

struct Profile {
    names: [&'static str; 2],
    gender: Gender,
    hp: i8,
    skills: &'static [Skill],
}

struct SkillProfile {
    names: [&'static str; 2],
    pinyin: &'static str,
    help: [&'static str; 2],
    rule: Rule,
}

const GENERALS: [&[Profile]; 4] = [wei::GENERALS, shu::GENERALS, wu::GENERALS, qun::GENERALS];
const SKILLS: [&[SkillProfile]; 4] = [wei::SKILLS, shu::SKILLS, wu::SKILLS, qun::SKILLS];
static PROFILES: [&Profile; 256] = by_number(GENERALS);
static SKILL_PROFILES: [&SkillProfile; 256] = by_number(SKILLS);

/// Lays the kingdoms' lists out so that any byte is an index.
const fn by_number<T>(kingdoms: [&'static [T]; 4]) -> [&'static T; 256] {
    let (mut table, mut number) = ([&kingdoms[0][0]; 256], 0);
    while number < table.len() {
        let list = kingdoms[number / PER_KINGDOM];
        assert!(list.len() <= PER_KINGDOM);
        table[number] = &list[number % PER_KINGDOM % list.len()];
        number += 1;
    }
    table
}

fn numbers<T>(kingdoms: [&'static [T]; 4]) -> impl Iterator<Item = u8> {
    let firsts = (0..).step_by(PER_KINGDOM);
    firsts.zip(kingdoms).flat_map(|(first, list)| first..first + list.len()).map(|n| n as u8)
}

/// A general, such as [`General::CAO_CAO`]. The constants can be matched on.
///
/// It serialises as the Chinese name, and parses from either language.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct General(u8);

impl General {
    /// Every general, by kingdom.
    pub fn all() -> impl Iterator<Item = General> {
        numbers(GENERALS).map(General)
    }

    /// The 25 of the standard edition, which are the first of their kingdoms. Only these are dealt,
    /// so that adding a general changes no seed's game, and every record still replays.
    pub(crate) fn standard() -> impl Iterator<Item = General> {
        const COUNTS: [usize; 4] = [7, 7, 8, 3];
        numbers([0, 1, 2, 3].map(|kingdom| &GENERALS[kingdom][..COUNTS[kingdom]])).map(General)
    }

    fn profile(self) -> &'static Profile {
        PROFILES[usize::from(self.0)]
    }

    /// The name, such as `Cao Cao` or `曹操`.
    pub fn name(self, lang: Lang) -> &'static str {
        self.profile().names[lang.pick(0, 1)]
    }

    /// The kingdom.
    pub fn kingdom(self) -> Kingdom {
        [Kingdom::Wei, Kingdom::Shu, Kingdom::Wu, Kingdom::Qun][usize::from(self.0) / PER_KINGDOM]
    }

    /// The gender.
    pub fn gender(self) -> Gender {
        self.profile().gender
    }

    /// The maximum HP, before a lord's bonus.
    pub fn hp(self) -> i8 {
        self.profile().hp
    }

    /// The printed skills, including any that only a lord has.
    pub fn skills(self) -> &'static [Skill] {
        self.profile().skills
    }
}

/// A general's skill, such as [`Skill::WUSHENG`]. The constants can be matched on.
///
/// It serialises as the Chinese name, and parses from that, its pinyin or the English.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Skill(u8);

impl Skill {
    /// Every skill, in the order of the generals.
    pub fn all() -> impl Iterator<Item = Skill> {
        numbers(SKILLS).map(Skill)
    }

    fn profile(self) -> &'static SkillProfile {
        SKILL_PROFILES[usize::from(self.0)]
    }

    /// The name, such as `Warrior Saint` or `武圣`.
    pub fn name(self, lang: Lang) -> &'static str {
        self.profile().names[lang.pick(0, 1)]
    }

    /// What the skill does, in a sentence or two.
    pub fn help(self, lang: Lang) -> &'static str {
        self.profile().help[lang.pick(0, 1)]
    }

    /// Whether it works only for the lord, 主公技.
    pub fn is_lord_skill(self) -> bool {
        self.rule().lord_only
    }

    pub(crate) fn pinyin(self) -> &'static str {
        self.profile().pinyin
    }

    pub(crate) fn rule(self) -> &'static Rule {
        &self.profile().rule
    }
}
