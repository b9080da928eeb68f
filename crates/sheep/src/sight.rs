//! Which tiles a player has seen.

use crate::board::Board;
use crate::game::Game;
use crate::level::Level;
use crate::prop::Prop;
use crate::step::Step;
use crate::tile::{Place, Tile, TileId};

/// A part of a tile's face: a bit for each unit square, a byte for each row.
type Area = u64;

/// For each tile, whether it shows in `game`, or showed before an undo and has not been shuffled.
pub(crate) fn known_tiles(game: &Game, played: &[Step]) -> Vec<bool> {
    let level = game.level();
    let mut known = remembered(level, played);
    let mut on_board = vec![false; known.len()];
    game.board().for_each(|tile| on_board[tile.index()] = true);
    for tile in level.tile_ids() {
        known[tile.index()] |= !on_board[tile.index()] || shows(level.board(), tile, &on_board);
    }
    known
}

/// Only an undo covers a tile again, so only then is there anything to remember.
fn remembered(level: &Level, played: &[Step]) -> Vec<bool> {
    let mut seen = vec![false; level.tiles().len()];
    let mut on_board = vec![true; seen.len()];
    // Each click, and whether its tile was on the board, and not in a holding stack.
    let mut clicks = Vec::new();
    for &step in played {
        match step {
            Step::Click(tile) => {
                clicks.extend(on_board.get_mut(tile.index()).map(|on| (tile, std::mem::take(on))));
            }
            Step::Use(Prop::Undo) => {
                let Some((tile, true)) = clicks.pop() else { continue };
                for &lower in level.below(tile) {
                    seen[lower.index()] |= shows(level.board(), lower, &on_board);
                }
                on_board[tile.index()] = true;
            }
            Step::Use(Prop::Shuffle) => seen.fill(false),
            Step::Use(_) => {}
        }
    }
    seen
}

/// Whether a quarter or more of the tile's face is under no tile of the board. A face-down tile
/// shows only when all of it is.
pub(crate) fn shows(board: &Board, tile: TileId, on_board: &[bool]) -> bool {
    let place = |tile: TileId| board.slots()[tile.index()].place;
    let (is_face_down, mut hidden) = (board.slots()[tile.index()].is_face_down, 0);
    board.above(tile).iter().filter(|cover| on_board[cover.index()]).all(|&cover| {
        hidden |= overlap(place(tile), place(cover));
        !is_face_down && 4 * hidden.count_zeros() >= Area::BITS
    })
}

/// The part of the face at `lower` that a tile at `upper` hides. The two must overlap.
#[doc(hidden)]
#[inline]
pub fn overlap(lower: Place, upper: Place) -> Area {
    const _: () = assert!(Tile::SIZE * Tile::SIZE == Area::BITS);
    const FIRST_COLUMN: Area = 0x0101_0101_0101_0101;
    let row = u8::MAX << upper.x.saturating_sub(lower.x) >> lower.x.saturating_sub(upper.x);
    let (down, up) = (upper.y.saturating_sub(lower.y), lower.y.saturating_sub(upper.y));
    (Area::from(row) * FIRST_COLUMN) << (Tile::SIZE * down) >> (Tile::SIZE * up)
}
