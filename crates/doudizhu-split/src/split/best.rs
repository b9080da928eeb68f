//! The best few splits, by branch and bound.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

use super::tally::Counter;
use super::walk::Walk;
use crate::{Rank, Rules, Split, Splitter};

/// How good a split is, in the order that [`Splitter::best`] documents. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    plays: usize,
    bombs: Reverse<u8>,
    /// How many plays have each rank, the lowest rank first.
    plays_by_rank: [u8; Rank::ALL.len()],
}

impl Cost {
    fn of(split: &Split, rules: Rules) -> Cost {
        let mut plays_by_rank =
            Rank::ALL.map(|rank| split.singles().count(rank) + split.pairs().count(rank) / 2);
        let mut bombs = 0;
        for play in split.large_combos().iter().flat_map(|&combo| rules.reading(combo)) {
            plays_by_rank[play.rank().index()] += 1;
            bombs += u8::from(play.kind().is_bomb_or_rocket());
        }
        Cost { plays: split.len(), bombs: Reverse(bombs), plays_by_rank }
    }
}

#[derive(PartialEq, Eq)]
struct Ranked {
    cost: Cost,
    split: Split,
}

impl Ord for Ranked {
    fn cmp(&self, other: &Ranked) -> Ordering {
        let by_combos = || self.split.sorted_combos().cmp(other.split.sorted_combos());
        self.cost.cmp(&other.cost).then_with(by_combos)
    }
}

impl PartialOrd for Ranked {
    fn partial_cmp(&self, other: &Ranked) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The best splits so far, with the worst of them on top.
struct Shortlist {
    places: usize,
    rules: Rules,
    heap: BinaryHeap<Ranked>,
}

impl Shortlist {
    /// Whether a split of so many plays might get a place.
    fn might_take(&self, plays: usize) -> bool {
        self.heap.len() < self.places
            || self.heap.peek().is_some_and(|worst| plays <= worst.cost.plays)
    }

    fn offer(&mut self, split: &Split) {
        if !self.might_take(split.len()) {
            return;
        }
        let ranked = Ranked { cost: Cost::of(split, self.rules), split: split.clone() };
        if self.heap.len() < self.places {
            self.heap.push(ranked);
        } else if let Some(mut worst) = self.heap.peek_mut()
            && ranked < *worst
        {
            *worst = ranked;
        }
    }
}

pub(super) fn best(splitter: &Splitter, places: usize) -> Vec<Split> {
    let mut shortlist = Shortlist { places, rules: splitter.rules, heap: BinaryHeap::new() };
    let (mut walk, mut counter) = (Walk::new(splitter), Counter::new(splitter));
    loop {
        let so_far = splitter.required.len() + walk.depth();
        let fewest = counter.tally(walk.left()).after(so_far).fewest_plays();
        if fewest.is_some_and(|plays| shortlist.might_take(plays)) {
            walk.pairings().for_each(|pairs| shortlist.offer(walk.paired(pairs)));
        } else {
            walk.prune();
        }
        if walk.advance().is_none() {
            return shortlist.heap.into_sorted_vec().into_iter().map(|best| best.split).collect();
        }
    }
}
