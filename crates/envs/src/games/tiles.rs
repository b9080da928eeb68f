//! A sheep board as arrays, and the duel. An array has a row for each tile of the level.

use arena::Game;
use sheep::{Duel, DuelOptions, DuelView, Kind, TileId, ViewTile};

use crate::layout::{Around, UNBOUNDED, Writer};
use crate::turns::Encoded;

/// How many tiles and kinds a level has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub(crate) tiles: usize,
    pub(crate) kinds: usize,
}

impl Size {
    /// Writes where the tiles of the `board` lie, and which are `free` to click.
    pub(crate) fn write_places(
        self,
        board: &[ViewTile],
        free: impl Iterator<Item = TileId>,
        out: &mut Writer,
    ) {
        out.flags("on_board", self.tiles, board.iter().map(|tile| tile.id().index()));
        out.flags("free", self.tiles, free.map(TileId::index));
        let (places, _) = out.part("places", &[self.tiles, 3], UNBOUNDED).as_chunks_mut();
        for tile in board {
            let place = [tile.layer(), tile.x(), tile.y()];
            places[tile.id().index()] = place.map(|at| i8::try_from(at).unwrap_or(i8::MAX));
        }
    }

    /// Writes the kinds that show. `number` gives the column of a kind.
    pub(crate) fn write_kinds<'a>(
        self,
        tiles: impl Iterator<Item = &'a ViewTile>,
        number: impl Fn(Kind) -> usize,
        out: &mut Writer,
    ) {
        let known = tiles.filter_map(|tile| Some((tile.id().index(), number(tile.kind()?))));
        out.tally("kinds", [self.tiles, self.kinds], 1, known);
    }
}

/// The duel's kinds are numbered from 1.
fn number(kind: Kind) -> usize {
    kind.number() as usize - 1
}

impl Encoded for Duel {
    type Size = Size;
    type Key = TileId;

    fn size(options: &DuelOptions) -> Size {
        Size { tiles: options.tiles, kinds: options.kinds }
    }

    fn keys(size: Size) -> Vec<TileId> {
        (0..size.tiles).map(TileId::new).collect()
    }

    fn key(tile: &TileId, _: Around) -> TileId {
        *tile
    }

    fn observe(view: &DuelView, size: Size, out: &mut Writer) {
        let (around, board) =
            (Around { seat: view.seat(), seats: 2 }, Vec::from_iter(view.board()));
        let free = board.iter().map(ViewTile::id).filter(|&tile| view.is_free(tile));
        size.write_places(&board, free, out);
        size.write_kinds(board.iter(), number, out);
        let held = view.trays().into_iter().enumerate().flat_map(|(seat, tray)| {
            tray.into_iter()
                .filter_map(move |tile| Some((around.place(seat), number(tile.kind()?))))
        });
        out.tally("trays", [around.seats, size.kinds], 2, held);
        out.numbers("triples", UNBOUNDED, around.order().map(|seat| view.triples()[seat]));
    }

    fn expose(&self, around: Around, size: Size, out: &mut Writer) {
        let view = self.view(around.seat);
        let tiles = view.board().map(|tile| tile.id().index());
        let kinds = tiles.map(|tile| (tile, number(self.kinds()[tile])));
        out.tally("true_kinds", [size.tiles, size.kinds], 1, kinds);
    }
}
