//! The cheapest way to split a hand, found quickly enough to do for every option of every turn.
//!
//! Only chains need a search. What they leave falls into singles, pairs, trios and bombs, and the
//! trios take the worst singles and pairs as kickers. Wilds join the hand one at a time, each as the
//! rank that saves most.

use doudizhu_split::{Hand, Rank, Wild};

use super::layers::{JOKERS, Layers, Ranks, members, size};

// What it costs to be left with a play, by rank. About 20 is one lead that must be won back, and
// a play that wins one has a cost below zero.
const SINGLE_COST: [i16; 17] = [20, 20, 19, 19, 18, 17, 16, 15, 13, 11, 8, 4, -4, -9, -14, 0, 0];
const PAIR_COST: [i16; 17] = [19, 18, 18, 17, 16, 15, 13, 11, 9, 6, 3, -2, -10, 0, 0, 0, 0];
const TRIO_COST: [i16; 17] = [14, 13, 12, 11, 10, 9, 8, 6, 4, 2, 0, -4, -12, 0, 0, 0, 0];
const BOMB_COST: i16 = -18;
const ROCKET_COST: i16 = -28;

/// The fewest links in a chain of singles, of pairs and of trios.
const MIN_LENGTH: [u8; 3] = [5, 3, 2];
/// Twenty cards make at most four chains.
const MAX_CHAINS: usize = 4;

/// A straight, a pair straight or a plane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Chain {
    pub(crate) width: u8,
    pub(crate) start: u8,
    pub(crate) length: u8,
}

impl Chain {
    fn cost(self) -> i16 {
        let ranks_above = i16::from(12 - self.start - self.length);
        match self.width {
            1 => (3 + 2 * ranks_above - i16::from(self.length - 5)).clamp(2, 13),
            _ => 2 + ranks_above / 2,
        }
    }
}

/// One split of a hand. Kickers are left out of the singles and pairs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(crate) singles: Ranks,
    pub(crate) pairs: Ranks,
    pub(crate) trios: Ranks,
    /// The rocket counts as one.
    pub(crate) bombs: u8,
    pub(crate) rocket: bool,
    pub(crate) cost: i16,
    chains: [Chain; MAX_CHAINS],
    chain_count: u8,
    plane_links: u8,
}

impl Plan {
    #[inline]
    pub(crate) fn chains(&self) -> &[Chain] {
        &self.chains[..usize::from(self.chain_count)]
    }

    /// The number of plays that it takes to go out.
    #[inline]
    pub(crate) fn plays(&self) -> usize {
        size(self.singles | self.pairs | self.trios) + usize::from(self.bombs + self.chain_count)
    }

    fn with_chain(mut self, chain: Chain) -> Plan {
        self.chains[usize::from(self.chain_count)] = chain;
        self.chain_count += 1;
        self.plane_links += if chain.width == 3 { chain.length } else { 0 };
        self.cost += chain.cost();
        self
    }

    /// Completes a plan that has only chains with the `rest` of the cards.
    // A call would write the fields one by one and copy them together, which stalls the processor.
    #[inline(always)]
    fn finished(mut self, rest: Layers) -> Plan {
        (self.singles, self.pairs, self.trios) =
            (rest.exactly(1), rest.exactly(2), rest.exactly(3));
        if rest.exactly(4) != 0 {
            self.bombs = size(rest.exactly(4)) as u8;
            self.cost += BOMB_COST * i16::from(self.bombs);
        }
        if self.singles & JOKERS == JOKERS {
            (self.singles, self.rocket) = (self.singles & !JOKERS, true);
            (self.bombs, self.cost) = (self.bombs + 1, self.cost + ROCKET_COST);
        }
        for _ in 0..self.plane_links {
            self.shed_a_kicker();
        }
        for trio in members(self.trios) {
            self.cost += TRIO_COST[trio];
            self.shed_a_kicker();
        }
        self.cost += SINGLE_COSTS.of(self.singles) + PAIR_COSTS.of(self.pairs);
        self
    }

    /// The plan of a player who wins with `spare` cards left, and so keeps the worst.
    pub(crate) fn sparing(mut self, mut spare: u8) -> Plan {
        while spare > 0 && self.singles | self.pairs != 0 {
            let single = SINGLE_COST[self.singles.trailing_zeros() as usize];
            let pair = PAIR_COST[self.pairs.trailing_zeros() as usize];
            if self.pairs != 0 && spare > 1 && (self.singles == 0 || pair > 2 * single) {
                (self.pairs, self.cost, spare) =
                    (self.pairs & (self.pairs - 1), self.cost - pair.max(0), spare - 2);
            } else if self.singles != 0 {
                (self.singles, self.cost, spare) =
                    (self.singles & (self.singles - 1), self.cost - single.max(0), spare - 1);
            } else {
                break;
            }
        }
        self
    }

    #[inline]
    fn shed_a_kicker(&mut self) {
        // An empty set has 16 trailing zeros, where the tables say that nothing is saved.
        let single = SINGLE_COST[self.singles.trailing_zeros() as usize];
        let pair = PAIR_COST[self.pairs.trailing_zeros() as usize];
        if single >= pair && single > 0 {
            self.singles &= self.singles - 1;
        } else if pair > 0 {
            self.pairs &= self.pairs - 1;
        }
    }
}

/// The total cost of any set of ranks, by its low and its high byte.
struct SetCosts([[i16; 256]; 2]);

static SINGLE_COSTS: SetCosts = SetCosts::new(SINGLE_COST);
static PAIR_COSTS: SetCosts = SetCosts::new(PAIR_COST);

impl SetCosts {
    const fn new(by_rank: [i16; 17]) -> SetCosts {
        let (mut low, mut high, mut byte) = ([0; 256], [0; 256], 1_usize);
        while byte < 256 {
            let (lowest, rest) = (byte.trailing_zeros() as usize, byte & (byte - 1));
            low[byte] = low[rest] + by_rank[lowest];
            high[byte] = high[rest] + by_rank[8 + lowest];
            byte += 1;
        }
        SetCosts([low, high])
    }

    #[inline]
    fn of(&self, ranks: Ranks) -> i16 {
        let [low, high] = ranks.to_le_bytes();
        self.0[0][usize::from(low)] + self.0[1][usize::from(high)]
    }
}

/// Finds plans, and remembers those that took a search.
#[derive(Clone, Debug)]
pub(crate) struct Planner {
    memory: Vec<(Hand, Plan)>,
    /// For hands with wilds. It is empty until there is one.
    wild_memory: Vec<(Option<(Hand, Wild)>, Plan)>,
}

impl Planner {
    /// A planner that remembers up to `2^bits` plans.
    pub(crate) fn new(bits: u32) -> Planner {
        Planner { memory: vec![Default::default(); 1 << bits], wild_memory: Vec::new() }
    }

    /// The cheapest plan for a hand of at most 20 cards.
    #[inline]
    pub(crate) fn plan(&mut self, hand: Hand) -> Plan {
        let cards = Layers::of(hand);
        if cards.chain_starts(1, 5) | cards.chain_starts(2, 3) | cards.chain_starts(3, 2) == 0 {
            return Plan::default().finished(cards);
        }
        let slot = self.slot(hand);
        let (known, plan) = &mut self.memory[slot];
        if *known != hand {
            (*known, plan.cost) = (hand, i16::MAX);
            improve(plan, Plan::default(), cards, Chain { width: 1, start: 0, length: 0 });
        }
        *plan
    }

    #[inline]
    fn slot(&self, hand: Hand) -> usize {
        let hash = hand.to_bits().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        hash as usize & (self.memory.len() - 1)
    }

    /// A cheap plan for a hand that holds some cards of the `wild` rank.
    pub(crate) fn plan_wild(&mut self, hand: Hand, wild: Wild) -> Plan {
        self.wild_memory.resize(self.memory.len(), Default::default());
        let slot = self.slot(hand);
        if self.wild_memory[slot].0 != Some((hand, wild)) {
            let naturals = hand - wild.cards_in(hand);
            let mut placed = naturals;
            for _ in 0..hand.count(wild.rank()) {
                placed = self.place_a_wild(placed, wild);
            }
            // Four wilds are better kept as a bomb, and two or three may be as their own rank.
            let plans = [self.plan(placed), self.plan(hand)];
            let best = plans[usize::from(plans[1].cost < plans[0].cost)];
            self.wild_memory[slot] = (Some((hand, wild)), best);
        }
        self.wild_memory[slot].1
    }

    /// `hand` with one more card: of a rank that it has, that makes a straight, or that is wild.
    fn place_a_wild(&mut self, hand: Hand, wild: Wild) -> Hand {
        let straights = |hand| Layers::of(hand).chain_starts(1, 5);
        let before = straights(hand);
        let with = |&rank: &Rank| {
            let is_at_home = hand.count(rank) > 0 || rank == wild.rank();
            hand.try_add(rank.into()).ok().filter(|&more| is_at_home || straights(more) != before)
        };
        let hands = Rank::ALL[..Wild::ALL.len()].iter().filter_map(with);
        hands.min_by_key(|&hand| self.plan(hand).cost).unwrap_or(hand)
    }
}

/// Tries each way to go on from `so_far`. Chains are taken in order, so none before `last`.
fn improve(best: &mut Plan, so_far: Plan, rest: Layers, last: Chain) {
    let plan = so_far.finished(rest);
    if plan.cost < best.cost {
        *best = plan;
    }
    for width in last.width..=3 {
        let mut length = MIN_LENGTH[usize::from(width - 1)];
        let first = if width == last.width { last.start } else { 0 };
        let mut starts = rest.chain_starts(width, length) >> first << first;
        while starts != 0 {
            for start in members(starts) {
                let chain = Chain { width, start: start as u8, length };
                let rest = rest.without(((1 << length) - 1) << start, width);
                improve(best, so_far.with_chain(chain), rest, chain);
            }
            starts &= rest.chain_starts(width, 1) >> length;
            length += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use doudizhu_split::{Kind, Rules};

    use super::*;
    use crate::policy::tests::random_hands;

    /// Takes every chain that the rules know of, in every order.
    fn least_cost(so_far: Plan, hand: Hand) -> i16 {
        let is_chain = |kind| matches!(kind, Kind::Straight | Kind::PairStraight | Kind::Plane);
        let chains = Rules::default().leads(hand).into_iter().filter(|play| is_chain(play.kind()));
        let costs = chains.map(|play| {
            let (start, length) = (play.rank().index() as u8, play.length() as u8);
            let chain = Chain { width: play.cards().count(play.rank()), start, length };
            least_cost(so_far.with_chain(chain), hand - play.cards())
        });
        costs.fold(so_far.finished(Layers::of(hand)).cost, i16::min)
    }

    #[test]
    fn the_plan_is_the_cheapest_whatever_is_remembered() {
        let mut planner = Planner::new(3);
        for hand in random_hands(3_000) {
            assert_eq!(planner.plan(hand).cost, least_cost(Plan::default(), hand), "{hand}");
        }
    }

    #[test]
    fn a_wild_fills_a_gap_or_makes_a_bomb() {
        let plan = |hand: &str| Planner::new(2).plan_wild(hand.parse().unwrap(), Wild::ALL[8]);
        assert_eq!((plan("3467J").plays(), plan("3467J").chains().len()), (1, 1));
        assert_eq!((plan("222J").bombs, plan("JJJJ").bombs, plan("4J").plays()), (1, 1, 1));
    }

    #[test]
    fn spare_cards_are_the_worst() {
        let plan = Planner::new(0).plan("5699K".parse().unwrap());
        assert_eq!([0, 1, 2, 3].map(|spare| plan.sparing(spare).plays()), [4, 3, 2, 1]);
        assert_eq!(plan.sparing(2).singles, 1 << Rank::King.index());
    }

    #[test]
    fn plans_count_their_plays() {
        let hands =
            [("3456789", 1), ("3334", 1), ("33344456", 1), ("3456778XJQKA", 3), ("4444SB9", 3)];
        for (hand, plays) in hands {
            assert_eq!(Planner::new(0).plan(hand.parse().unwrap()).plays(), plays, "{hand}");
        }
    }
}
