//! Which plays exist.

use serde::{Deserialize, Serialize};

use crate::Kind;
use crate::odd::Oddities;

/// A named set of rules. They differ in which kickers they allow.
///
/// | Kickers may… | classic | rlcard | douzero | openspiel | botzone |
/// |---|---|---|---|---|---|
/// | be singles that repeat a rank, up to three | yes | yes | yes | yes | no |
/// | be all four of a rank, as singles | yes | no | yes | no | no |
/// | be all four of a rank, as two pairs | yes | no | no | no | no |
/// | include both jokers | yes | no | yes | no | yes |
/// | share a rank with a plane's body | yes | no | no | no | no |
/// | include three of a rank next to a plane's body (222 never is) | yes | no | yes | yes | no |
/// | go with a four | yes | yes | yes | no | yes |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RuleSet {
    /// Any kickers at all.
    #[default]
    Classic,
    /// The plays of RLCard.
    Rlcard,
    /// The plays of DouZero, and its way of comparing planes: see [`Rules::beats`].
    Douzero,
    /// The plays of OpenSpiel.
    Openspiel,
    /// The plays of Botzone. Its shuttle (航天飞机) is a four with singles or pairs whose body is two
    /// or more adjacent fours. It may be bare.
    Botzone,
}

impl RuleSet {
    /// Every rule set.
    pub const ALL: &[RuleSet] = &[
        RuleSet::Classic,
        RuleSet::Rlcard,
        RuleSet::Douzero,
        RuleSet::Openspiel,
        RuleSet::Botzone,
    ];

    /// The name that it displays as and parses from.
    pub const fn name(self) -> &'static str {
        match self {
            RuleSet::Classic => "classic",
            RuleSet::Rlcard => "rlcard",
            RuleSet::Douzero => "douzero",
            RuleSet::Openspiel => "openspiel",
            RuleSet::Botzone => "botzone",
        }
    }
}

/// What kickers may be: the rows of the table on [`RuleSet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Switches {
    pub(crate) repeated_singles: bool,
    pub(crate) four_as_singles: bool,
    pub(crate) four_as_pairs: bool,
    pub(crate) both_jokers: bool,
    pub(crate) rank_of_plane: bool,
    pub(crate) trio_beside_plane: bool,
}

/// A [`RuleSet`], less any kinds that are banned. The default is classic with no ban.
///
/// A ban removes the readings of one kind and nothing else. With [`Kind::Pair`] banned, `33`
/// cannot be played, but `44433` and `334455` can. Cards stay a combo while any reading is left.
///
/// ```
/// use doudizhu_split::{Hand, Kind, RuleSet, Rules};
///
/// let rules = Rules::new(RuleSet::Rlcard);
/// assert_eq!(rules.leads(Hand::DECK).len(), 27_471);
/// assert_eq!(rules.ban(Kind::Bomb).leads(Hand::DECK).len(), 27_471 - 13);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) kickers: Switches,
    pub(crate) oddities: Oddities,
    /// A bit for each kind that cannot be played.
    banned: u16,
}

impl Rules {
    /// The rules of `set`, with no ban.
    pub const fn new(set: RuleSet) -> Rules {
        use RuleSet::{Botzone, Classic, Douzero, Openspiel};
        let kickers = Switches {
            repeated_singles: !matches!(set, Botzone),
            four_as_singles: matches!(set, Classic | Douzero),
            four_as_pairs: matches!(set, Classic),
            both_jokers: matches!(set, Classic | Douzero | Botzone),
            rank_of_plane: matches!(set, Classic),
            trio_beside_plane: matches!(set, Classic | Douzero | Openspiel),
        };
        let oddities = match set {
            Douzero => Oddities::DouZero,
            Botzone => Oddities::Botzone,
            _ => Oddities::None,
        };
        let rules = Rules { kickers, oddities, banned: 0 };
        match set {
            Openspiel => rules.ban(Kind::FourSingles).ban(Kind::FourPairs),
            _ => rules,
        }
    }

    /// These rules without the plays of `kind`.
    #[must_use]
    pub const fn ban(self, kind: Kind) -> Rules {
        Rules { banned: self.banned | 1 << kind as u16, ..self }
    }

    /// These rules without the six kinds that have kickers.
    #[must_use]
    pub fn without_kickers(self) -> Rules {
        Kind::ALL.iter().copied().filter(|kind| kind.has_kickers()).fold(self, Rules::ban)
    }

    /// Whether there are plays of `kind`.
    #[inline]
    pub const fn allows(self, kind: Kind) -> bool {
        self.banned & 1 << kind as u16 == 0
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::new(RuleSet::default())
    }
}
