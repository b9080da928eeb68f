//! The depth-first search over multisets of large combos.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use super::loose::Pairings;
use super::value::MAX_LARGE;
use crate::{Hand, Rules, Split, Splitter, packed};

/// The stretch of [`Walk::candidates`] that a node has yet to try.
#[derive(Clone, Copy, Debug)]
struct Untried {
    start: usize,
    end: usize,
}

/// A walk that stops once at each multiset of large combos that a hand holds.
///
/// A node's children each add one of its candidates. Combos are added in list order, so no
/// multiset is visited twice. Candidates that no longer fit in the cards left are dropped.
///
/// Candidates are in order of their [`top_trio`]. Two combos with the same top trio never fit
/// together, so the candidates of the last such group have no children. Most nodes are these leaves.
#[derive(Clone, Debug)]
pub(super) struct Walk {
    rules: Rules,
    /// The split of the current node, but for its pairs.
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
        candidates.sort_by_key(|&combo| top_trio(combo));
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

    /// The ways to finish this node's split.
    #[inline]
    pub(super) fn pairings(&self) -> Pairings {
        Pairings::new(self.left, self.rules).plus(self.required_pairs)
    }

    /// This node's split, finished with one of its [`Walk::pairings`].
    #[inline]
    pub(super) fn paired(&self, pairs: u64) -> Split {
        Split { pairs, ..self.split }
    }

    /// Whether this node has children left to try.
    fn has_children(&self) -> bool {
        self.untried.start < self.untried.end
    }

    /// Moves to the next node, or returns `None` if there is none.
    #[inline]
    pub(super) fn advance(&mut self) -> Option<()> {
        while !self.has_children() {
            self.back_up()?;
        }
        self.descend();
        Some(())
    }

    /// Visits the splits of this node and all later ones, in the order of [`Walk::advance`].
    pub(super) fn visit<B>(
        mut self,
        mut visit: impl FnMut(&Split) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        loop {
            self.pairings().visit(|pairs| {
                self.split.pairs = pairs;
                visit(&self.split)
            })?;
            while self.only_leaves_are_untried() {
                self.visit_leaves(&mut visit)?;
                if self.back_up().is_none() {
                    return ControlFlow::Continue(());
                }
            }
            self.descend();
        }
    }

    #[inline]
    fn only_leaves_are_untried(&self) -> bool {
        match self.candidates[self.untried.start..self.untried.end] {
            [] => true,
            [only] => trios(only) != 0,
            [first, .., last] => trios(first) & top_trio(last) != 0,
        }
    }

    /// Visits the splits of the untried children without moving to them.
    #[inline(always)]
    fn visit_leaves<B>(
        &mut self,
        visit: &mut impl FnMut(&Split) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Walk { rules, left, required_pairs, ref mut split, .. } = *self;
        let leaves = &self.candidates[self.untried.start..self.untried.end];
        let Some(&first) = leaves.first() else { return ControlFlow::Continue(()) };
        let (loose, slot) = (split.loose, split.large.len);
        split.large.push(first);
        for &combo in leaves {
            split.large.combos[slot] = combo;
            split.loose = Hand(loose.0 - combo.0);
            Pairings::new(Hand(left.0 - combo.0), rules).plus(required_pairs).visit(|pairs| {
                split.pairs = pairs;
                visit(split)
            })?;
        }
        split.large.pop();
        split.loose = loose;
        ControlFlow::Continue(())
    }

    /// Moves to the parent, or returns `None` at the root.
    #[inline(always)]
    fn back_up(&mut self) -> Option<()> {
        self.untried = self.ancestors.pop()?;
        let combo = self.split.large.pop()?;
        self.left.0 += combo.0;
        self.split.loose.0 += combo.0;
        Some(())
    }

    /// Moves to the first untried child. There must be one.
    #[inline(always)]
    fn descend(&mut self) {
        let Untried { start, end } = self.untried;
        let is_leaf = self.only_leaves_are_untried();
        let combo = self.candidates[start];
        let left = Hand(self.left.0 - combo.0);
        self.ancestors.push(Untried { start: start + 1, end });
        self.split.large.push(combo);
        self.split.loose.0 -= combo.0;
        self.left = left;

        self.untried = Untried { start: end, end };
        if is_leaf {
            return;
        }

        let (inherited, spare) = self.candidates.split_at_mut(end);
        self.untried.end += copy_fitting(&inherited[start..], left, spare);
    }
}

/// The set of ranks of which `combo` has three or more.
#[inline]
fn trios(combo: Hand) -> u64 {
    packed::at_least(combo.0, 3)
}

/// The unit of the highest of the [`trios`], or 0.
#[inline]
fn top_trio(combo: Hand) -> u64 {
    trios(combo).checked_ilog2().map_or(0, |bit| 1 << bit)
}

/// Copies the combos that `cards` hold to the start of `kept`, and counts them.
#[inline(always)]
fn copy_fitting(combos: &[Hand], cards: Hand, kept: &mut [Hand]) -> usize {
    let mut count = 0;
    for &combo in combos {
        // Always writing, and only counting those that fit, avoids an unpredictable branch.
        kept[count] = combo;
        count += usize::from(cards.contains(combo));
    }
    count
}
