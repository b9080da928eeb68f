//! Exact inference: every way in which the cards could lie, each with its probability.

use super::bag::{Bag, KINDS, Kind};
use super::layout::{Cell, Layout, MAX_CELLS};
use super::shares::Shares;

/// Rounds of fitting worlds to an estimate. More change little.
const FITTING_ROUNDS: usize = 4;
/// One step of fitting changes a weight by at most this factor, so that no world is ruled out.
const FITTING_STEP: f64 = 8.0;

/// The cards in each cell.
pub(super) type World = [Bag; MAX_CELLS];

/// Worlds with weights that add up to 1.
#[derive(Clone, Debug)]
pub(super) struct Worlds(Vec<(World, f64)>);

impl Worlds {
    pub(super) fn new(weighted: Vec<(World, f64)>) -> Worlds {
        let mut worlds = Worlds(weighted);
        worlds.normalise();
        worlds
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    fn normalise(&mut self) {
        let total: f64 = self.0.iter().map(|(_, weight)| weight).sum();
        self.0.iter_mut().for_each(|(_, weight)| *weight /= total);
    }

    fn keep(&mut self, is_possible: impl Fn(&World) -> bool) {
        self.0.retain(|(world, _)| is_possible(world));
        self.normalise();
    }

    /// Any card of `source` goes to the empty cell `card`. `seen` is its kind, if that is known.
    pub(super) fn pull(&mut self, source: Cell, card: Cell, seen: Option<Kind>) {
        let mut after = Vec::with_capacity(self.len());
        for (world, weight) in &self.0 {
            for kind in seen.map_or(0..KINDS, |kind| kind..kind + 1) {
                if let copies @ 1.. = world[source].count(kind) {
                    let mut world = *world;
                    world[card] = Bag::of(kind);
                    world[source] = world[source].minus(world[card]);
                    after.push((world, weight * copies as f64));
                }
            }
        }
        *self = Worlds::new(after);
    }

    pub(super) fn reveal(&mut self, card: Cell, kind: Kind) {
        self.keep(|world| world[card] == Bag::of(kind));
    }

    /// `card` pairs with nothing in `hand`.
    pub(super) fn rule_out_pair(&mut self, card: Cell, hand: &[Cell]) {
        self.keep(|world| hand.iter().all(|&cell| !world[cell].shares_rank(world[card])));
    }

    pub(super) fn clear(&mut self, cell: Cell) {
        self.0.iter_mut().for_each(|(world, _)| world[cell] = Bag::EMPTY);
    }

    pub(super) fn join(&mut self, first: Cell, others: &[Cell]) {
        for (world, _) in &mut self.0 {
            for &cell in others {
                world[first] = world[first].plus(std::mem::take(&mut world[cell]));
            }
        }
        self.0.sort_by_key(|&(world, _)| world);
        self.0.dedup_by(|(world, weight), (kept, total)| {
            let is_same = world == kept;
            *total += if is_same { *weight } else { 0.0 };
            is_same
        });
    }

    fn shares_of(&self, cell: Cell) -> [f64; KINDS] {
        let mut shares = [0.0; KINDS];
        for (world, weight) in &self.0 {
            world[cell].cards().for_each(|kind| shares[kind] += weight);
        }
        shares
    }

    pub(super) fn shares(&self, layout: &Layout) -> Shares {
        Shares::new((0..layout.span()).map(|cell| self.shares_of(cell)).collect())
    }

    /// The expected number of cards in `cell` that have the rank of the card in `removed`.
    pub(super) fn odd_cards(&self, cell: Cell, removed: Cell) -> f64 {
        let odd = self.0.iter().filter(|(world, _)| world[cell].shares_rank(world[removed]));
        odd.fold(0.0, |sum, (_, weight)| sum + weight)
    }

    /// Reweighs the worlds until their shares are close to `target`: iterative proportional fitting.
    pub(super) fn fit(&mut self, target: &Shares, layout: &Layout) {
        for cell in (0..FITTING_ROUNDS).flat_map(|_| layout.unseen_cells()) {
            let shares = self.shares_of(cell);
            let factors: [f64; KINDS] = std::array::from_fn(|kind| match shares[kind] > 0.0 {
                true => {
                    (target.of(cell)[kind] / shares[kind]).clamp(FITTING_STEP.recip(), FITTING_STEP)
                }
                false => 1.0,
            });
            for (world, weight) in &mut self.0 {
                *weight *= world[cell].cards().map(|kind| factors[kind]).product::<f64>();
            }
            self.normalise();
        }
    }
}
