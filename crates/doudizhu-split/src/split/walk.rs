//! The depth-first search over multisets of large combos.

use arrayvec::ArrayVec;

use super::loose::Pairings;
use super::value::MAX_LARGE;
use crate::{Hand, Rules, Split, Splitter};

/// The stretch of [`Walk::candidates`] that a node has yet to try.
#[derive(Clone, Copy, Debug)]
struct Untried {
    start: usize,
    end: usize,
}

/// A walk that stops once at each multiset of large combos that a hand holds.
///
/// A node's children each add one of its candidates. A child's candidates are that one and the
/// later ones, so no multiset is met twice, less those that no longer fit in the cards left.
#[derive(Clone, Debug)]
pub(super) struct Walk {
    rules: Rules,
    /// The split of the current node, but for its pairs, which are set by [`Walk::paired`].
    split: Split,
    /// The cards that no large or required combo has taken.
    left: Hand,
    required_pairs: u64,
    /// The candidates of each node from the root to the current one, end to end.
    candidates: Vec<Hand>,
    /// The current node's candidates.
    untried: Untried,
    ancestors: ArrayVec<Untried, MAX_LARGE>,
}

impl Walk {
    /// A walk that stands at the root, where no large combo is chosen.
    pub(super) fn new(splitter: &Splitter) -> Walk {
        let mut candidates = splitter.large_combos();
        let untried = Untried { start: 0, end: candidates.len() };
        candidates.resize(untried.end * (MAX_LARGE + 1), Hand::EMPTY);
        let mut split = splitter.required.clone();
        split.loose.0 += splitter.free.0;
        Walk {
            rules: splitter.rules,
            required_pairs: split.pairs,
            split,
            left: splitter.free,
            candidates,
            untried,
            ancestors: ArrayVec::new(),
        }
    }

    /// The cards from which this node's descendants take their combos.
    pub(super) fn left(&self) -> Hand {
        self.left
    }

    /// How many large combos have been chosen on the way here.
    pub(super) fn depth(&self) -> usize {
        self.ancestors.len()
    }

    /// The ways to finish this node's split.
    #[inline]
    pub(super) fn pairings(&self) -> Pairings {
        Pairings::new(self.left, self.rules)
    }

    /// This node's split, finished with one of its [`Walk::pairings`].
    #[inline]
    pub(super) fn paired(&mut self, pairs: u64) -> &Split {
        self.split.pairs = self.required_pairs + pairs;
        &self.split
    }

    /// Leaves out this node's descendants.
    pub(super) fn prune(&mut self) {
        self.untried.start = self.untried.end;
    }

    /// Moves to the next node, or returns `None` if there is none.
    #[inline(always)]
    pub(super) fn advance(&mut self) -> Option<()> {
        while self.untried.start == self.untried.end {
            self.untried = self.ancestors.pop()?;
            let combo = self.split.large.pop()?;
            self.left.0 += combo.0;
            self.split.loose.0 += combo.0;
        }
        let Untried { start, end } = self.untried;
        let combo = self.candidates[start];
        self.ancestors.push(Untried { start: start + 1, end });
        self.split.large.push(combo);
        self.left.0 -= combo.0;
        self.split.loose.0 -= combo.0;

        let (inherited, spare) = self.candidates.split_at_mut(end);
        let mut kept = 0;
        for &candidate in &inherited[start..] {
            // Always writing, and only counting those that fit, avoids a branch that is a toss-up.
            spare[kept] = candidate;
            kept += usize::from(self.left.contains(candidate));
        }
        self.untried = Untried { start: end, end: end + kept };
        Some(())
    }
}
