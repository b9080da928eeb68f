//! The best few splits, by branch and bound.
//!
//! The search first picks a *skeleton*: the large combos without their kickers. A hand has few of
//! those, and counting gives the fewest plays that each can lead to. Only the skeletons that are
//! short enough get their kickers. For `3334567899`, `[333,45678]` leaves one pair that the trio can
//! carry, so it may make two plays, while `[34567]` makes four at best.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;
use std::ops::ControlFlow::Continue;

use arrayvec::ArrayVec;

use super::loose::Pairings;
use super::value::MAX_LARGE;
use crate::moves::{ANY_LENGTH, to_the_end};
use crate::packed::{self, ALL_RANKS};
use crate::{Hand, Kind, Play, Rules, Split, Splitter};

/// The size of `33334444`. No smaller combo has two readings.
const FEWEST_CARDS_READ_TWO_WAYS: usize = 8;

/// How good a split is, in the order that [`Splitter::best`] documents. Less is better. The
/// required combos are left out, as they are the same in every split.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    plays: usize,
    bombs: Reverse<usize>,
    /// How many plays have each rank, with the lowest rank in the highest bits.
    plays_by_rank: u64,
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

pub(super) fn best(splitter: &Splitter, places: usize) -> Vec<Split> {
    let bones = bones(splitter.free, splitter.rules);
    let mut search = Search {
        splitter,
        places,
        shortlist: BinaryHeap::new(),
        plays: 0,
        fewest_plays: usize::MAX,
        chosen: ArrayVec::new(),
    };
    // One pass for each length, shortest first, so that the bound is tight from the start.
    while search.shortlist.len() < places && search.plays <= splitter.free.len() {
        search.extend_skeleton(&bones, splitter.free, 0);
        search.plays = search.fewest_plays.max(search.plays + 1);
    }
    search.shortlist.into_sorted_vec().into_iter().map(|best| best.split).collect()
}

/// What skeletons are made of. A trio, plane or four is there even if it may not be played bare.
fn bones(hand: Hand, rules: Rules) -> Vec<Play> {
    let mut bones = Vec::with_capacity(32);
    let mut visit = to_the_end(|play| bones.push(play));
    let keep = &mut visit;
    for kind in [Kind::Straight, Kind::PairStraight, Kind::Rocket] {
        let Continue(()) = rules.visit_kind(hand, kind, ANY_LENGTH, ALL_RANKS, keep);
    }
    for kind in [Kind::Trio, Kind::Plane, Kind::Bomb] {
        let Continue(()) = Rules::default().visit_kind(hand, kind, ANY_LENGTH, ALL_RANKS, keep);
    }
    if rules.has_shuttles(hand) {
        // These are so rare that they come with their kickers.
        for kind in [Kind::FourSingles, Kind::FourPairs] {
            let Continue(()) = rules.visit_shuttles(hand, kind, keep);
        }
    }
    drop(visit);
    bones
}

/// The most kickers that a bone can take.
#[inline]
fn room(bone: Play) -> usize {
    match bone.kind() {
        Kind::Trio | Kind::Plane => bone.length(),
        Kind::Bomb => 2,
        _ => 0,
    }
}

struct Search<'a> {
    splitter: &'a Splitter,
    places: usize,
    /// The best splits so far, with the worst of them on top.
    shortlist: BinaryHeap<Ranked>,
    /// The length of the splits that this pass looks for.
    plays: usize,
    /// The lowest bound of any skeleton.
    fewest_plays: usize,
    chosen: ArrayVec<Play, MAX_LARGE>,
}

impl Search<'_> {
    /// No split has fewer plays than this, if it has the chosen combos and no other large one, and
    /// they take `room` more kickers from `left`. A kicker saves at most one play.
    #[inline]
    fn bound(&self, left: Hand, room: usize) -> usize {
        self.chosen.len() + packed::total(left.0 - packed::halve(left.0)).saturating_sub(room)
    }

    /// Tries the chosen skeleton, and each that adds some of `bones` to it.
    fn extend_skeleton(&mut self, bones: &[Play], left: Hand, kickers: usize) {
        let bound = self.bound(left, kickers);
        self.fewest_plays = self.fewest_plays.min(bound);
        if bound <= self.plays {
            self.attach(0, left, kickers);
        }
        for (index, &bone) in bones.iter().enumerate() {
            if let Some(left) = left.checked_sub(bone.cards) {
                self.chosen.push(bone);
                self.extend_skeleton(&bones[index..], left, kickers + room(bone));
                self.chosen.pop();
            }
        }
    }

    /// Gives each choice of kickers to the bones from `index` on, which have room for `kickers`.
    fn attach(&mut self, index: usize, left: Hand, kickers: usize) {
        let rules = self.splitter.rules;
        let Some(&bone) = self.chosen.get(index) else {
            return Pairings::new(left, rules).for_each(|pairs| self.offer(left, pairs));
        };
        let kickers = kickers - room(bone);
        let go_on = &mut to_the_end(|play: Play| {
            let left = Hand(left.0 + bone.cards.0 - play.cards.0);
            if self.bound(left, kickers) <= self.plays {
                self.chosen[index] = play;
                self.attach(index + 1, left, kickers);
                self.chosen[index] = bone;
            }
        });
        for &kind in bone.kind().with_kickers().iter().filter(|&&kind| rules.allows(kind)) {
            let Continue(()) = rules.visit_with_kickers(bone.with_kind(kind), left, go_on);
        }
        if rules.allows(bone.kind()) {
            let Continue(()) = go_on(bone);
        }
    }

    /// Puts on the shortlist, if it is good enough, the split of the chosen plays and of `loose`
    /// cards with these `pairs`.
    #[inline]
    fn offer(&mut self, loose: Hand, pairs: u64) {
        let (plays, mut by_rank) = (self.plays, loose.0 - pairs);
        if self.chosen.len() + packed::total(by_rank) != plays {
            return;
        }
        let mut bombs = 0;
        for play in &self.chosen {
            by_rank += Hand::from(play.rank()).0;
            bombs += usize::from(play.kind().is_bomb_or_rocket());
        }
        let cost = Cost { plays, bombs: Reverse(bombs), plays_by_rank: packed::reverse(by_rank) };
        let is_full = self.shortlist.len() == self.places;
        if is_full && self.shortlist.peek().is_some_and(|worst| worst.cost < cost) {
            return;
        }
        // A split is reached once for each way to read its combos. Only the usual readings count.
        let is_usual = |play: &Play| {
            play.cards.len() < FEWEST_CARDS_READ_TWO_WAYS
                || !play.kind().has_kickers()
                || self.splitter.rules.reading(play.cards) == Ok(*play)
        };
        if !self.chosen.iter().all(is_usual) {
            return;
        }
        let mut split = self.splitter.required.clone();
        self.chosen.iter().for_each(|play| split.large.push(play.cards));
        split.loose.0 += loose.0;
        split.pairs += pairs;
        let ranked = Ranked { cost, split };
        if !is_full {
            self.shortlist.push(ranked);
        } else if let Some(mut worst) = self.shortlist.peek_mut()
            && ranked < *worst
        {
            *worst = ranked;
        }
    }
}
