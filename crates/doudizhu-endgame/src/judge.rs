//! Wins and losses that can be proved by counting, without a search.

use doudizhu_split::{Hand, Kind, Rules};

use crate::cache::Cache;
use crate::plan::Plan;
use crate::threat::{Tally, Threat};
use crate::{Position, ranks};

pub(crate) struct Judge {
    rules: Rules,
    /// Whether the cards of any rank, and the two jokers, can be played as one combo. Every proof
    /// here needs that.
    groups_play_whole: bool,
    plans: Cache<Plan>,
}

/// How the plan of a hand fares against a threat.
pub(crate) struct Outlook {
    pub(crate) plan: Plan,
    pub(crate) tally: Tally,
    /// Whether the hand is sure to win once it leads.
    pub(crate) runs_out: bool,
}

impl Judge {
    pub(crate) fn new(rules: Rules, bytes: usize) -> Judge {
        let groups = [Kind::Single, Kind::Pair, Kind::Trio, Kind::Bomb, Kind::Rocket];
        let groups_play_whole = groups.into_iter().all(|kind| rules.allows(kind));
        Judge { rules, groups_play_whole, plans: Cache::new(bytes) }
    }

    #[inline(always)]
    pub(crate) fn outlook(&mut self, hand: Hand, threat: &Threat) -> Outlook {
        let plan = match ranks::chain_starts(hand.to_bits()) {
            [0, 0, 0] => Plan::without_chains(hand),
            _ => *self.plans.get(hand, || Plan::best(hand, self.rules)),
        };
        let tally = threat.tally(&plan, self.rules);
        Outlook { plan, runs_out: self.groups_play_whole && threat.loses_to(&tally), tally }
    }

    /// Whether `hand` is sure to win if it leads.
    #[inline]
    pub(crate) fn runs_out(&mut self, hand: Hand, threat: &Threat) -> bool {
        !threat.bombs && self.outlook(hand, threat).runs_out
    }

    /// Whether the side to move is sure to lose, because an opponent wins by passing until it can
    /// take a trick.
    #[inline]
    pub(crate) fn is_trapped(&mut self, position: &Position) -> bool {
        let (prey, hunters) = (position.movers(), position.opponents());
        let highest = |hands: &[Hand]| hands.iter().map(|hand| hand.highest()).max();
        highest(hunters) >= highest(prey) && {
            let threat = Threat::of_side(prey);
            !threat.bombs && hunters.iter().any(|&hunter| self.traps(hunter, prey, threat))
        }
    }

    /// Whether `hunter` wins by passing until it can take a trick with its highest single or pair.
    ///
    /// Proof. That single cannot be beaten, and takes any lower one. Call a lower single that is in
    /// no chain *stuck*. If the highest pair cannot be beaten either, a pair in no chain that is
    /// below both is stuck too. The prey have no four, so a stuck group leaves a hand only in a
    /// play that the hunter takes, or as a kicker, of which each trio carries one. So if each hand
    /// has at least two stuck groups more than trios, none goes out before the hunter takes a
    /// trick, and each then still holds all but one of that excess. The hunter leads, and runs out
    /// against those cards if it does against the whole hands cut to that number. If it comes to
    /// lead any sooner, it starts with the single.
    fn traps(&mut self, hunter: Hand, prey: &[Hand], mut threat: Threat) -> bool {
        // One peasant can overtake the other, so against two a tie for the top is not enough.
        let margin = 4 * (prey.len() - 1);
        let taker = |size: usize| {
            let highest = ranks::highest(ranks::at_least(hunter.to_bits(), size as u64));
            highest & threat.safe[size - 1] << margin
        };
        let (single, pair) = (taker(1), taker(2));
        if single == 0 {
            return false;
        }
        let (mut singles_only, mut with_pairs) = (i32::MAX, i32::MAX);
        for &hand in prey {
            let [singles, pairs, ..] = ranks::loose(hand);
            let trios = ranks::len(ranks::at_least(hand.to_bits(), 3));
            let excess = ranks::len(singles & (single - 1)) - trios;
            singles_only = singles_only.min(excess);
            with_pairs = with_pairs.min(excess + ranks::len(pairs & pair.saturating_sub(1)));
        }
        let mut runs_out_after = |taker: u64, excess: i32| {
            threat.cards = excess - 1;
            let rest = Hand::from_bits(hunter.to_bits() - taker);
            excess >= 2 && rest.is_some_and(|rest| self.runs_out(rest, &threat))
        };
        runs_out_after(single, singles_only)
            || (with_pairs > singles_only
                && runs_out_after(single, with_pairs)
                && runs_out_after(2 * pair, with_pairs))
    }
}
