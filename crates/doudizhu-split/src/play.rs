//! A combo under one reading.

use crate::wild::Disguise;
use crate::{Hand, Kind, Rank, packed};

/// A combo under one reading: its cards, its kind, and which of the cards are its body.
///
/// Plays come from [`Rules`](crate::Rules), so each one is well formed. A play displays as its
/// body and then its kickers.
///
/// Under [`WildRules`](crate::WildRules), its cards are the real ones, and its kind, body and
/// kickers are what they stand for. If a card changes, it displays as both: `34577=34567`.
///
/// ```
/// let rules = doudizhu_split::Rules::default();
/// let (low, high) = (rules.reading("444A".parse()?)?, rules.reading("3555".parse()?)?);
/// assert!(high.beats(low));
/// assert_eq!(high.to_string(), "5553");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Play {
    pub(crate) cards: Hand,
    pub(crate) kind: Kind,
    pub(crate) links: u8,
    pub(crate) rank: Rank,
    pub(crate) disguise: Disguise,
}

impl Play {
    #[inline]
    pub(crate) const fn plain(cards: Hand, kind: Kind, links: u8, rank: Rank) -> Play {
        Play { cards, kind, links, rank, disguise: Disguise::PLAIN }
    }

    /// All the cards: the body and the kickers.
    #[inline]
    pub const fn cards(self) -> Hand {
        self.cards
    }

    /// The kind of play.
    #[inline]
    pub const fn kind(self) -> Kind {
        self.kind
    }

    /// The lowest rank of the body, by which plays of one kind and length are compared.
    #[inline]
    pub const fn rank(self) -> Rank {
        self.rank
    }

    /// The number of ranks in the body: 5 for `34567`, 2 for `33344456`, 1 for `3334`.
    #[inline]
    pub const fn length(self) -> usize {
        self.links as usize
    }

    /// The cards that are not kickers.
    #[inline]
    pub const fn body(self) -> Hand {
        Hand(self.body_ranks() * self.kind.shape().width as u64)
    }

    /// The cards that ride along with the body, if any.
    #[inline]
    pub const fn kickers(self) -> Hand {
        Hand(self.as_cards().0 - self.body().0)
    }

    /// Whether this play may follow `other`.
    ///
    /// A play beats one of the same kind and length with a lower body. A bomb beats anything but
    /// a higher bomb or the rocket, and the rocket beats everything else. Bombs compare by
    /// [class](Play::bomb) before rank.
    #[inline]
    pub fn beats(self, other: Play) -> bool {
        if self.kind == other.kind {
            let height = |play: Play| 16 * play.disguise.grade() + play.rank as i8;
            self.links == other.links && height(self) > height(other)
        } else {
            self.kind.is_bomb_or_rocket() && other.kind != Kind::Rocket
        }
    }

    /// The set of the body's ranks.
    #[inline]
    pub(crate) const fn body_ranks(self) -> u64 {
        packed::run(self.links) << self.rank.shift()
    }
}
