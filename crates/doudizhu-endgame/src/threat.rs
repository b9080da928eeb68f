//! What the other side can beat, and the wins that follow from that without a search.

use doudizhu_split::{Hand, Kind, Play, Rules};

use crate::plan::{CHAINS, Chain, Plan};
use crate::{Position, ranks};

/// What one side can beat. With two hands, it may overrate them, and never underrates them.
#[derive(Clone, Copy)]
pub(crate) struct Threat {
    /// The ranks at which a single, a pair, a trio and a four are not beaten by one of their kind.
    pub(crate) safe: [u64; 4],
    /// Where a shortest chain of each kind starts.
    chain_starts: [u64; 3],
    rocket: bool,
    /// Whether there is a bomb or the rocket.
    pub(crate) bombs: bool,
    /// The size of the smallest hand.
    pub(crate) cards: i32,
}

/// How the combos of a plan fare against a [`Threat`], leaving its bombs aside. A *loser* is a
/// combo that can be beaten.
pub(crate) struct Tally {
    /// The singles and the pairs that are losers and are not the wings of a plane.
    pub(crate) low_singles: i32,
    pub(crate) low_pairs: i32,
    /// The trios and chains that are losers.
    pub(crate) large_losers: i32,
    /// How many losers can leave as the kickers of trios.
    pub(crate) carried: i32,
    /// How many low singles and pairs can be led and then won back, whatever beats them.
    pub(crate) won_back: i32,
    pub(crate) bombs: i32,
}

impl Tally {
    #[inline]
    pub(crate) fn losers(&self) -> i32 {
        self.low_singles + self.low_pairs + self.large_losers
    }

    /// How many losers are neither carried nor won back. One can be the last play.
    #[inline]
    pub(crate) fn deficit(&self) -> i32 {
        self.losers() - self.carried - self.won_back
    }

    /// The most cards that an opponent can play while the leader runs out.
    #[inline]
    pub(crate) fn cards_risked(&self) -> i32 {
        let to_lead = self.losers() - self.carried - 1;
        to_lead + to_lead.min(self.low_pairs)
    }
}

impl Threat {
    /// What the seat to move is up against.
    #[inline]
    pub(crate) fn to(position: &Position) -> Threat {
        Threat::of_side(position.opponents())
    }

    #[inline]
    pub(crate) fn of_side(hands: &[Hand]) -> Threat {
        let first = Threat::of(hands[0]);
        hands.get(1).map_or(first, |&second| first.and(&Threat::of(second)))
    }

    #[inline(always)]
    pub(crate) fn of(hand: Hand) -> Threat {
        let counts = hand.to_bits();
        let rocket = counts & ranks::JOKERS == ranks::JOKERS;
        Threat {
            safe: [1, 2, 3, 4].map(|size| ranks::from_highest(ranks::at_least(counts, size))),
            chain_starts: ranks::chain_starts(counts),
            rocket,
            bombs: rocket || ranks::at_least(counts, 4) != 0,
            cards: hand.len() as i32,
        }
    }

    #[inline]
    pub(crate) fn with_cards(self, cards: i32) -> Threat {
        Threat { cards, ..self }
    }

    #[inline]
    fn and(&self, other: &Threat) -> Threat {
        Threat {
            safe: std::array::from_fn(|size| self.safe[size] & other.safe[size]),
            chain_starts: std::array::from_fn(|i| self.chain_starts[i] | other.chain_starts[i]),
            rocket: self.rocket || other.rocket,
            bombs: self.bombs || other.bombs,
            cards: self.cards.min(other.cards),
        }
    }

    /// Whether there may be a higher play of the kind of `play`.
    #[inline(always)]
    pub(crate) fn may_follow(&self, play: Play) -> bool {
        let is_low = |size: usize| self.safe[size - 1] & ranks::only(play.rank()) == 0;
        let (rank, length) = (play.rank().index() as u8, play.length() as u8);
        let has_higher = |kind| self.may_follow_chain(Chain { kind, rank, length });
        match play.kind() {
            Kind::Single => is_low(1),
            Kind::Pair => is_low(2),
            Kind::Trio | Kind::TrioSingle | Kind::TrioPair => is_low(3),
            Kind::FourSingles | Kind::FourPairs => is_low(4),
            Kind::Straight => has_higher(0),
            Kind::PairStraight => has_higher(1),
            Kind::Plane | Kind::PlaneSingles | Kind::PlanePairs => has_higher(2),
            Kind::Bomb => is_low(4) || self.rocket,
            Kind::Rocket => false,
            _ => true,
        }
    }

    #[inline]
    pub(crate) fn may_follow_chain(&self, chain: Chain) -> bool {
        let kind = usize::from(chain.kind);
        let higher = self.chain_starts[kind] >> (4 * chain.rank) >> 4;
        higher != 0
            && (CHAINS[kind].1..chain.length).fold(higher, |starts, _| starts & starts >> 4) != 0
    }

    #[inline(always)]
    pub(crate) fn tally(&self, plan: &Plan, rules: Rules) -> Tally {
        let [mut singles, pairs, trios, fours] = ranks::by_count(plan.groups);
        let mut bombs = ranks::len(fours);
        if singles & ranks::JOKERS == ranks::JOKERS {
            singles -= ranks::JOKERS;
            bombs += 1;
        }
        let mut low_singles = ranks::len(singles & !self.safe[0]);
        let mut low_pairs = ranks::len(pairs & !self.safe[1]);
        let wings = i32::from(plan.wings);
        if low_singles >= wings {
            low_singles -= wings;
        } else if low_pairs >= wings {
            low_pairs -= wings;
        }
        let low_chains = plan.chains().iter().filter(|&&chain| self.may_follow_chain(chain));

        // Count the top cards that regain the lead. A pair above every opposing single can regain it
        // once as a pair, or twice as two singles.
        let (over_singles, over_pairs) = (self.safe[0] << 4, self.safe[1] << 4);
        let by_singles = ranks::len(singles & over_singles).min(low_singles);
        let by_pairs = ranks::len(pairs & over_pairs & !over_singles).min(low_pairs);
        let top_pairs = ranks::len(pairs & over_singles);
        let by_top_pairs = top_pairs + top_pairs.min((low_singles - by_singles) / 2);

        let trios_carry = rules.allows(Kind::TrioSingle) && rules.allows(Kind::TrioPair);
        Tally {
            low_singles,
            low_pairs,
            large_losers: ranks::len(trios & !self.safe[2]) + low_chains.count() as i32,
            carried: if trios_carry { ranks::len(trios) } else { 0 },
            won_back: by_singles + by_pairs + by_top_pairs + bombs,
            bombs,
        }
    }

    /// Whether a leader with this tally wins by force, if the rules let every group be played whole.
    ///
    /// Proof. The other side has no bomb, and any partner always passes. One loser is kept for the
    /// last play, and trios carry others away. Each loser that is left is a single or a pair with a
    /// combo of its own that beats every reply and cannot be beaten: the leader plays the loser,
    /// and the combo too if there is a reply, and so leads again. An opponent plays at most once
    /// in such a trick, as many cards as the loser has, and holds more cards than all these tricks
    /// take. Nothing else in the plan can be beaten, so the leader goes out first.
    #[inline]
    pub(crate) fn loses_to(&self, tally: &Tally) -> bool {
        !self.bombs
            && tally.large_losers <= 1
            && tally.deficit() <= 1
            && tally.cards_risked() < self.cards
    }
}
