//! A game between two props, kept so that a click costs a few steps and can be taken back.

use std::ops::Range;

use sheep::{Game, Level, TileId};

use crate::simple::{Face, Surface};
use crate::tray::Tray;

/// All the tiles, hidden or not. A click is named by its position in [`Table::clickable`].
pub(crate) struct Table {
    tiles: Vec<Entry>,
    /// The tiles that each one lies on directly, end to end.
    links: Vec<TileId>,
    clickable: Vec<Face>,
    tray: Tray,
}

#[derive(Clone)]
struct Entry {
    kind: u8,
    /// How many tiles lie directly on this one.
    covers: u16,
    links: Range<usize>,
}

/// What it takes to undo a click.
pub(crate) struct Click {
    pub(crate) face: Face,
    position: usize,
    others: usize,
    tray: Tray,
}

impl Table {
    pub(crate) fn of(game: &Game) -> Table {
        let kind = |tile: TileId| game.kind_index(tile) as u8;
        let entry = |tile| Entry { kind: kind(tile), covers: 0, links: 0..0 };
        let mut table = Table {
            tiles: game.level().tile_ids().map(entry).collect(),
            links: Vec::new(),
            clickable: Vec::with_capacity(game.level().tiles().len()),
            tray: game.tray().iter().map(|&tile| kind(tile)).collect(),
        };
        table.link_board(game);
        for pair in game.stacks().iter().flat_map(|stack| stack.windows(2)) {
            table.link(pair[1], [pair[0]]);
        }
        for tile in game.board().chain(game.stacks().into_iter().flatten().copied()) {
            let entry = &table.tiles[tile.index()];
            if entry.covers == 0 {
                table.clickable.push(Face { tile, kind: entry.kind });
            }
        }
        table
    }

    /// Leaves out each cover that a chain of others implies, which in a deep level is most of them.
    fn link_board(&mut self, game: &Game) {
        let mut buried = vec![[0_u64; Level::MAX_TILES / 64]; self.tiles.len()];
        // The saucer may have taken tiles from under others.
        let mut gone = [u64::MAX; Level::MAX_TILES / 64];
        game.board().for_each(|tile| gone[tile.index() / 64] ^= 1 << (tile.index() % 64));
        for upper in game.board() {
            let mut reached = gone;
            let direct = game.level().below(upper).iter().rev().copied().filter(|lower| {
                let (word, bit) = (lower.index() / 64, 1 << (lower.index() % 64));
                let is_direct = reached[word] & bit == 0;
                if is_direct {
                    reached[word] |= bit;
                    reached.iter_mut().zip(&buried[lower.index()]).for_each(|(a, b)| *a |= b);
                }
                is_direct
            });
            self.link(upper, direct);
            buried[upper.index()] = reached;
        }
    }

    fn link(&mut self, upper: TileId, lowers: impl IntoIterator<Item = TileId>) {
        let start = self.links.len();
        for lower in lowers {
            self.links.push(lower);
            self.tiles[lower.index()].covers += 1;
        }
        self.tiles[upper.index()].links = start..self.links.len();
    }

    /// The tiles that nothing lies on, in no order. There are none only if no tile is left.
    pub(crate) fn clickable(&self) -> &[Face] {
        &self.clickable
    }

    pub(crate) fn tray(&self) -> Tray {
        self.tray
    }

    pub(crate) fn surface(&self) -> Surface<'_> {
        Surface { clickable: &self.clickable, tray: self.tray }
    }

    /// How many tiles a click on `tile` would uncover.
    #[inline]
    pub(crate) fn uncovers(&self, tile: TileId) -> usize {
        let lowers = &self.links[self.tiles[tile.index()].links.clone()];
        lowers.iter().filter(|lower| self.tiles[lower.index()].covers == 1).count()
    }

    #[inline]
    pub(crate) fn click(&mut self, position: usize) -> Click {
        let face = self.clickable.swap_remove(position);
        let click = Click { face, position, others: self.clickable.len(), tray: self.tray };
        self.tray = self.tray.with(face.kind);
        for &tile in &self.links[self.tiles[face.tile.index()].links.clone()] {
            let lower = &mut self.tiles[tile.index()];
            lower.covers -= 1;
            if lower.covers == 0 {
                self.clickable.push(Face { tile, kind: lower.kind });
            }
        }
        click
    }

    /// Undoes the last click, down to the order of the clickable tiles.
    #[inline]
    pub(crate) fn take_back(&mut self, click: Click) {
        for lower in &self.links[self.tiles[click.face.tile.index()].links.clone()] {
            self.tiles[lower.index()].covers += 1;
        }
        self.clickable.truncate(click.others);
        self.clickable.push(click.face);
        self.clickable.swap(click.position, click.others);
        self.tray = click.tray;
    }
}
