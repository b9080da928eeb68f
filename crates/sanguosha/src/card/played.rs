//! A card as it is used or played, which need not be what is printed on it.

use serde::{Deserialize, Serialize};

use crate::{Card, CardKind, CardSet, Seat, is_default};

/// The colour of a card in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SgsColor"))]
#[serde(rename_all = "lowercase")]
pub enum Color {
    /// ♥ and ♦.
    Red,
    /// ♠ and ♣.
    Black,
}

/// A card being used or played: by whom, as what, and the physical cards behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SgsPlayed"))]
#[serde(deny_unknown_fields)]
pub struct Played {
    /// Who uses it. For a delayed trick that is being resolved, its holder.
    pub user: Seat,
    /// What it counts as.
    pub kind: CardKind,
    #[serde(with = "as_list")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<Card>"))]
    pub(crate) cards: [Option<Card>; 2],
    /// Whether 红颜 makes its ♠ count as ♥.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) blushes: bool,
}

impl Played {
    #[inline]
    pub(crate) fn new(user: Seat, kind: CardKind, card: Option<Card>) -> Played {
        Played { user, kind, cards: [card, None], blushes: false }
    }

    /// The physical cards: two for 丈八蛇矛 or 乱击, none for 八卦阵, 离间 or 神速, and otherwise one.
    #[inline]
    pub fn cards(self) -> CardSet {
        CardSet::of(self.cards[0]) | CardSet::of(self.cards[1])
    }

    /// The colour that all the physical cards share, if there are any and they do.
    #[inline]
    pub fn color(self) -> Option<Color> {
        let is_red = |card: Card| card.suit_if(self.blushes).is_red();
        let red = is_red(self.cards[0]?);
        let shared = self.cards[1].is_none_or(|second| is_red(second) == red);
        shared.then_some(if red { Color::Red } else { Color::Black })
    }
}

/// Writes only the cards that there are.
mod as_list {
    use arrayvec::ArrayVec;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::Card;

    pub(super) fn serialize<S: Serializer>(
        cards: &[Option<Card>; 2],
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(cards.iter().flatten())
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<[Option<Card>; 2], D::Error> {
        let cards = ArrayVec::<Card, 2>::deserialize(deserializer)?;
        Ok([0, 1].map(|at| cards.get(at).copied()))
    }
}
