//! The order in which tiles can be taken, in one direction, as tables for the search.
//!
//! Forwards, to take a tile is to click it, and it needs the tiles on top of it taken first.
//! Backwards, to take a tile is to put it back, and it needs those under it.

use std::cmp::Reverse;

use sheep::internal::Tray;
use sheep::{Level, TileId};

use crate::bits::Bits;
use crate::pile::Pile;

/// What a tile in the tray costs, on the scale of [`Node::weight`].
const TRAY_TILE_COST: i32 = 1_200;
const WEIGHT_SCALE: f32 = 1_000.0;

/// A position: the tiles taken so far. The tray follows from them, and is kept to save work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position<const W: usize> {
    pub(crate) taken: Bits<W>,
    pub(crate) tray: Tray,
}

/// What the search knows of one tile.
#[derive(Clone, Debug)]
pub(crate) struct Node<const W: usize> {
    pub(crate) id: TileId,
    pub(crate) kind: u8,
    /// All the tiles that must be taken before this one, directly or not.
    pub(crate) before: Bits<W>,
    /// This tile, and all that can only be taken after it.
    pub(crate) blocked: Bits<W>,
    /// The tiles that taking this one can free.
    pub(crate) next: Vec<u16>,
    /// A bit for each kind in `next`.
    pub(crate) next_kinds: u32,
    /// The tiles of the same kind that block all that this one does.
    ///
    /// While one of them is free, this tile need not be tried: in any solution that takes it first,
    /// the two can trade places, and the tray never differs.
    pub(crate) betters: Bits<W>,
    /// How much taking this tile opens up the level.
    pub(crate) weight: i32,
}

/// The tiles, numbered by how many they block, most first. So a tile comes after all that it
/// needs, and after the tiles of its kind that block all that it does.
#[derive(Clone, Debug)]
pub(crate) struct Graph<const W: usize> {
    pub(crate) nodes: Vec<Node<W>>,
    pub(crate) all: Bits<W>,
    pub(crate) of_kind: [Bits<W>; Level::MAX_KINDS],
}

impl<const W: usize> Graph<W> {
    pub(crate) fn forward(pile: &Pile) -> Graph<W> {
        let unlocks = |tile: usize| pile.tiles[tile].covers.iter().copied().collect();
        Graph::new(pile, (0..pile.len()).map(unlocks).collect(), 0..pile.len())
    }

    pub(crate) fn backward(pile: &Pile) -> Graph<W> {
        let mut unlocks = vec![Bits::EMPTY; pile.len()];
        for (upper, tile) in pile.tiles.iter().enumerate() {
            tile.covers.iter().for_each(|&lower| unlocks[lower].insert(upper));
        }
        Graph::new(pile, unlocks, (0..pile.len()).rev())
    }

    /// `unlocks` has the tiles that each one directly blocks, and `last_first` lists every tile
    /// after those.
    fn new(
        pile: &Pile,
        unlocks: Vec<Bits<W>>,
        last_first: impl Iterator<Item = usize>,
    ) -> Graph<W> {
        let mut after = vec![Bits::<W>::EMPTY; pile.len()];
        let mut next = unlocks;
        for tile in last_first {
            let indirect = next[tile].fold(Bits::EMPTY, |set, other| set | after[other]);
            after[tile] = next[tile] | indirect;
            next[tile] = next[tile] - indirect;
        }
        let mut order: Vec<usize> = (0..pile.len()).collect();
        order.sort_by_cached_key(|&tile| Reverse(after[tile].len()));
        let mut numbers = vec![0; pile.len()];
        for (number, &tile) in order.iter().enumerate() {
            numbers[tile] = number as u16;
        }

        let node = |&tile: &usize| Node {
            id: pile.tiles[tile].id,
            kind: pile.tiles[tile].kind,
            before: Bits::EMPTY,
            blocked: Bits::EMPTY,
            next: next[tile].map(|other| numbers[other]).collect(),
            next_kinds: next[tile].fold(0, |kinds, other| kinds | 1 << pile.tiles[other].kind),
            betters: Bits::EMPTY,
            weight: 0,
        };
        let mut graph = Graph {
            nodes: order.iter().map(node).collect(),
            all: (0..pile.len()).collect(),
            of_kind: [Bits::EMPTY; Level::MAX_KINDS],
        };
        graph.follow_chains();
        graph.find_betters();
        graph.weigh();
        graph
    }

    fn follow_chains(&mut self) {
        for tile in 0..self.nodes.len() {
            let mut through = self.nodes[tile].before;
            through.insert(tile);
            for link in 0..self.nodes[tile].next.len() {
                let next = usize::from(self.nodes[tile].next[link]);
                self.nodes[next].before = self.nodes[next].before | through;
            }
        }
        for tile in (0..self.nodes.len()).rev() {
            let next = self.nodes[tile].next.iter().map(|&next| &self.nodes[usize::from(next)]);
            self.nodes[tile].blocked = next.fold(Bits::EMPTY, |set, next| set | next.blocked);
            self.nodes[tile].blocked.insert(tile);
        }
    }

    fn find_betters(&mut self) {
        for tile in 0..self.nodes.len() {
            let node = &self.nodes[tile];
            let kind = usize::from(node.kind);
            let next: Bits<W> = node.next.iter().map(|&next| usize::from(next)).collect();
            let earlier = self.of_kind[kind] - node.before;
            self.nodes[tile].betters =
                earlier.filter(|&other| next.is_subset(&self.nodes[other].blocked)).collect();
            self.of_kind[kind].insert(tile);
        }
    }

    /// A tile's weight is its part in freeing each tile that it blocks. That favours the tiles that
    /// lead through a narrow waist, and saves the side piles for when they are needed.
    fn weigh(&mut self) {
        let part =
            |node: &Node<W>| (WEIGHT_SCALE / (node.before.len().max(1) as f32).sqrt()) as i32;
        let parts: Vec<i32> = self.nodes.iter().map(part).collect();
        for node in &mut self.nodes {
            node.weight = node.blocked.skip(1).map(|other| parts[other]).sum();
        }
    }

    /// The tiles that a path takes, in order. Within a move, ascending order is always legal.
    pub(crate) fn tiles_along(&self, path: &[Position<W>]) -> Vec<TileId> {
        let tiles = path.windows(2).flat_map(|pair| pair[1].taken - pair[0].taken);
        tiles.map(|tile| self.nodes[tile].id).collect()
    }
}

/// A move's gain: the weight of the tiles that it takes, less the cost of a longer tray.
#[inline]
pub(crate) fn gain(weight: i32, tray_before: usize, tray_after: usize) -> i32 {
    weight + TRAY_TILE_COST * (tray_before as i32 - tray_after as i32)
}
