//! The fourteen kinds of play, and the shape of each.

use base::Lang;
use serde::{Deserialize, Serialize};

use crate::Hand;
use crate::packed::{self, ALL_RANKS, CHAIN_RANKS, JOKERS};

/// A kind of play (牌型). Chains run from 3 to A, and no play has more than 20 cards.
///
/// It displays as its name in JSON, such as `trio_single`, and parses from that or from its name
/// in either language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    /// 单张: one card.
    Single,
    /// 对子: two of a rank. The jokers are no pair.
    Pair,
    /// 三张: three of a rank.
    Trio,
    /// 三带一: a trio and a single of another rank.
    TrioSingle,
    /// 三带对: a trio and a pair.
    TrioPair,
    /// 单顺: a chain of five or more singles.
    Straight,
    /// 连对: a chain of three or more pairs.
    PairStraight,
    /// 飞机: a chain of two or more trios.
    Plane,
    /// 飞机带单张: a plane and one single for each trio.
    PlaneSingles,
    /// 飞机带对子: a plane and one pair for each trio.
    PlanePairs,
    /// 四带两单: four of a rank and two singles. It is no bomb.
    FourSingles,
    /// 四带两对: four of a rank and two pairs. It is no bomb.
    FourPairs,
    /// 炸弹: four of a rank.
    Bomb,
    /// 火箭: both jokers.
    Rocket,
}

/// How the plays of a kind are built. A body is a run of *links*, each of one rank.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    /// The set of ranks that a link can have.
    pub(crate) ranks: u64,
    /// The cards in a link.
    pub(crate) width: u8,
    pub(crate) min_links: u8,
    pub(crate) max_links: u8,
    pub(crate) kickers_per_link: u8,
    /// The cards in a kicker.
    pub(crate) kicker_width: u8,
}

impl Shape {
    const fn set(width: u8) -> Shape {
        Shape { ranks: ALL_RANKS, ..Shape::chain(width, 1, 1) }
    }

    const fn chain(width: u8, min_links: u8, max_links: u8) -> Shape {
        let ranks = CHAIN_RANKS;
        Shape { ranks, width, min_links, max_links, kickers_per_link: 0, kicker_width: 0 }
    }

    const fn with_singles(self, kickers_per_link: u8) -> Shape {
        Shape { kickers_per_link, kicker_width: 1, ..self }
    }

    const fn with_pairs(self, kickers_per_link: u8) -> Shape {
        Shape { kickers_per_link, kicker_width: 2, ..self }
    }

    /// The set of ranks at which `hand` has the cards for a link.
    #[inline]
    pub(crate) const fn links_in(self, hand: Hand) -> u64 {
        packed::at_least(hand.0, self.width) & self.ranks
    }

    /// The cards that each link adds to a play, with its kickers.
    #[inline]
    pub(crate) const fn cards_per_link(self) -> u8 {
        self.width + self.kickers_per_link * self.kicker_width
    }
}

impl Kind {
    /// Every kind, in the order in which plays are generated.
    #[rustfmt::skip]
    pub const ALL: &[Kind] = {
        use Kind::*;
        &[
            Single, Pair, Trio, TrioSingle, TrioPair, Straight, PairStraight, Plane, PlaneSingles,
            PlanePairs, FourSingles, FourPairs, Bomb, Rocket,
        ]
    };

    /// The inverse of `as u8`. Unlike an index into [`Kind::ALL`], it compiles to no load.
    #[inline]
    pub(crate) const fn at_index(index: u8) -> Kind {
        match index {
            0 => Kind::Single,
            1 => Kind::Pair,
            2 => Kind::Trio,
            3 => Kind::TrioSingle,
            4 => Kind::TrioPair,
            5 => Kind::Straight,
            6 => Kind::PairStraight,
            7 => Kind::Plane,
            8 => Kind::PlaneSingles,
            9 => Kind::PlanePairs,
            10 => Kind::FourSingles,
            11 => Kind::FourPairs,
            12 => Kind::Bomb,
            _ => Kind::Rocket,
        }
    }

    /// Whether plays of this kind have kickers.
    #[inline]
    pub const fn has_kickers(self) -> bool {
        self.shape().kickers_per_link > 0
    }

    /// Whether this is the bomb or the rocket, which beat the other kinds and double the stake.
    #[inline]
    pub const fn is_bomb_or_rocket(self) -> bool {
        matches!(self, Kind::Bomb | Kind::Rocket)
    }

    /// The name to show to people.
    pub fn name(self, lang: Lang) -> &'static str {
        let [_, english, chinese] = self.names();
        lang.pick(english, chinese)
    }

    /// The name in JSON, in English and in Chinese.
    pub(crate) const fn names(self) -> [&'static str; 3] {
        match self {
            Kind::Single => ["single", "single", "单张"],
            Kind::Pair => ["pair", "pair", "对子"],
            Kind::Trio => ["trio", "trio", "三张"],
            Kind::TrioSingle => ["trio_single", "trio with single", "三带一"],
            Kind::TrioPair => ["trio_pair", "trio with pair", "三带对"],
            Kind::Straight => ["straight", "straight", "单顺"],
            Kind::PairStraight => ["pair_straight", "pair straight", "连对"],
            Kind::Plane => ["plane", "plane", "飞机"],
            Kind::PlaneSingles => ["plane_singles", "plane with singles", "飞机带单张"],
            Kind::PlanePairs => ["plane_pairs", "plane with pairs", "飞机带对子"],
            Kind::FourSingles => ["four_singles", "four with singles", "四带两单"],
            Kind::FourPairs => ["four_pairs", "four with pairs", "四带两对"],
            Kind::Bomb => ["bomb", "bomb", "炸弹"],
            Kind::Rocket => ["rocket", "rocket", "火箭"],
        }
    }

    #[inline]
    pub(crate) const fn shape(self) -> Shape {
        match self {
            Kind::Single => Shape::set(1),
            Kind::Pair => Shape::set(2),
            Kind::Trio => Shape::set(3),
            Kind::TrioSingle => Shape::set(3).with_singles(1),
            Kind::TrioPair => Shape::set(3).with_pairs(1),
            Kind::Straight => Shape::chain(1, 5, 12),
            Kind::PairStraight => Shape::chain(2, 3, 10),
            Kind::Plane => Shape::chain(3, 2, 6),
            Kind::PlaneSingles => Shape::chain(3, 2, 5).with_singles(1),
            Kind::PlanePairs => Shape::chain(3, 2, 4).with_pairs(1),
            Kind::FourSingles => Shape::set(4).with_singles(2),
            Kind::FourPairs => Shape::set(4).with_pairs(2),
            Kind::Bomb => Shape::set(4),
            Kind::Rocket => Shape { ranks: JOKERS, ..Shape::chain(1, 2, 2) },
        }
    }
}
