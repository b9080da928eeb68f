//! Which face-down cards can be told apart.

use arrayvec::ArrayVec;

use super::bag::{GHOST, KINDS, Kind};
use crate::options::{MAX_HAND, MAX_PLAYERS};

/// A group of cards in one hand, of which any order is as likely as any other: what is left of the
/// deal or of the last mixing, or one card that has come in since.
pub(super) type Cell = usize;
/// More than there are cards.
pub(super) const MAX_CELLS: usize = 60;
/// The owner of the card that the hidden variant removes.
pub(super) const NOBODY: usize = MAX_PLAYERS;
pub(super) const OWNERS: usize = MAX_PLAYERS + 1;

/// What everyone knows: the cell at each position, and how many cards of each kind are left.
#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    /// The seat that infers, which knows what is in its own cells.
    pub(super) viewer: usize,
    pub(super) hands: ArrayVec<ArrayVec<Cell, MAX_HAND>, MAX_PLAYERS>,
    /// The cards of each kind that have not been discarded.
    pub(super) left: [usize; KINDS],
    /// The owner and the size of each cell. An empty cell is free to be used again.
    cells: ArrayVec<(usize, usize), MAX_CELLS>,
}

impl Layout {
    pub(super) fn new(viewer: usize) -> Layout {
        Layout { viewer, ..Layout::default() }
    }

    pub(super) fn add_cell(&mut self, owner: usize, size: usize) -> Option<Cell> {
        let cell = self.cells.iter().position(|&(_, size)| size == 0).or_else(|| {
            self.cells.try_push((owner, 0)).ok()?;
            Some(self.cells.len() - 1)
        })?;
        self.cells[cell] = (owner, size);
        Some(cell)
    }

    /// One more than the highest cell.
    pub(super) fn span(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.span()).filter(|&cell| self.size(cell) > 0)
    }

    /// The cells that are not the viewer's.
    pub(super) fn unseen_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.owner(cell) != self.viewer)
    }

    pub(super) fn cells_of(&self, owner: usize) -> ArrayVec<Cell, MAX_CELLS> {
        self.cells().filter(|&cell| self.owner(cell) == owner).collect()
    }

    /// The cell of the card that the hidden variant removed.
    pub(super) fn removed(&self) -> Option<Cell> {
        self.cells().find(|&cell| self.owner(cell) == NOBODY)
    }

    pub(super) fn owner(&self, cell: Cell) -> usize {
        self.cells[cell].0
    }

    pub(super) fn size(&self, cell: Cell) -> usize {
        self.cells[cell].1
    }

    /// The most cards of `kind` that `cell` can hold.
    pub(super) fn room(&self, cell: Cell, kind: Kind) -> usize {
        self.size(cell).min(if kind == GHOST { self.left[GHOST] } else { 1 })
    }

    /// Takes the card at a position into a cell of its own, which the seat still owns. Returns the
    /// cell that it was in, and the new one.
    pub(super) fn pull(&mut self, seat: usize, position: usize) -> Option<(Cell, Cell)> {
        let source = self.hands.get_mut(seat)?.pop_at(position)?;
        let card = self.add_cell(seat, 1)?;
        self.cells[source].1 -= 1;
        Some((source, card))
    }

    /// Puts a card that was pulled into a hand.
    pub(super) fn insert(&mut self, card: Cell, seat: usize, position: usize) -> Option<()> {
        let hand = self.hands.get_mut(seat).filter(|hand| position <= hand.len())?;
        hand.try_insert(position, card).ok()?;
        self.cells[card].0 = seat;
        Some(())
    }

    /// Takes a card that was pulled out of the game.
    pub(super) fn discard(&mut self, card: Cell, kind: Kind) -> Option<()> {
        self.cells[card].1 = 0;
        self.left[kind] = self.left[kind].checked_sub(1)?;
        Some(())
    }

    /// Joins `others` to `first`, which makes it the whole of its owner's hand.
    pub(super) fn join(&mut self, first: Cell, others: &[Cell]) {
        for &cell in others {
            self.cells[first].1 += std::mem::take(&mut self.cells[cell].1);
        }
        let owner = self.owner(first);
        self.hands[owner].fill(first);
    }
}
