//! Cards as inference sees them: by rank, with the marked ghosts as one more kind.

use deck::Card;

use crate::options::{RANKS, Variant};

/// A rank's index, or [`GHOST`].
pub(super) type Kind = usize;
pub(super) const GHOST: Kind = RANKS;
pub(super) const KINDS: usize = RANKS + 1;

pub(super) fn kind_of(card: Card, variant: Variant) -> Kind {
    card.rank().filter(|_| !variant.is_ghost(card)).map_or(GHOST, |rank| rank as usize)
}

/// Cards of one hand, in no order: a bit for each rank, and above them the number of ghosts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Bag(u16);

impl Bag {
    pub(super) const EMPTY: Bag = Bag(0);
    const RANK_BITS: u16 = (1 << RANKS) - 1;

    pub(super) fn of(kind: Kind) -> Bag {
        Bag(1 << kind)
    }

    pub(super) fn count(self, kind: Kind) -> usize {
        usize::from(if kind == GHOST { self.0 >> GHOST } else { self.0 >> kind & 1 })
    }

    /// Both together. They must not share a rank.
    pub(super) fn plus(self, other: Bag) -> Bag {
        Bag(self.0.wrapping_add(other.0))
    }

    pub(super) fn minus(self, other: Bag) -> Bag {
        Bag(self.0.wrapping_sub(other.0))
    }

    pub(super) fn shares_rank(self, other: Bag) -> bool {
        self.0 & other.0 & Bag::RANK_BITS != 0
    }

    /// The kind of each card, so a ghost comes as often as it is there.
    pub(super) fn cards(self) -> impl Iterator<Item = Kind> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let kind = (rest != Bag::EMPTY).then(|| GHOST.min(rest.0.trailing_zeros() as Kind))?;
            rest = rest.minus(Bag::of(kind));
            Some(kind)
        })
    }
}
