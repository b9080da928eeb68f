//! The best few splits, by branch and bound.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

use super::tally::Counter;
use super::walk::Walk;
use crate::{Rank, Rules, Split, Splitter, Tally};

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
    fn offer(&mut self, split: Split) {
        let ranked = Ranked { cost: Cost::of(&split, self.rules), split };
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
    let (root, mut counter) = (Walk::new(splitter), Counter::new(splitter));
    let all = counter.tally(splitter.free).after(splitter.required.len());
    let places = places.min(all.splits() as usize);
    let mut shortlist = Shortlist { places, rules: splitter.rules, heap: BinaryHeap::new() };

    // One pass for each length, shortest first, so that the bound is tight from the start.
    let mut plays = all.fewest_plays().unwrap_or(0);
    while shortlist.heap.len() < places {
        offer_splits_of_length(plays, root.clone(), &mut counter, &mut shortlist);
        plays += 1;
    }
    shortlist.heap.into_sorted_vec().into_iter().map(|best| best.split).collect()
}

fn offer_splits_of_length(
    plays: usize,
    mut walk: Walk,
    counter: &mut Counter,
    shortlist: &mut Shortlist,
) {
    loop {
        let so_far = walk.plays_so_far();
        let is_in_reach = |rest: Tally| rest.fewest_plays().is_some_and(|n| so_far + n <= plays);
        if is_in_reach(Tally::of_loose(walk.left(), shortlist.rules)) {
            let splits = walk.pairings().map(|pairs| walk.paired(pairs));
            splits.filter(|split| split.len() == plays).for_each(|split| shortlist.offer(split));
        } else if walk.has_children() && !is_in_reach(counter.tally(walk.left())) {
            walk.prune();
        }
        if walk.advance().is_none() {
            return;
        }
    }
}
