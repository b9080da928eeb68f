//! The tiles nearest the surface of a view, which are all that a rollout can reach.

use std::cmp::Reverse;

use deck::{Generator, below};
use sheep::internal::overlap;
use sheep::{Kind, Level, TileId, View, ViewTile};

use crate::tray::Tray;

/// A set of a window's tiles.
pub(crate) type Set = u64;
pub(crate) const SIZE: usize = Set::BITS as usize;
/// The dense kind of each of a window's tiles, in one sample.
pub(crate) type Deal = [u8; SIZE];

/// The four quarters of a face, as [`overlap`] lays it out.
const QUARTERS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

/// The least buried tiles. Each comes after all that lie on it.
pub(crate) struct Window {
    pub(crate) nodes: Vec<Node>,
    /// The tiles whose kinds the view gives.
    pub(crate) known: Set,
    pub(crate) tray: Tray,
    /// Whether no tile lies beyond the window.
    pub(crate) is_whole: bool,
    known_kinds: Deal,
    unseen: Vec<u8>,
}

#[derive(Clone)]
pub(crate) struct Node {
    pub(crate) id: TileId,
    /// The tiles that must go before this one, directly or not.
    pub(crate) before: Set,
    /// This tile, and those that can only go after it.
    pub(crate) blocked: Set,
    /// The tiles that hide some of each quarter of the face.
    pub(crate) on_quarter: [Set; 4],
    /// How much taking the tile opens up the level, beyond the window too.
    pub(crate) weight: f32,
}

/// The positions in a set, in ascending order.
pub(crate) fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

impl Window {
    pub(crate) fn of(view: &View) -> Window {
        let pile = Pile::of(view);
        let seen = pile.tiles.iter().chain(view.tray()).filter_map(ViewTile::kind);
        let mut kinds: Vec<Kind> = seen.chain(view.unseen().map(|(kind, _)| kind)).collect();
        kinds.sort_unstable();
        kinds.dedup();
        let dense = |kind: Kind| kinds.partition_point(|&other| other < kind) as u8;

        let (depths, weights) = pile.depths_and_weights();
        let mut order: Vec<usize> = (0..pile.tiles.len()).collect();
        order.sort_by_key(|&tile| (depths[tile], Reverse(tile)));
        order.truncate(SIZE);
        let unseen = view.unseen().flat_map(|(kind, n)| std::iter::repeat_n(dense(kind), n));
        let mut window = Window {
            nodes: Vec::with_capacity(order.len()),
            known: 0,
            tray: view.tray().iter().filter_map(ViewTile::kind).map(dense).collect(),
            is_whole: order.len() == pile.tiles.len(),
            known_kinds: [0; SIZE],
            unseen: unseen.collect(),
        };
        for (position, &tile) in order.iter().enumerate() {
            window.push(&pile, tile, &order[..position], weights[tile]);
            if let Some(kind) = pile.tiles[tile].kind() {
                window.known |= 1 << position;
                window.known_kinds[position] = dense(kind);
            }
        }
        window
    }

    fn push(&mut self, pile: &Pile, tile: usize, earlier: &[usize], weight: f32) {
        let (id, blocked) = (pile.tiles[tile].id(), 1 << earlier.len());
        let mut node = Node { id, before: 0, blocked, on_quarter: [0; 4], weight };
        for (position, &upper) in earlier.iter().enumerate() {
            if !pile.must_precede(upper, tile) {
                continue;
            }
            node.before |= 1 << position;
            self.nodes[position].blocked |= blocked;
            let (lower, upper) = (pile.tiles[tile].place(), pile.tiles[upper].place());
            let hidden = if upper.covers(lower) { overlap(lower, upper) } else { 0 };
            for (covers, quarter) in node.on_quarter.iter_mut().zip(QUARTERS) {
                *covers |= Set::from(hidden & quarter != 0) << position;
            }
        }
        self.nodes.push(node);
    }

    pub(crate) fn all(&self) -> Set {
        Set::MAX.checked_shr((SIZE - self.nodes.len()) as u32).unwrap_or(0)
    }

    /// The tiles that can be clicked at the start.
    pub(crate) fn clickable(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|&tile| self.nodes[tile].before == 0)
    }

    /// Gives the hidden tiles kinds from among the unseen ones. Every way is as likely.
    pub(crate) fn deal(&mut self, rng: &mut Generator) -> Deal {
        let mut deal = self.known_kinds;
        for (dealt, tile) in members(self.all() & !self.known).enumerate() {
            let drawn = dealt + below(rng, self.unseen.len() - dealt);
            self.unseen.swap(dealt, drawn);
            deal[tile] = self.unseen[dealt];
        }
        deal
    }
}

/// All the tiles that are still to be clicked, each before those that lie on it.
struct Pile {
    tiles: Vec<ViewTile>,
    /// For each tile, a bit for each that must go before it.
    before: Vec<[Set; Level::MAX_TILES / SIZE]>,
}

impl Pile {
    fn of(view: &View) -> Pile {
        let board = view.board();
        let tiles = [board, &view.stacks().concat()].concat();
        let mut pile = Pile { before: vec![Default::default(); tiles.len()], tiles };
        for lower in (0..board.len()).rev() {
            for upper in lower + 1..board.len() {
                if !pile.must_precede(upper, lower)
                    && board[upper].place().covers(board[lower].place())
                {
                    pile.lay(upper, lower);
                }
            }
        }
        let mut bottom = board.len();
        for stack in view.stacks() {
            (bottom + 1..bottom + stack.len()).rev().for_each(|upper| pile.lay(upper, upper - 1));
            bottom += stack.len();
        }
        pile
    }

    fn lay(&mut self, upper: usize, lower: usize) {
        let through = self.before[upper];
        self.before[lower].iter_mut().zip(through).for_each(|(set, more)| *set |= more);
        self.before[lower][upper / SIZE] |= 1 << (upper % SIZE);
    }

    fn must_precede(&self, upper: usize, lower: usize) -> bool {
        self.before[lower][upper / SIZE] >> (upper % SIZE) & 1 == 1
    }

    /// How many tiles block each tile, and its part in freeing those that it blocks. The weights
    /// favour the tallest stacks, and so save loose tiles and side piles for when they are needed.
    fn depths_and_weights(&self) -> (Vec<u32>, Vec<f32>) {
        let depths: Vec<u32> =
            self.before.iter().map(|sets| sets.iter().map(|set| set.count_ones()).sum()).collect();
        let mut weights = vec![0.0; depths.len()];
        for (sets, &depth) in self.before.iter().zip(&depths) {
            let part = (depth.max(1) as f32).sqrt().recip();
            for (word, &set) in sets.iter().enumerate() {
                members(set).for_each(|bit| weights[word * SIZE + bit] += part);
            }
        }
        (depths, weights)
    }
}
