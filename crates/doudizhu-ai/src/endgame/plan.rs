//! A few good ways to play out a hand, whoever it is up against.

use arrayvec::ArrayVec;
use doudizhu_split::{Hand, Kind, Rules};

use super::ranks;
use super::tune::w;

/// The kinds of chain by their width less one, with their least lengths.
pub(super) const CHAINS: [(Kind, u8); 3] =
    [(Kind::Straight, 5), (Kind::PairStraight, 3), (Kind::Plane, 2)];

/// A straight, a pair straight or a plane.
#[derive(Clone, Copy, Default)]
pub(super) struct Chain {
    /// An index into [`CHAINS`].
    pub(super) kind: u8,
    pub(super) rank: u8,
    pub(super) length: u8,
}

/// A split into chains, and groups that are played whole.
#[derive(Clone, Copy, Default)]
pub(super) struct Plan {
    /// The counts of the cards that are in no chain.
    pub(super) groups: u64,
    /// Twenty cards make at most four.
    chains: [Chain; 4],
    chain_count: u8,
    /// The length of a plane that may take that many of the singles, or of the pairs, or else 0.
    pub(super) wings: u8,
    cost: i16,
}

/// The plans of a hand with the lowest costs, best first.
pub(super) type Plans = ArrayVec<Plan, 3>;

impl Plan {
    pub(super) fn without_chains(hand: Hand) -> Plan {
        Plan { groups: hand.to_bits(), ..Plan::default() }
    }

    pub(super) fn best(hand: Hand, rules: Rules) -> Plans {
        let mut best = Plans::new();
        Plan::without_chains(hand).extend(Chain::default(), rules, &mut best);
        best
    }

    pub(super) fn chains(&self) -> &[Chain] {
        &self.chains[..usize::from(self.chain_count)]
    }

    /// Offers this plan, and each that adds chains from the kind and rank of `from` on.
    fn extend(self, from: Chain, rules: Rules, best: &mut Plans) {
        self.offer(rules, best);
        let starts = ranks::chain_starts(self.groups);
        for kind in from.kind..3 {
            let (name, shortest) = CHAINS[usize::from(kind)];
            let mut starts = starts[usize::from(kind)];
            if kind == from.kind {
                starts &= ranks::ALL << (4 * from.rank);
            }
            if starts == 0 || !rules.allows(name) {
                continue;
            }
            let width = u64::from(kind) + 1;
            for rank in ranks::indices(starts) {
                // A chain of length n + k has k + 1 of the shortest in it, one after another.
                let mut length = shortest;
                while starts >> (4 * (rank + usize::from(length - shortest))) & 1 != 0 {
                    let chain = Chain { kind, rank: rank as u8, length };
                    let mut next = self;
                    next.groups -= chain.ranks() * width;
                    next.chains[usize::from(self.chain_count)] = chain;
                    next.chain_count += 1;
                    next.extend(chain, rules, best);
                    length += 1;
                }
            }
        }
    }

    fn offer(mut self, rules: Rules, best: &mut Plans) {
        // Planes come last. Not every rule set lets one take a kicker of its own ranks.
        if let Some(plane) = self.chains().last().filter(|chain| chain.kind == 2)
            && self.groups & plane.ranks() == 0
            && rules.allows(Kind::PlaneSingles)
            && rules.allows(Kind::PlanePairs)
        {
            self.wings = plane.length;
        }
        self.cost = self.cost() as i16;
        let place = best.iter().take_while(|other| other.cost <= self.cost).count();
        if place < w(0) as usize {
            best.truncate(w(0) as usize - 1);
            best.insert(place, self);
        }
    }

    /// A guess at how hard the plan is to carry out. Low groups are the hardest to be rid of.
    fn cost(&self) -> i32 {
        let [singles, pairs, trios, fours] = ranks::by_count(self.groups);
        let small = singles | pairs;
        let below = |rank: u32| ranks::len(small & ((1 << (4 * rank)) - 1));
        w(1) * ranks::len(small)
            + w(2) * below(11)
            + w(3) * below(8)
            + below(4)
            + w(4) * i32::from(self.chain_count)
            - w(5) * i32::from(self.wings)
            - w(6) * ranks::len(trios)
            - w(7) * ranks::len(fours)
            + w(8) * ranks::len(singles)
    }
}

impl Chain {
    fn ranks(self) -> u64 {
        ranks::ALL >> (4 * (15 - self.length)) << (4 * self.rank)
    }
}
