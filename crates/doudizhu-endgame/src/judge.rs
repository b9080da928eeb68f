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
    fn plan(&mut self, hand: Hand) -> Plan {
        match ranks::chain_starts(hand.to_bits()) {
            [0, 0, 0] => Plan::without_chains(hand),
            _ => *self.plans.get(hand, || Plan::best(hand, self.rules)),
        }
    }

    #[inline(always)]
    pub(crate) fn outlook(&mut self, hand: Hand, threat: &Threat) -> Outlook {
        let plan = self.plan(hand);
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
        self.groups_play_whole && hunters.iter().any(|&hunter| self.traps(hunter, prey))
    }

    /// Whether `hunter` wins by passing until it can take a trick with its highest single or pair.
    ///
    /// Proof. That single is the hunter's last card or cannot be beaten. Call a lower single a
    /// *bait*. If the highest pair cannot be beaten either, a lower pair may count as one too. Any
    /// partner of the hunter passes when it can, so the hunter gets to take each bait that is played,
    /// unless the second peasant covers one of the first's. A hand's *excess* is the fewest baits
    /// that it plays on its way out, less any covers. If each hand has an excess of two or
    /// more, none goes out before the hunter takes a trick, and each then still holds at least its
    /// excess less one in cards. The hunter leads, and runs out against those cards if it does
    /// against the whole hands cut to that number. If it comes to lead any sooner, it starts with
    /// the single.
    #[inline]
    fn traps(&mut self, hunter: Hand, prey: &[Hand]) -> bool {
        let highest = |size: u64| ranks::highest(ranks::at_least(hunter.to_bits(), size));
        let single = highest(1);
        if hunter.to_bits() == single {
            return self.has_excess(prey, Snare { single, pair: 0 }, 2);
        }
        if prey.iter().any(|hand| hand.to_bits() >= single << 4) {
            return false;
        }
        let threat = Threat::of_side(prey).with_cards(i32::MAX);
        let Some(after_single) = self.cards_needed(hunter, single, &threat) else { return false };
        if self.has_excess(prey, Snare { single, pair: 0 }, after_single + 1) {
            return true;
        }
        let pair = highest(2) & threat.safe[1];
        pair != 0
            && self.cards_needed(hunter, 2 * pair, &threat).is_some_and(|after_pair| {
                self.has_excess(prey, Snare { single, pair }, after_single.max(after_pair) + 1)
            })
    }

    /// How many cards each opponent must hold for `hand` to run out once it has played `taker`.
    #[inline]
    fn cards_needed(&mut self, hand: Hand, taker: u64, threat: &Threat) -> Option<i32> {
        let rest = Hand::from_bits(hand.to_bits() - taker).filter(|_| !threat.bombs)?;
        let outlook = self.outlook(rest, threat);
        outlook.runs_out.then(|| outlook.tally.cards_risked().max(0) + 1)
    }

    /// Whether each hand of the prey has an excess of `least` or more, however it is played.
    fn has_excess(&mut self, prey: &[Hand], snare: Snare, least: i32) -> bool {
        let covers = |seat: usize| prey.get(seat + 1).map_or(0, |&next| snare.covers(next));
        let mut hands = prey.iter().enumerate().map(|(seat, &hand)| (hand, least + covers(seat)));
        // The best plan is at hand, and most often shows a way out.
        hands.clone().all(|(hand, least)| snare.baits(&self.plan(hand)) >= least)
            && hands.all(|(hand, least)| {
                let mut fewest = i32::MAX;
                Plan::visit_all(hand, self.rules, &mut |plan| {
                    fewest = fewest.min(snare.baits(plan))
                });
                fewest >= least
            })
    }
}

/// The ranks of the single and the pair with which a hunter takes a trick, each as a set. That of
/// the pair may be empty.
#[derive(Clone, Copy)]
struct Snare {
    single: u64,
    pair: u64,
}

impl Snare {
    /// At least how many baits a hand plays if its chains are those of `plan`. A trio carries at
    /// most one away as a kicker, and a four at most two. Breaking a group only makes more.
    #[inline]
    fn baits(self, plan: &Plan) -> i32 {
        let [singles, pairs, trios, fours] = ranks::by_count(plan.groups);
        let low = singles & (self.single - 1) | pairs & self.pair.saturating_sub(1);
        let planes = plan.chains().iter().filter(|chain| chain.kind == 2);
        let in_planes: i32 = planes.map(|plane| i32::from(plane.length)).sum();
        ranks::len(low) - ranks::len(trios) - 2 * ranks::len(fours) - in_planes
    }

    /// At most how many baits `hand` can beat with a play that the hunter cannot take.
    #[inline]
    fn covers(self, hand: Hand) -> i32 {
        let (low, counts) = (self.single - 1, hand.to_bits());
        let high = Hand::from_bits(counts & !low).map_or(0, Hand::len) as i32;
        let pairs = ranks::at_least(counts, 2) & self.pair.wrapping_neg();
        high + ranks::len((pairs | ranks::at_least(counts, 4)) & low)
    }
}
