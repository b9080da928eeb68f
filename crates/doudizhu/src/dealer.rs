//! All the luck of a game: who speaks first, each deal, and the wild rank.

use deck::{Generator, Seed, below};
use doudizhu_split::{Hand, Wild};

use crate::mode::Mode;
use crate::{BOTTOM, DEALT, SEATS, deal};

/// The variants draw from these parts of the seed, so that they change no shuffled deal.
const WILD_STREAM: u64 = u64::MAX - 2;
const STACK_STREAM: u64 = u64::MAX - 3;

/// The cards of one deal. With two players the third hand is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piles {
    pub(crate) hands: [Hand; SEATS],
    pub(crate) bottom: Hand,
}

impl Piles {
    /// From each seat's hand and then the bottom.
    pub(crate) fn from_list(list: &[Hand]) -> Piles {
        let (&bottom, hands) = list.split_last().unwrap_or((&Hand::EMPTY, &[]));
        let hands = std::array::from_fn(|seat| hands.get(seat).copied().unwrap_or_default());
        Piles { hands, bottom }
    }
}

/// Its state follows from the seed and the number of deals, which are all that a save needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dealer {
    pub(crate) seed: Seed,
    pub(crate) deals: u32,
    rng: Generator,
}

impl Dealer {
    /// A dealer, and the seat that it picks to speak first.
    #[inline]
    pub(crate) fn new(seed: Seed, mode: Mode) -> (Dealer, usize) {
        let mut rng = seed.generator();
        let first = below(&mut rng, mode.seats);
        (Dealer { seed, deals: 0, rng }, first)
    }

    /// The next shuffled deal. It is drawn for every deal, even one that takes other cards.
    #[inline]
    pub(crate) fn shuffled(&mut self, mode: Mode) -> Piles {
        self.deals = self.deals.saturating_add(1);
        let third = if mode.seats == SEATS { DEALT } else { 0 };
        let [a, b, c, bottom] = deal(mode.pack(), [DEALT, DEALT, third, BOTTOM], &mut self.rng);
        Piles { hands: [a, b, c], bottom }
    }

    /// The random numbers for stacking and cutting the present deal.
    pub(crate) fn cutter(&self) -> Generator {
        self.seed.derive(STACK_STREAM).derive(self.deals.into()).generator()
    }

    /// One of the ranks in the pack, each as likely as the next.
    pub(crate) fn wild(&self, mode: Mode) -> Wild {
        let taken_out = Wild::ALL.iter().filter(|wild| mode.pack().count(wild.rank()) == 0).count();
        let ranks = &Wild::ALL[taken_out..];
        ranks[below(&mut self.seed.derive(WILD_STREAM).generator(), ranks.len())]
    }
}
