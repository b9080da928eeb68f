//! The names of kinds, rule sets and notations.

use std::fmt;
use std::str::FromStr;

use base::{Lang, Localize, excerpt, fold};

use crate::{Kind, Notation, RuleSet};

/// What players also call some kinds.
const NICKNAMES: [(&str, Kind); 7] = [
    ("单牌", Kind::Single),
    ("三带二", Kind::TrioPair),
    ("三带一对", Kind::TrioPair),
    ("顺子", Kind::Straight),
    ("双顺", Kind::PairStraight),
    ("三顺", Kind::Plane),
    ("王炸", Kind::Rocket),
];

/// Text that does not name what it should.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseNameError {
    /// The text is not a [`Kind`].
    #[error("\"{}\" is not a kind of play; write one of {all}", excerpt(.0), all = list(Kind::ALL, ", "))]
    Kind(String),
    /// The text is not a [`RuleSet`].
    #[error("\"{}\" is not a rule set; write one of {all}", excerpt(.0), all = list(RuleSet::ALL, ", "))]
    RuleSet(String),
    /// The text is not a [`Notation`].
    #[error("\"{}\" is not a notation; write one of {all}", excerpt(.0), all = list(Notation::ALL, ", "))]
    Notation(String),
}

impl Localize for ParseNameError {
    fn chinese(&self) -> String {
        let (text, what, all) = match self {
            Self::Kind(text) => {
                (text, "牌型", list(Kind::ALL.iter().map(|kind| kind.name(Lang::Zh)), "、"))
            }
            Self::RuleSet(text) => (text, "规则", list(RuleSet::ALL, "、")),
            Self::Notation(text) => (text, "记法", list(Notation::ALL, "、")),
        };
        format!("\"{}\" 不是{what}名称；可选：{all}", excerpt(text))
    }
}

fn list(names: impl IntoIterator<Item: ToString>, separator: &str) -> String {
    names.into_iter().map(|name| name.to_string()).collect::<Vec<_>>().join(separator)
}

/// Finds what `text` names, whatever its case and width and however it parts its words.
fn look_up<T>(text: &str, mut names: impl Iterator<Item = (&'static str, T)>) -> Option<T> {
    let key = |name| fold(name).replace(|c: char| c.is_whitespace() || matches!(c, '_' | '-'), "");
    let wanted = key(text);
    names.find(|(name, _)| key(name) == wanted).map(|(_, value)| value)
}

impl FromStr for Kind {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Kind, ParseNameError> {
        let names = Kind::ALL.iter().flat_map(|&kind| kind.names().map(|name| (name, kind)));
        look_up(text, names.chain(NICKNAMES)).ok_or_else(|| ParseNameError::Kind(text.to_owned()))
    }
}

impl FromStr for RuleSet {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<RuleSet, ParseNameError> {
        look_up(text, RuleSet::ALL.iter().map(|&set| (set.name(), set)))
            .ok_or_else(|| ParseNameError::RuleSet(text.to_owned()))
    }
}

impl FromStr for Notation {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Notation, ParseNameError> {
        look_up(text, Notation::ALL.iter().map(|&notation| (notation.name(), notation)))
            .ok_or_else(|| ParseNameError::Notation(text.to_owned()))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [in_json, ..] = self.names();
        f.pad(in_json)
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
