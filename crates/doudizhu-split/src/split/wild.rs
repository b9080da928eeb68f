//! Counting and ranking the splits of a hand with wilds.
//!
//! Such a hand has thousands of combos and millions of splits, but only some tens of thousands of
//! *parts*, which are its sub-multisets. So both questions are answered for every part at once, as
//! in counting the ways to give change: each combo in turn is added to every part that has room
//! for it. The least cost of each part is then an exact bound in the search for the best splits.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arrayvec::ArrayVec;

use crate::{Hand, Play, Rank, Split, Splitter, Tally, Wild, packed};

/// How good a split is, in the order that [`Splitter::best`] documents. Less is better, and the
/// costs of combos add up. From the highest bits: plays, plays that are no bomb, and plays by rank.
type Cost = u128;

/// The cost of a part that has no split. It stays above every real cost, and never overflows.
const IMPOSSIBLE: Cost = 1 << 100;

struct Combo {
    cards: Hand,
    /// The number of the part that has just these cards.
    number: usize,
    cost: Cost,
}

/// The parts of a hand, numbered in a mixed radix with a digit for each rank.
///
/// The wilds are the lowest digit, and the naturals follow from the highest rank down. A part's
/// *level* is its highest digit that is not zero, which is its lowest natural if it has any.
pub(super) struct Parts {
    hand: Hand,
    /// The rank of each digit, and what one card of it adds to a number.
    digits: Vec<(Rank, usize)>,
    count: usize,
    /// The combos of each level.
    combos: Vec<Vec<Combo>>,
}

impl Parts {
    pub(super) fn new(splitter: &Splitter, wild: Wild) -> Parts {
        let (hand, mut digits, mut count) = (splitter.free, Vec::new(), 1);
        let naturals = Rank::ALL.into_iter().rev().filter(|&rank| rank != wild.rank());
        for rank in [wild.rank()].into_iter().chain(naturals).filter(|&rank| hand.count(rank) > 0) {
            digits.push((rank, count));
            count *= usize::from(hand.count(rank)) + 1;
        }
        let combos = digits.iter().map(|_| Vec::new()).collect();
        let mut parts = Parts { hand, digits, count, combos };

        let mut plays = splitter.rules.with_wild(wild).leads(hand);
        plays.sort_unstable_by_key(|play| (play.cards.0, Reverse(play.strength())));
        plays.dedup_by_key(|play| play.cards);
        for play in plays {
            let number = parts.number(play.cards);
            let level = parts.level(number);
            parts.combos[level].push(Combo { cards: play.cards, number, cost: cost(play) });
        }
        parts
    }

    fn number(&self, cards: Hand) -> usize {
        self.digits.iter().map(|&(rank, step)| usize::from(cards.count(rank)) * step).sum()
    }

    fn level(&self, number: usize) -> usize {
        self.digits.partition_point(|&(_, step)| step <= number) - 1
    }

    /// A value for each part. That of the empty part is `empty`, and the others start as `none`.
    /// `add` gets a part's value so far, a combo of it, and the value of the part without that combo.
    fn fill<T: Copy>(&self, empty: T, none: T, add: impl Fn(T, &Combo, T) -> T) -> Vec<T> {
        let (mut values, mut rests) = (vec![none; self.count], Vec::new());
        values[0] = empty;
        for (level, combos) in self.combos.iter().enumerate() {
            for combo in combos {
                // The parts up to this level that leave room for the combo, in ascending order.
                let room = self.hand - combo.cards;
                rests.clear();
                rests.push(0);
                for &(rank, step) in &self.digits[..=level] {
                    let lower = rests.len();
                    for index in 0..lower * usize::from(room.count(rank)) {
                        rests.push(rests[index] + step);
                    }
                }
                for &rest in &rests {
                    let part = rest + combo.number;
                    values[part] = add(values[part], combo, values[rest]);
                }
            }
        }
        values
    }

    pub(super) fn tally(&self) -> Tally {
        let add = |tally: Tally, _: &Combo, rest: Tally| tally.or(rest.after(1));
        self.fill(Tally::EMPTY_HAND, Tally::NONE, add)[self.count - 1]
    }

    pub(super) fn best(&self, required: &Split, places: usize) -> Vec<Split> {
        let least = self.fill(0, IMPOSSIBLE, |least, combo, rest| least.min(rest + combo.cost));
        let (shortlist, chosen) = (BinaryHeap::new(), required.combos().collect());
        let mut search = Search { parts: self, least, places, shortlist, chosen };
        search.extend(self.hand, self.count - 1, 0, 0);
        let as_split = |(_, combos): (Cost, Combos)| {
            let mut split = Split::EMPTY;
            combos.into_iter().for_each(|combo| split.push(combo));
            split
        };
        search.shortlist.into_sorted_vec().into_iter().map(as_split).collect()
    }
}

fn cost(play: Play) -> Cost {
    let is_ordinary = Cost::from(play.bomb().is_none());
    1 << 72 | is_ordinary << 64 | Cost::from(packed::reverse(Hand::from(play.rank()).0))
}

type Combos = ArrayVec<Hand, { Hand::MAX_IN_PLAY }>;

struct Search<'a> {
    parts: &'a Parts,
    /// The least cost of each part.
    least: Vec<Cost>,
    places: usize,
    /// The best splits so far, as sorted combos, with the worst of them on top.
    shortlist: BinaryHeap<(Cost, Combos)>,
    chosen: Combos,
}

impl Search<'_> {
    /// The highest cost that can still get on the shortlist.
    fn limit(&self) -> Cost {
        let worst = self.shortlist.peek().filter(|_| self.shortlist.len() == self.places);
        worst.map_or(IMPOSSIBLE - 1, |&(cost, _)| cost)
    }

    /// Splits the part `left`, which has this `number`. It takes a combo of its level, from the
    /// `first` on, so that each multiset is met once.
    fn extend(&mut self, left: Hand, number: usize, first: usize, cost: Cost) {
        if left.is_empty() {
            let mut combos = self.chosen.clone();
            combos.sort_unstable();
            self.shortlist.push((cost, combos));
            if self.shortlist.len() > self.places {
                self.shortlist.pop();
            }
            return;
        }
        let level = self.parts.level(number);
        let (combos, limit) = (&self.parts.combos[level], self.limit());
        let bound = |combo: &Combo| cost + combo.cost + self.least[number - combo.number];
        let fitting = (first..combos.len()).filter(|&index| left.contains(combos[index].cards));
        let bounded = fitting.map(|index| (bound(&combos[index]), index));
        let mut children = Vec::from_iter(bounded.filter(|&(bound, _)| bound <= limit));
        children.sort_unstable();
        for (bound, index) in children {
            if bound > self.limit() {
                break;
            }
            let combo = &combos[index];
            let rest = number - combo.number;
            let is_same_level = rest >= self.parts.digits[level].1;
            self.chosen.push(combo.cards);
            self.extend(
                left - combo.cards,
                rest,
                if is_same_level { index } else { 0 },
                cost + combo.cost,
            );
            self.chosen.pop();
        }
    }
}
