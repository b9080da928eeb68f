//! A good way to play out a hand, whoever it is up against.

use doudizhu_split::{Hand, Kind, Rank, Rules};

use crate::ranks;

/// The chains of singles, pairs and trios, each with its shortest length.
pub(crate) const CHAINS: [(Kind, u8); 3] =
    [(Kind::Straight, 5), (Kind::PairStraight, 3), (Kind::Plane, 2)];

/// A straight, a pair straight or a plane.
#[derive(Clone, Copy, Default)]
pub(crate) struct Chain {
    /// An index into [`CHAINS`].
    pub(crate) kind: u8,
    pub(crate) rank: u8,
    pub(crate) length: u8,
}

/// A split into chains, and groups that are played whole.
#[derive(Clone, Copy, Default)]
pub(crate) struct Plan {
    /// The counts of the cards that are in no chain.
    pub(crate) groups: u64,
    /// Twenty cards make at most four chains.
    chains: [Chain; 4],
    chain_count: u8,
    /// How many singles or pairs a plane of the plan can take as kickers.
    pub(crate) wings: u8,
}

impl Plan {
    pub(crate) fn without_chains(hand: Hand) -> Plan {
        Plan { groups: hand.to_bits(), ..Plan::default() }
    }

    /// The plan of `hand` with the lowest cost.
    pub(crate) fn best(hand: Hand, rules: Rules) -> Plan {
        let mut best = (i32::MAX, Plan::default());
        Plan::visit_all(hand, rules, &mut |plan| {
            let plan = plan.with_wings(rules);
            if plan.cost() < best.0 {
                best = (plan.cost(), plan);
            }
        });
        best.1
    }

    /// Visits each way to take chains out of `hand`, as a plan with no wings.
    pub(crate) fn visit_all(hand: Hand, rules: Rules, visit: &mut impl FnMut(&Plan)) {
        Plan::without_chains(hand).extend(Chain::default(), rules, visit);
    }

    pub(crate) fn chains(&self) -> &[Chain] {
        &self.chains[..usize::from(self.chain_count)]
    }

    /// Visits this plan and every plan that adds chains to it, from `from` upward.
    fn extend(self, from: Chain, rules: Rules, visit: &mut impl FnMut(&Plan)) {
        visit(&self);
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
                    next.extend(chain, rules, visit);
                    length += 1;
                }
            }
        }
    }

    fn with_wings(mut self, rules: Rules) -> Plan {
        // Planes come last. Not every rule set lets one take a kicker of its own ranks.
        if let Some(plane) = self.chains().last().filter(|chain| chain.kind == 2)
            && self.groups & plane.ranks() == 0
            && rules.allows(Kind::PlaneSingles)
            && rules.allows(Kind::PlanePairs)
        {
            self.wings = plane.length;
        }
        self
    }

    /// A guess at how hard the plan is to carry out. Low groups are the hardest to be rid of.
    fn cost(&self) -> i32 {
        let [singles, pairs, trios, fours] = ranks::by_count(self.groups);
        let small = singles | pairs;
        let below = |rank| ranks::len(small & (ranks::only(rank) - 1));
        let burden = 2 * ranks::len(small) + ranks::len(singles) + 4 * i32::from(self.chain_count);
        let relief = 6 * i32::from(self.wings) + 2 * ranks::len(trios) + 8 * ranks::len(fours);
        burden + 4 * below(Rank::Ace) + 2 * below(Rank::Jack) + below(Rank::Seven) - relief
    }
}

impl Chain {
    fn ranks(self) -> u64 {
        ranks::ALL >> (4 * (15 - self.length)) << (4 * self.rank)
    }
}
