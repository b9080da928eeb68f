//! A combo under one reading.

use std::num::NonZeroU64;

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
    /// A byte each for the kind, the links and the rank, and the disguise in the upper half.
    ///
    /// As two words, a play stays in registers. Separate fields are written one by one and then
    /// copied together, which stalls the processor on each play that is generated.
    reading: NonZeroU64,
}

const KIND_SHIFT: u32 = 8;
const LINKS_SHIFT: u32 = 16;
const RANK_SHIFT: u32 = 24;
const DISGUISE_SHIFT: u32 = 32;

impl Play {
    #[inline]
    pub(crate) const fn plain(cards: Hand, kind: Kind, links: u8, rank: Rank) -> Play {
        let (kind, links, rank) = (kind as u64, links as u64, rank as u64);
        Play::of(cards, kind << KIND_SHIFT | links << LINKS_SHIFT | rank << RANK_SHIFT)
    }

    /// The lowest bit is always set, which leaves zero for `None`.
    #[inline]
    const fn of(cards: Hand, reading: u64) -> Play {
        Play { cards, reading: NonZeroU64::new(reading | 1).unwrap() }
    }

    #[inline]
    const fn byte(self, shift: u32) -> u8 {
        (self.reading.get() >> shift) as u8
    }

    #[inline]
    pub(crate) const fn with_cards(self, cards: Hand) -> Play {
        Play { cards, ..self }
    }

    #[inline]
    pub(crate) const fn with_kind(self, kind: Kind) -> Play {
        let others = self.reading.get() & !(0xff << KIND_SHIFT);
        Play::of(self.cards, others | (kind as u64) << KIND_SHIFT)
    }

    #[inline]
    pub(crate) const fn with_disguise(self, Disguise(bits): Disguise) -> Play {
        let others = self.reading.get() & !(u64::MAX << DISGUISE_SHIFT);
        Play::of(self.cards, others | (bits as u64) << DISGUISE_SHIFT)
    }

    #[inline]
    pub(crate) const fn disguise(self) -> Disguise {
        Disguise((self.reading.get() >> DISGUISE_SHIFT) as u32)
    }

    #[inline]
    pub(crate) const fn links(self) -> u8 {
        self.byte(LINKS_SHIFT)
    }

    /// All the cards: the body and the kickers.
    #[inline]
    pub const fn cards(self) -> Hand {
        self.cards
    }

    /// The kind of play.
    #[inline]
    pub const fn kind(self) -> Kind {
        Kind::at_index(self.byte(KIND_SHIFT))
    }

    /// The lowest rank of the body, by which plays of one kind and length are compared.
    #[inline]
    pub const fn rank(self) -> Rank {
        Rank::at_index(self.byte(RANK_SHIFT))
    }

    /// The number of ranks in the body: 5 for `34567`, 2 for `33344456`, 1 for `3334`.
    #[inline]
    pub const fn length(self) -> usize {
        self.links() as usize
    }

    /// The cards that are not kickers.
    #[inline]
    pub const fn body(self) -> Hand {
        Hand(self.body_ranks() * self.kind().shape().width as u64)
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
        if self.kind() == other.kind() {
            let height = |play: Play| 16 * play.disguise().grade() + play.byte(RANK_SHIFT) as i8;
            self.links() == other.links() && height(self) > height(other)
        } else {
            self.kind().is_bomb_or_rocket() && other.kind() != Kind::Rocket
        }
    }

    /// The set of the body's ranks.
    #[inline]
    pub(crate) const fn body_ranks(self) -> u64 {
        packed::run(self.links()) << self.rank().shift()
    }
}
