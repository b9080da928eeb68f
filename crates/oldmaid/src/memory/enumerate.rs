//! Listing every way to share the remaining cards among the cells.

use super::bag::{Bag, GHOST, KINDS, Kind};
use super::layout::{Cell, Layout, MAX_CELLS};
use super::worlds::{World, Worlds};

/// The search gives up after this many steps for each world that it may list.
const STEPS_A_WORLD: usize = 40;

/// Every world in which no hand holds a pair, or `None` if there are more than `limit`.
///
/// A world weighs the product of `weights[cell][kind]` over its cards, times the number of orders
/// of its cells. A weight of 0 rules a card out. For the viewer's cells, the weights are the cards.
pub(super) fn enumerate(layout: &Layout, weights: &[[f64; KINDS]], limit: usize) -> Option<Worlds> {
    let cells: Vec<Cell> = layout.unseen_cells().collect();
    let mut search = Search {
        layout,
        weights,
        cells: &cells,
        space: vec![[0; KINDS + 1]; layout.span()],
        unfilled: (0..layout.span()).map(|cell| layout.size(cell)).collect(),
        world: [Bag::EMPTY; MAX_CELLS],
        unseen: layout.left,
        found: Vec::new(),
        limit,
        steps_left: limit.saturating_mul(STEPS_A_WORLD),
    };
    for cell in layout.cells_of(layout.viewer) {
        for (kind, copies) in weights[cell].iter().enumerate() {
            for _ in 0..copies.round() as usize {
                search.world[cell] = search.world[cell].plus(Bag::of(kind));
                search.unseen[kind] = search.unseen[kind].checked_sub(1)?;
            }
        }
    }
    for &cell in &cells {
        for kind in (0..KINDS).rev() {
            let may_hold = weights[cell][kind] > 0.0 && search.unseen[kind] > 0;
            let room = if may_hold { layout.room(cell, kind) } else { 0 };
            search.space[cell][kind] = search.space[cell][kind + 1] + room;
        }
    }
    search.next_kind(0, 1.0)?;
    (!search.found.is_empty()).then(|| Worlds::new(search.found))
}

struct Search<'a> {
    layout: &'a Layout,
    weights: &'a [[f64; KINDS]],
    cells: &'a [Cell],
    /// How many cards of a kind and of those after it each cell could take.
    space: Vec<[usize; KINDS + 1]>,
    unfilled: Vec<usize>,
    world: World,
    unseen: [usize; KINDS],
    found: Vec<(World, f64)>,
    limit: usize,
    steps_left: usize,
}

impl Search<'_> {
    fn next_kind(&mut self, kind: Kind, weight: f64) -> Option<()> {
        if self.cells.iter().any(|&cell| self.unfilled[cell] > self.space[cell][kind]) {
            Some(())
        } else if kind < KINDS {
            self.share_out(kind, self.unseen[kind], 0, 0, weight)
        } else {
            self.found.push((self.world, weight));
            (self.found.len() <= self.limit).then_some(())
        }
    }

    /// Gives `copies` cards to the cells from index `first` on. `holders` has a bit for each owner
    /// that has the kind already.
    fn share_out(
        &mut self,
        kind: Kind,
        copies: usize,
        first: usize,
        holders: u16,
        weight: f64,
    ) -> Option<()> {
        if copies == 0 {
            return self.next_kind(kind + 1, weight);
        }
        self.steps_left = self.steps_left.checked_sub(1)?;
        for (index, &cell) in self.cells.iter().enumerate().skip(first) {
            let owner = 1 << self.layout.owner(cell);
            let would_pair = kind != GHOST && holders & owner != 0;
            if would_pair || self.unfilled[cell] == 0 || self.weights[cell][kind] <= 0.0 {
                continue;
            }
            let before = self.world[cell];
            self.world[cell] = before.plus(Bag::of(kind));
            self.unfilled[cell] -= 1;
            // Ghosts are alike, so a cell with several has fewer orders.
            let factor = self.weights[cell][kind] / self.world[cell].count(kind) as f64;
            self.share_out(kind, copies - 1, index, holders | owner, weight * factor)?;
            self.unfilled[cell] += 1;
            self.world[cell] = before;
        }
        Some(())
    }
}
