//! Estimated inference, for tables with too many worlds to list.
//!
//! It keeps only the expected number of cards of each kind in each cell. Evidence changes some of
//! them by Bayes' rule, and the rest are then rescaled until every cell is full and every card is
//! somewhere. The rescaling works on odds, since a hand holds a rank at most once.

use super::bag::{GHOST, KINDS, Kind};
use super::layout::{Cell, Layout, OWNERS};
use crate::options::RANKS;

const MAX_ROUNDS: usize = 40;
/// Rescaling stops once no total is further off than this.
const TOLERANCE: f64 = 2e-3;
/// A share above this counts as certain. Rescaling stays below 1, where it could not come back.
const CERTAIN: f64 = 0.999;
const ALMOST_ONE: f64 = 1.0 - 1e-9;

/// For each cell, the expected number of cards of each kind.
#[derive(Clone, Debug, Default)]
pub(super) struct Shares(Vec<[f64; KINDS]>);

impl Shares {
    pub(super) fn new(by_cell: Vec<[f64; KINDS]>) -> Shares {
        Shares(by_cell)
    }

    /// The shares when each card of a kind is in a cell with odds in proportion to `weights`.
    /// For the viewer's cells, the weights are the cards.
    pub(super) fn from_weights(weights: &[[f64; KINDS]], layout: &Layout) -> Shares {
        let share = |cell: Cell, kind: Kind| {
            let weight = if layout.left[kind] > 0 { weights[cell][kind] } else { 0.0 };
            match layout.owner(cell) == layout.viewer {
                true => weight,
                false => layout.room(cell, kind) as f64 * weight / (1.0 + weight),
            }
        };
        let by_cell = (0..layout.span()).map(|cell| std::array::from_fn(|kind| share(cell, kind)));
        let mut shares = Shares(by_cell.collect());
        shares.balance(layout);
        shares
    }

    pub(super) fn by_cell(&self) -> &[[f64; KINDS]] {
        &self.0
    }

    pub(super) fn of(&self, cell: Cell) -> &[f64; KINDS] {
        &self.0[cell]
    }

    /// Any card of `source` goes to the empty cell `card`, as `layout` shows already.
    pub(super) fn pull(&mut self, source: Cell, card: Cell, layout: &Layout) {
        self.0.resize(layout.span(), [0.0; KINDS]);
        let stays = layout.size(source) as f64;
        self.0[card] = self.0[source].map(|share| share / (stays + 1.0));
        self.0[source] = self.0[card].map(|share| share * stays);
    }

    /// `card`, which was just pulled from `source`, is of `kind`.
    pub(super) fn reveal(&mut self, source: Cell, card: Cell, kind: Kind, layout: &Layout) {
        // Whatever else the card might have been is still in the source.
        self.join(source, &[card]);
        if layout.size(source) == 0 {
            self.clear(source);
        } else if kind == GHOST {
            let ghosts = self.0[source][GHOST];
            self.0[source][GHOST] = match layout.owner(source) == layout.viewer {
                true => ghosts.round() - 1.0,
                false => ghosts * (1.0 - 1.0 / layout.left[GHOST].max(1) as f64),
            };
        }
        if kind != GHOST {
            layout.cells_of(layout.owner(card)).iter().for_each(|&cell| self.0[cell][kind] = 0.0);
        }
        self.0[card][kind] = 1.0;
    }

    /// `card`, which its holder still owns, pairs with nothing in the hand of `seat`.
    pub(super) fn rule_out_pair(&mut self, card: Cell, seat: usize, layout: &Layout) {
        let held: [_; RANKS] = std::array::from_fn(|rank| self.by_owner(rank, layout));
        let clashes: [f64; RANKS] = std::array::from_fn(|rank| {
            self.0[card][rank] * held_too(&held[rank], layout.owner(card), seat).min(ALMOST_ONE)
        });
        let no_clash = (1.0 - clashes.iter().sum::<f64>()).max(1.0 - ALMOST_ONE);
        let hand = layout.cells_of(seat);
        for (rank, clash) in clashes.into_iter().enumerate().filter(|&(_, clash)| clash > 0.0) {
            self.0[card][rank] -= clash;
            let before = held[rank][seat];
            let factor = 1.0 - clash * (1.0 - before) / (before * no_clash);
            hand.iter().for_each(|&cell| self.0[cell][rank] *= factor.max(1.0 - CERTAIN));
        }
        self.0[card] = self.0[card].map(|share| (share / no_clash).min(1.0));
    }

    pub(super) fn clear(&mut self, cell: Cell) {
        self.0[cell] = [0.0; KINDS];
    }

    pub(super) fn join(&mut self, first: Cell, others: &[Cell]) {
        for &cell in others {
            let joining = std::mem::take(&mut self.0[cell]);
            self.0[first].iter_mut().zip(joining).for_each(|(share, more)| *share += more);
        }
    }

    /// The expected number of cards in `cell` that have the rank of the card in `removed`.
    pub(super) fn odd_cards(&self, cell: Cell, removed: Cell, layout: &Layout) -> f64 {
        let owner = layout.owner(cell);
        let odd = |rank: Kind| {
            let held = self.by_owner(rank, layout);
            let in_hand = self.0[removed][rank] * held_too(&held, layout.owner(removed), owner);
            in_hand * (self.0[cell][rank] / held[owner]).min(1.0)
        };
        (0..RANKS).filter(|&rank| self.0[cell][rank] > 0.0).fold(0.0, |sum, rank| sum + odd(rank))
    }

    /// The chance that each owner holds `rank`.
    fn by_owner(&self, rank: Kind, layout: &Layout) -> [f64; OWNERS] {
        self.totals(rank, layout).map(|total| total.min(1.0))
    }

    fn totals(&self, kind: Kind, layout: &Layout) -> [f64; OWNERS] {
        let mut totals = [0.0; OWNERS];
        layout.cells().for_each(|cell| totals[layout.owner(cell)] += self.0[cell][kind]);
        totals
    }

    /// Rescales until every card is somewhere and every cell is full.
    pub(super) fn balance(&mut self, layout: &Layout) {
        for _ in 0..MAX_ROUNDS {
            let mut error: f64 = 0.0;
            for kind in 0..KINDS {
                error = error.max(self.balance_kind(kind, layout));
            }
            for cell in layout.unseen_cells() {
                let rooms = std::array::from_fn(|kind| layout.room(cell, kind) as f64);
                error = error.max(rescale(&mut self.0[cell], &rooms, layout.size(cell)));
            }
            if error < TOLERANCE {
                break;
            }
        }
    }

    fn balance_kind(&mut self, kind: Kind, layout: &Layout) -> f64 {
        let mut before = self.totals(kind, layout);
        let own = std::mem::take(&mut before[layout.viewer]).round() as usize;
        let unseen = layout.left[kind].saturating_sub(own);
        if unseen == 0 {
            layout.unseen_cells().for_each(|cell| self.0[cell][kind] = 0.0);
            return 0.0;
        }
        let mut rooms = [1.0; OWNERS];
        if kind == GHOST {
            // One more than the hand, for a card that has just been drawn from it.
            for (room, hand) in rooms.iter_mut().zip(&layout.hands) {
                *room = (hand.len() + 1).min(unseen) as f64;
            }
        }
        let mut after = before;
        let error = rescale(&mut after, &rooms, unseen);
        for cell in layout.cells().filter(|&cell| before[layout.owner(cell)] > 0.0) {
            let owner = layout.owner(cell);
            self.0[cell][kind] = self.0[cell][kind] / before[owner] * after[owner];
        }
        error
    }
}

/// The chance that `other` holds a rank if `holder` does, from the chance that each owner holds it.
fn held_too(held: &[f64; OWNERS], holder: usize, other: usize) -> f64 {
    if held[other] > CERTAIN {
        return held[other];
    }
    let in_doubt = (0..OWNERS).filter(|&owner| owner != holder && held[owner] <= CERTAIN);
    let elsewhere: f64 = in_doubt.map(|owner| held[owner]).sum();
    let still_elsewhere = (elsewhere + held[holder] - 1.0).max(0.0);
    if elsewhere > 0.0 { held[other] * still_elsewhere / elsewhere } else { 0.0 }
}

/// Multiplies the odds of each share, within its room, by one factor that brings their sum closer
/// to `total`: a step of Newton's method. Returns how far off the sum was.
fn rescale<const N: usize>(shares: &mut [f64; N], rooms: &[f64; N], total: usize) -> f64 {
    let (mut missing, mut slope) = (total as f64, f64::MIN_POSITIVE);
    for (share, &room) in shares.iter_mut().zip(rooms).filter(|(share, _)| **share > 0.0) {
        *share = share.min(room * ALMOST_ONE);
        missing -= *share;
        slope += if room > 0.0 { *share * (1.0 - *share / room) } else { 0.0 };
    }
    if missing.abs() > 1e-6 {
        // Plain arithmetic, unlike `exp`, gives the same result on every machine.
        let step = 1.0 + (missing.abs() / slope).min(4.0);
        let factor = if missing > 0.0 { step } else { step.recip() };
        for (share, room) in shares.iter_mut().zip(rooms).filter(|(share, _)| **share > 0.0) {
            *share *= factor / (1.0 + (factor - 1.0) * *share / room);
        }
    }
    missing.abs()
}
