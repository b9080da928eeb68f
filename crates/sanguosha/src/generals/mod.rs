//! The generals and their skills. Each is defined, whole, in its pack's file or, for the standard
//! pack, its kingdom's.

use deck::Lang;

use crate::Pack;
use crate::hooks::{Limit, Rule};

/// Defines one file's generals: for each, the constants that name it and its skills, their names
/// and help in both languages, and the rule by which each skill hooks into the engine.
///
/// A general may have a nickname after `aka`, and another's skill after `with`. The skills after
/// the last `;` are printed on nobody. `block` is the file's place in `GENERALS` and `SKILLS`.
macro_rules! generals {
    (block $block:literal of $pack:ident: $(
        $general:ident($chinese:literal, $english:literal, $kingdom:ident, $gender:ident, $hp:literal)
        $(aka $nickname:literal)? $(with $shared:ident)? {$(
            $skill:ident($skill_chinese:literal, $skill_english:literal)
            $help_english:literal $help_chinese:literal => $rule:expr;
        )+}
    )* $(; $($unprinted:tt)+)?) => {
        use super::{Gender, General, Kingdom, Profile};

        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum GeneralNumber { $($general,)* }

        #[allow(clippy::erasing_op, clippy::identity_op)]
        impl General {$(
            #[doc = $chinese]
            pub const $general: General = General($block * super::BLOCK as u8 + GeneralNumber::$general as u8);
        )*}

        pub(super) const GENERALS: &[Profile] = &[$(Profile {
            names: [$english, $chinese],
            nickname: [$($nickname,)? $chinese][0],
            pack: crate::Pack::$pack,
            kingdom: Kingdom::$kingdom,
            gender: Gender::$gender,
            hp: $hp,
            skills: &[$(Skill::$shared,)? $(Skill::$skill),+],
        }),*];

        skills! { block $block:
            $($($skill($skill_chinese, $skill_english) $help_english $help_chinese => $rule;)+)*
            $($($unprinted)+)?
        }
    };
}

/// Defines one file's skills.
macro_rules! skills {
    (block $block:literal: $(
        $skill:ident($chinese:literal, $english:literal)
        $help_english:literal $help_chinese:literal => $rule:expr;
    )+) => {
        use super::{Skill, SkillProfile};

        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum SkillNumber { $($skill,)+ }

        #[allow(clippy::erasing_op, clippy::identity_op)]
        impl Skill {$(
            #[doc = concat!($chinese, ". ", $help_english)]
            pub const $skill: Skill = Skill($block * super::BLOCK as u8 + SkillNumber::$skill as u8);
        )+}

        pub(super) const SKILLS: &[SkillProfile] = &[$(SkillProfile {
            names: [$english, $chinese],
            pinyin: stringify!($skill),
            help: [$help_english, $help_chinese],
            rule: $rule,
        }),+];
    };
}

mod fire;
mod forest;
mod modes;
mod mountain;
mod qun;
mod shu;
mod skill_set;
mod wei;
mod wind;
mod wu;

pub(crate) use skill_set::SkillSet;

/// The numbers that each file has for its generals, and for its skills.
const BLOCK: usize = 28;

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
    nickname: &'static str,
    pack: Pack,
    kingdom: Kingdom,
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

const GENERALS: &[&[Profile]] = &[
    wei::GENERALS,
    shu::GENERALS,
    wu::GENERALS,
    qun::GENERALS,
    wind::GENERALS,
    fire::GENERALS,
    forest::GENERALS,
    mountain::GENERALS,
];
const SKILLS: &[&[SkillProfile]] = &[
    wei::SKILLS,
    shu::SKILLS,
    wu::SKILLS,
    qun::SKILLS,
    wind::SKILLS,
    fire::SKILLS,
    forest::SKILLS,
    mountain::SKILLS,
    modes::SKILLS,
];
static PROFILES: [&Profile; 256] = by_number(GENERALS);
static SKILL_PROFILES: [&SkillProfile; 256] = by_number(SKILLS);

/// Lays the files' lists out so that any byte is an index.
const fn by_number<T>(blocks: &[&'static [T]]) -> [&'static T; 256] {
    let (mut table, mut number) = ([&blocks[0][0]; 256], 0);
    while number < blocks.len() * BLOCK {
        let list = blocks[number / BLOCK];
        assert!(list.len() <= BLOCK);
        table[number] = &list[number % BLOCK % list.len()];
        number += 1;
    }
    table
}

fn numbers<T>(blocks: &'static [&'static [T]]) -> impl Iterator<Item = u8> {
    let firsts = (0..).step_by(BLOCK);
    firsts.zip(blocks).flat_map(|(first, list)| first..first + list.len()).map(|n| n as u8)
}

/// A general, such as [`General::CAO_CAO`]. The constants can be matched on.
///
/// It serialises as the Chinese name, and parses from either language.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct General(u8);

impl General {
    /// Every general, by pack and then by kingdom.
    pub fn all() -> impl Iterator<Item = General> {
        numbers(GENERALS).map(General)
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
        self.profile().kingdom
    }

    /// The pack that it comes in.
    pub fn pack(self) -> Pack {
        self.profile().pack
    }

    pub(crate) fn nickname(self) -> &'static str {
        self.profile().nickname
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
    /// Every skill, in the order of the generals, and then those of the modes.
    pub fn all() -> impl Iterator<Item = Skill> {
        numbers(SKILLS).map(Skill)
    }

    /// A number below 256, for tables. It may differ from one version to the next.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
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

    /// Whether it works only once in a game: a limited skill, 限定技, or an awakening, 觉醒技.
    pub fn is_once_a_game(self) -> bool {
        self.rule().limit == Limit::OnceAGame
    }

    /// Whether it comes from the mode, and not from a general.
    pub(crate) fn is_of_a_mode(self) -> bool {
        usize::from(self.0) / BLOCK >= GENERALS.len()
    }

    pub(crate) fn pinyin(self) -> &'static str {
        self.profile().pinyin
    }

    #[inline]
    pub(crate) fn rule(self) -> &'static Rule {
        &self.profile().rule
    }
}
