//! Card counting: what the unseen cards can beat.

use doudizhu_split::{Hand, Kind, Play, Rank};

use super::layers::{JOKERS, Layers, Ranks, below_the_highest, size};
use super::plan::{Chain, Plan};

/// The most beaters that are told apart in a hand's own plays.
pub(crate) const MANY: usize = 3;

/// The cards that opponents may hold.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Counter {
    cards: Layers,
    /// The size of the largest opposing hand.
    most_held: usize,
    /// For singles, pairs and trios: the ranks that at least one, two and [`MANY`] ranks beat.
    beaten: [[Ranks; MANY]; 3],
    /// The ranks that most of the cards beat.
    weak: Ranks,
}

/// How the plays of a plan fare against a [`Counter`], bombs aside.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Standing {
    /// The plays that can be beaten.
    pub(crate) losers: usize,
    /// The plays that cannot.
    pub(crate) masters: usize,
    pub(crate) weak_singles: usize,
    pub(crate) weak_pairs: usize,
}

impl Counter {
    #[inline]
    pub(crate) fn new(unseen: Hand, most_held: usize) -> Counter {
        let cards = Layers::of(unseen);
        let beaten = [1, 2, 3].map(|width| {
            let mut ranks = if most_held < usize::from(width) { 0 } else { cards.at_least(width) };
            [(); MANY].map(|()| {
                let below_highest = below_the_highest(ranks);
                ranks &= below_highest;
                below_highest
            })
        });
        let (half, mut so_far) = (unseen.len() / 2, 0);
        let median = Rank::ALL.iter().position(|&rank| {
            so_far += usize::from(unseen.count(rank));
            so_far > half
        });
        Counter { cards, most_held, beaten, weak: (1 << median.unwrap_or(0)) - 1 }
    }

    /// How many ranks beat `width` cards of `rank`, up to [`MANY`].
    #[inline]
    pub(crate) fn set_beaters(&self, width: usize, rank: usize) -> usize {
        self.beaten[width - 1].iter().map(|ranks| usize::from(ranks >> rank & 1)).sum()
    }

    /// How many higher chains there are of the same shape.
    #[inline]
    pub(crate) fn chain_beaters(&self, chain: Chain) -> usize {
        if self.most_held < usize::from(chain.width * chain.length) {
            return 0;
        }
        size(self.cards.chain_starts(chain.width, chain.length) >> (chain.start + 1))
    }

    /// How many bodies of the same kind beat `play`.
    #[inline]
    pub(crate) fn beaters(&self, play: Play) -> usize {
        let width = match play.kind() {
            _ if self.most_held < play.cards().len() => return 0,
            Kind::Rocket => return 0,
            _ => play.body().count(play.rank()),
        };
        let (start, length) = (play.rank().index() as u8, play.length() as u8);
        match length {
            1 => size(self.cards.at_least(width) >> (start + 1)),
            _ => self.chain_beaters(Chain { width, start, length }),
        }
    }

    /// How many bombs there may be, and whether there may be the rocket.
    #[inline]
    pub(crate) fn bombs(&self) -> (usize, bool) {
        let bombs = if self.most_held < 4 { 0 } else { size(self.cards.at_least(4)) };
        (bombs, self.most_held > 1 && self.cards.at_least(1) & JOKERS == JOKERS)
    }

    #[inline]
    pub(crate) fn standing(&self, plan: &Plan) -> Standing {
        let [singles, pairs, trios] = self.beaten.map(|beaten| beaten[0]);
        let chains = plan.chains().iter().filter(|&&chain| self.chain_beaters(chain) > 0).count();
        let losers =
            chains + size(plan.singles & singles | plan.pairs & pairs | plan.trios & trios);
        Standing {
            losers,
            masters: plan.plays() - losers,
            weak_singles: size(plan.singles & self.weak),
            weak_pairs: size(plan.pairs & self.weak),
        }
    }
}
