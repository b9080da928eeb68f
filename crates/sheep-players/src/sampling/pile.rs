//! What lies on what. It tells nothing of the kinds, and stays true for the rest of a game.

use std::cmp::Reverse;

use sheep::internal::overlap;
use sheep::{Level, TileId, View, ViewTile};

/// The number of values of [`Spot::class`].
pub(super) const CLASSES: usize = 11;

/// The four quarters of a face, as [`overlap`] lays it out.
const QUARTERS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

/// The tiles of a view, from the top layer down. A tile is named by its position here.
pub(crate) struct Pile {
    pub(super) spots: Vec<Spot>,
}

/// The place where a tile was dealt.
pub(super) struct Spot {
    pub(super) id: TileId,
    /// The tiles that lie directly on this one.
    pub(super) covers: Vec<u16>,
    /// The tiles that can only go after this one, directly or not.
    pub(super) buried: Vec<u16>,
    /// The lowest tile on each quarter of the face. When one of them goes, the kind shows. That is
    /// the exact rule where tiles lie half a tile apart, and near it elsewhere.
    pub(super) shades: Vec<u16>,
    /// Whether a quarter of the face shows whatever lies on it.
    pub(super) juts_out: bool,
    /// The length of the longest chain of tiles under it.
    pub(super) height: u16,
    /// How much lies under it: from 0, for nothing, to 7. From 8 on it is in a side pile.
    pub(super) class: u8,
}

impl Pile {
    /// The tiles of the tray and the holding stacks are in it too, since an undo may put one back.
    pub(crate) fn of(view: &View) -> Pile {
        let mut tiles = [view.board(), view.tray(), &view.stacks().concat()].concat();
        tiles.sort_unstable_by_key(|tile| Reverse(tile.id()));
        let mut spots: Vec<Spot> = (0..tiles.len()).map(|tile| Spot::new(&tiles, tile)).collect();

        let mut buried = vec![[0_u64; Level::MAX_TILES / 64]; tiles.len()];
        for upper in (0..tiles.len()).rev() {
            for lower in upper + 1..tiles.len() {
                let (word, bit) = (lower / 64, 1 << (lower % 64));
                if buried[upper][word] & bit == 0 {
                    if !tiles[upper].place().covers(tiles[lower].place()) {
                        continue;
                    }
                    let through = buried[lower];
                    buried[upper].iter_mut().zip(through).for_each(|(set, more)| *set |= more);
                    spots[lower].covers.push(upper as u16);
                    spots[upper].height = spots[upper].height.max(spots[lower].height + 1);
                }
                buried[upper][word] |= bit;
                spots[upper].buried.push(lower as u16);
            }
            spots[upper].class = class(spots[upper].buried.len(), spots[upper].height.into());
        }
        Pile { spots }
    }

    /// The position of a tile of the view, or of any later view of the same game.
    pub(super) fn find(&self, id: TileId) -> usize {
        self.spots.partition_point(|spot| spot.id > id)
    }
}

impl Spot {
    fn new(tiles: &[ViewTile], tile: usize) -> Spot {
        let (place, mut bare, mut shades) = (tiles[tile].place(), QUARTERS.to_vec(), Vec::new());
        if tiles[tile].is_face_down() {
            bare.clear();
        }
        for upper in (0..tile).rev().filter(|&upper| tiles[upper].place().covers(place)) {
            let (before, hidden) = (bare.len(), overlap(place, tiles[upper].place()));
            bare.retain(|quarter| quarter & hidden == 0);
            shades.extend((bare.len() < before).then_some(upper as u16));
            if bare.is_empty() {
                break;
            }
        }
        let (id, juts_out) = (tiles[tile].id(), !bare.is_empty());
        Spot { id, covers: Vec::new(), buried: Vec::new(), shades, juts_out, height: 0, class: 0 }
    }
}

fn class(buried: usize, height: usize) -> u8 {
    match buried {
        0 => 0,
        2..=3 if buried == height => 8,
        4..=6 if buried == height => 9,
        7.. if buried == height => 10,
        _ => (buried.ilog2() as u8 + 1).min(7),
    }
}
