//! Reading names in either language, and writing them.

use std::fmt;
use std::str::FromStr;

use base::{excerpt, tr};
use deck::Lang;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;

use crate::{Ability, Card, CardKind, General, Mode, Pack, Role, Skill};

/// A name that could not be read. It suggests the nearest one, if any is near.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct NameError {
    /// What was wanted, in English and Chinese.
    wanted: [&'static str; 2],
    given: String,
    suggestion: Option<String>,
    example: &'static str,
}

impl NameError {
    pub(super) fn new(
        wanted: [&'static str; 2],
        given: &str,
        suggestion: Option<String>,
        example: &'static str,
    ) -> NameError {
        NameError { wanted, given: excerpt(given.trim()), suggestion, example }
    }

    /// The name that was probably meant.
    pub fn suggestion(&self) -> Option<&str> {
        self.suggestion.as_deref()
    }

    fn message(&self, lang: Lang) -> String {
        let NameError { given, example, .. } = self;
        let wanted = self.wanted[lang.pick(0, 1)];
        match &self.suggestion {
            Some(near) => tr!(
                lang,
                "there is no {wanted} \"{given}\"; did you mean {near}?",
                "没有{wanted}“{given}”，是不是想写 {near}？"
            ),
            None => tr!(
                lang,
                "there is no {wanted} \"{given}\"; write one such as {example}",
                "没有{wanted}“{given}”，可以写成 {example}"
            ),
        }
    }
}

localized!(NameError);

/// A name without its case, width, accents or spacing. `Lü`, `Lu` and `Lv` come out the same.
pub(crate) fn normalized(name: &str) -> String {
    let letters = name.nfkd().filter(|letter| letter.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect::<String>().replace("lv", "lu")
}

/// Finds the item that has `given` among its names.
fn find<T: Copy, const N: usize>(
    given: &str,
    items: impl Iterator<Item = T>,
    names: impl Fn(T) -> [&'static str; N],
    wanted: [&'static str; 2],
    example: &'static str,
) -> Result<T, NameError> {
    let key: String = normalized(given).chars().take(40).collect();
    let named: Vec<_> = items.flat_map(|item| names(item).map(|name| (item, name))).collect();
    let exact = named.iter().find(|(_, name)| *name == given);
    if let Some(&(item, _)) =
        exact.or_else(|| named.iter().find(|(_, name)| normalized(name) == key))
    {
        return Ok(item);
    }
    // Players shorten names, as in 南蛮, so a name that contains the text scores higher.
    let likeness = |name: &str| {
        let part = !key.is_empty() && name.contains(&key);
        strsim::normalized_damerau_levenshtein(&key, name) + if part { 0.5 } else { 0.0 }
    };
    let scored = named.iter().rev().map(|(_, name)| (likeness(&normalized(name)), *name));
    let nearest = scored.filter(|(score, _)| *score >= 0.5).max_by(|a, b| a.0.total_cmp(&b.0));
    Err(NameError::new(wanted, given, nearest.map(|(_, name)| name.to_owned()), example))
}

macro_rules! named {
    ($type:ty, $all:expr, $wanted:expr, $example:literal $(, $alias:expr)?) => {
        impl FromStr for $type {
            type Err = NameError;

            fn from_str(name: &str) -> Result<$type, NameError> {
                let names = |item: $type| [item.name(Lang::Zh), item.name(Lang::En) $(, $alias(item))?];
                find(name, $all, names, $wanted, $example)
            }
        }

        impl $type {
            fn message(self, lang: Lang) -> &'static str {
                self.name(lang)
            }
        }

        localized!($type);
    };
}

fn abilities() -> impl Iterator<Item = Ability> {
    Skill::all().map(Ability::Skill).chain(CardKind::ALL.iter().copied().map(Ability::Card))
}

fn pinyin(ability: Ability) -> &'static str {
    match ability {
        Ability::Skill(skill) => skill.pinyin(),
        Ability::Card(kind) => kind.name(Lang::En),
    }
}

named!(CardKind, CardKind::ALL.iter().copied(), ["card", "牌名"], "杀 / Slash");
named!(General, General::all(), ["general", "武将"], "关羽 / Guan Yu", General::nickname);
named!(
    Pack,
    Pack::ALL.iter().copied(),
    ["pack", "扩展包"],
    "standard, wind, fire, forest, mountain, all"
);
named!(Mode, Mode::ALL.iter().copied(), ["mode", "模式"], "roles, landlord, 2v2");
named!(Skill, Skill::all(), ["skill", "技能"], "武圣 / Warrior Saint", Skill::pinyin);
named!(Role, Role::ALL.into_iter(), ["role", "身份"], "反贼 / rebel");
named!(Ability, abilities(), ["skill or card", "技能或牌名"], "武圣 / Slash", pinyin);

/// Reads a value from a string, and writes it as `$text`.
macro_rules! as_string {
    ($type:ty $(, $text:expr)?) => {
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$type, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }

        $(impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str($text(*self).as_ref())
            }
        })?
    };
}

as_string!(Role);
as_string!(Mode);
as_string!(Card, Card::code);
as_string!(CardKind, |kind: CardKind| kind.name(Lang::Zh));
as_string!(General, |general: General| general.name(Lang::Zh));
as_string!(Skill, |skill: Skill| skill.name(Lang::Zh));

impl fmt::Debug for General {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name(Lang::Zh))
    }
}

impl fmt::Debug for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name(Lang::Zh))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.code())
    }
}
