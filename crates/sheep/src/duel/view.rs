//! What the players of a duel know.

use deck::{Generator, shuffle};

use super::rules::Duel;
use crate::kind::Kind;
use crate::sight::shows;
use crate::tile::TileId;
use crate::view::ViewTile;

/// A [`Duel`] as a player sees it. As in a [`View`](crate::View), a tile's kind is known when a
/// quarter of its face shows, and how many hidden tiles each kind has is no secret.
#[derive(Clone, Debug, PartialEq)]
pub struct DuelView {
    seat: usize,
    /// The duel, with the kinds of the hidden tiles sorted so that their places say nothing.
    masked: Duel,
    hidden: Vec<TileId>,
}

impl DuelView {
    pub(super) fn new(duel: &Duel, seat: usize) -> DuelView {
        let is_hidden = |&tile: &TileId| {
            duel.on_board[tile.index()] && !shows(&duel.board, tile, &duel.on_board)
        };
        let hidden: Vec<TileId> = duel.tiles().filter(is_hidden).collect();
        DuelView { seat, masked: redeal(duel, &hidden, <[Kind]>::sort_unstable), hidden }
    }

    #[doc(hidden)]
    pub fn sample(&self, rng: &mut Generator) -> Duel {
        redeal(&self.masked, &self.hidden, |kinds| shuffle(kinds, rng))
    }

    #[doc(hidden)]
    pub fn tile(&self, tile: TileId) -> ViewTile {
        let is_known = self.hidden.binary_search(&tile).is_err();
        let slot = &self.masked.board.slots()[tile.index()];
        ViewTile::new(tile, slot, is_known.then(|| self.masked.kinds[tile.index()]))
    }

    /// A duel with the same board, kinds and counts. It does not tell where a hidden kind lies.
    pub(crate) fn masked(&self) -> &Duel {
        &self.masked
    }

    /// Whose view it is.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// The tiles on the board, from the lowest layer up.
    pub fn board(&self) -> impl Iterator<Item = ViewTile> {
        let on_board = self.masked.tiles().filter(|tile| self.masked.on_board[tile.index()]);
        on_board.map(|tile| self.tile(tile))
    }

    /// Whether `tile` is on the board with nothing on it.
    pub fn is_free(&self, tile: TileId) -> bool {
        self.masked.is_free(tile)
    }

    /// Each seat's tray, from left to right.
    pub fn trays(&self) -> [Vec<ViewTile>; 2] {
        self.masked.trays.each_ref().map(|tray| tray.iter().map(|&tile| self.tile(tile)).collect())
    }

    /// How many triples each seat has made.
    pub fn triples(&self) -> [usize; 2] {
        self.masked.triples
    }
}

/// `duel`, with the kinds of `tiles` put in another order.
fn redeal(duel: &Duel, tiles: &[TileId], reorder: impl FnOnce(&mut [Kind])) -> Duel {
    let mut kinds: Vec<Kind> = tiles.iter().map(|tile| duel.kinds[tile.index()]).collect();
    reorder(&mut kinds);
    let mut duel = duel.clone();
    for (tile, kind) in tiles.iter().zip(kinds) {
        duel.kinds[tile.index()] = kind;
    }
    duel
}
