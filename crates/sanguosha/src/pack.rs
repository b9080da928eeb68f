//! The packs that generals come in.

use std::fmt;
use std::str::FromStr;

use deck::Lang;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::text::normalized;
use crate::{General, NameError};

/// A pack of generals. The packs add no playing cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pack {
    /// 标准版, with 25 generals.
    Standard,
    /// 风.
    Wind,
    /// 火.
    Fire,
    /// 林.
    Forest,
    /// 山.
    Mountain,
}

impl Pack {
    /// Every pack, oldest first.
    pub const ALL: &[Pack] =
        &[Pack::Standard, Pack::Wind, Pack::Fire, Pack::Forest, Pack::Mountain];

    /// The name, such as `wind` or `风`.
    pub fn name(self, lang: Lang) -> &'static str {
        let english = ["standard", "wind", "fire", "forest", "mountain"];
        lang.pick(english, ["标准", "风", "火", "林", "山"])[self as usize]
    }
}

/// The packs whose generals are dealt. The default is the standard pack alone.
///
/// It parses from `all`, or from names parted by commas, and serialises as a list of names.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Packs(u8);

impl Packs {
    /// The standard pack alone.
    pub const STANDARD: Packs = Packs(1);
    /// Every pack.
    pub const ALL: Packs = Packs((1 << Pack::ALL.len()) - 1);

    /// Whether `pack` is in use.
    pub fn contains(self, pack: Pack) -> bool {
        self.0 >> pack as u8 & 1 == 1
    }

    /// The packs, oldest first.
    pub fn iter(self) -> impl Iterator<Item = Pack> {
        Pack::ALL.iter().copied().filter(move |&pack| self.contains(pack))
    }

    /// The generals of these packs.
    pub fn generals(self) -> impl Iterator<Item = General> {
        General::all().filter(move |general| self.contains(general.pack()))
    }
}

impl Default for Packs {
    fn default() -> Packs {
        Packs::STANDARD
    }
}

impl FromIterator<Pack> for Packs {
    fn from_iter<I: IntoIterator<Item = Pack>>(packs: I) -> Packs {
        Packs(packs.into_iter().fold(0, |bits, pack| bits | 1 << pack as u8))
    }
}

impl FromStr for Packs {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Packs, NameError> {
        let names = text.split(|letter: char| !letter.is_alphanumeric());
        let mut packs = Packs(0);
        for name in names.filter(|name| !name.is_empty()) {
            let is_all = ["all", "全部"].contains(&normalized(name).as_str());
            packs.0 |= if is_all { Packs::ALL.0 } else { 1 << name.parse::<Pack>()? as u8 };
        }
        // With no name at all, the error is that of an unknown one.
        if packs.0 == 0 {
            text.parse().map(|pack: Pack| Packs::from_iter([pack]))
        } else {
            Ok(packs)
        }
    }
}

impl fmt::Display for Packs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Vec::from_iter(self.iter().map(|pack| pack.name(Lang::En))).join(","))
    }
}

impl fmt::Debug for Packs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl Serialize for Packs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(|pack| pack.name(Lang::En)))
    }
}

/// The two ways to write packs in JSON.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "packs are a list of names, or names parted by commas")]
pub(crate) enum WrittenPacks {
    Joined(String),
    Listed(Vec<String>),
}

impl<'de> Deserialize<'de> for Packs {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Packs, D::Error> {
        let text = match WrittenPacks::deserialize(deserializer)? {
            WrittenPacks::Joined(text) => text,
            WrittenPacks::Listed(names) => names.join(","),
        };
        text.parse().map_err(D::Error::custom)
    }
}
