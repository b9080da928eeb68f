//! The game played backwards: tiles go back on an empty board.
//!
//! Putting back a kind that is not in the tray undoes a triple, and *opens* the kind: two of it
//! appear in the tray. Putting back a kind that is in the tray *fills*: the tray loses one.
//!
//! A fill only shortens the tray, so a solution stays one if each fill is made as early as its tile
//! and its kind allow. Then a fill always follows the opening that allowed it, with only other
//! fills between. So a move here is one opening and any fills that it allows, and the only states
//! are those with room to open again. That leaves a small part of all the positions.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;
use sheep::internal::{SETTLED_LEN, Tray};
use sheep::{Level, Step};

use crate::bits::Bits;
use crate::graph::{Graph, Position};
use crate::pile::Pile;
use crate::space::{Move, Space};

type TileList = ArrayVec<u16, { Level::MAX_TILES }>;

pub(crate) struct Backward<const W: usize> {
    graph: Graph<W>,
}

impl<const W: usize> Backward<W> {
    pub(crate) fn new(pile: &Pile) -> Backward<W> {
        Backward { graph: Graph::backward(pile) }
    }

    /// The moves that leave at most `max_tray` tiles in the tray.
    #[inline]
    pub(crate) fn expand_within(
        &self,
        from: &Position<W>,
        max_tray: usize,
        visit: &mut impl FnMut(Move<Position<W>>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let graph = &self.graph;
        let mut openers = TileList::new();
        let (mut free, mut kinds_free, mut kinds_free_twice) = (Bits::EMPTY, 0_u32, 0);
        // Tiles come after those that they need. So the first one that no free tile blocks is free.
        let mut unblocked = graph.all - from.taken;
        while let Some(tile) = unblocked.first() {
            let node = &graph.nodes[tile];
            unblocked = unblocked - node.blocked;
            free.insert(tile);
            kinds_free_twice |= kinds_free & 1 << node.kind;
            kinds_free |= 1 << node.kind;
            if !from.tray.holds(node.kind) {
                openers.push(tile as u16);
            }
        }

        let tray_len = from.tray.len();
        let mut builder =
            MoveBuilder { graph, free, tray_len, max_tray, fills: TileList::new(), visit };
        let opened = Partial { position: *from, tiles: 0, tray_len: tray_len + 2, weight: 0 };
        for (index, &opener) in openers.iter().enumerate() {
            let node = &graph.nodes[usize::from(opener)];
            let kind_bit = 1 << node.kind;
            let is_twinned = kinds_free_twice & kind_bit != 0;
            let can_fill = is_twinned || node.next_kinds & (from.tray.kinds() | kind_bit) != 0;
            if !can_fill && opened.tray_len > max_tray && !node.next.is_empty() {
                continue;
            }
            builder.fills.clear();
            if is_twinned {
                // Only later tiles of this kind may fill. A move with an earlier one is listed under that tile.
                let is_twin = |&other: &u16| graph.nodes[usize::from(other)].kind == node.kind;
                builder.fills.extend(openers[index + 1..].iter().copied().filter(is_twin));
            }
            builder.put_back(&opened, usize::from(opener), 0)?;
        }
        ControlFlow::Continue(())
    }
}

impl<const W: usize> Space for Backward<W> {
    type State = Position<W>;

    fn start(&self) -> Position<W> {
        Position { taken: Bits::EMPTY, tray: Tray::default() }
    }

    fn length(&self) -> usize {
        self.graph.nodes.len()
    }

    #[inline]
    fn expand(
        &self,
        from: &Position<W>,
        visit: &mut impl FnMut(Move<Position<W>>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.expand_within(from, SETTLED_LEN, visit)
    }

    fn may_precede(&self, earlier: &Position<W>, later: &Position<W>) -> bool {
        earlier.taken.is_subset(&later.taken)
    }

    fn steps(&self, path: &[Position<W>]) -> Vec<Step> {
        self.graph.tiles_along(path).into_iter().rev().map(Step::Click).collect()
    }
}

/// A move under construction.
#[derive(Clone, Copy)]
struct Partial<const W: usize> {
    position: Position<W>,
    tiles: u32,
    /// The length of the tray once the next tile is put back.
    tray_len: usize,
    weight: i32,
}

/// Lists every choice of fills after one opening.
struct MoveBuilder<'a, const W: usize, V> {
    graph: &'a Graph<W>,
    /// The tiles that were free before the move.
    free: Bits<W>,
    /// The length of the tray before the move.
    tray_len: usize,
    max_tray: usize,
    /// A stack of the tiles that the move so far allows as fills.
    fills: TileList,
    visit: &'a mut V,
}

impl<const W: usize, V: FnMut(Move<Position<W>>) -> ControlFlow<()>> MoveBuilder<'_, W, V> {
    /// Puts back `tile`, offers the move so far, and goes on with each fill from `first_fill` on.
    fn put_back(&mut self, so_far: &Partial<W>, tile: usize, first_fill: usize) -> ControlFlow<()> {
        let nodes = &self.graph.nodes;
        let node = &nodes[tile];
        if !(node.betters & self.free).is_subset(&so_far.position.taken) {
            return ControlFlow::Continue(());
        }
        let tray = so_far.position.tray.unclicked(node.kind);
        let mut position = Position { taken: so_far.position.taken, tray };
        position.taken.insert(tile);
        let (tiles, weight) = (so_far.tiles + 1, so_far.weight + node.weight);

        // A game in progress may start with a longer tray than a move otherwise leaves.
        if so_far.tray_len <= self.max_tray
            || node.next.is_empty() && position.taken == self.graph.all
        {
            let gain = Graph::<W>::gain(weight, self.tray_len, so_far.tray_len);
            (self.visit)(Move { state: position, advance: tiles, gain })?;
        }

        let known_fills = self.fills.len();
        if node.next_kinds & tray.kinds() != 0 {
            for &next in &node.next {
                let freed = &nodes[usize::from(next)];
                if tray.holds(freed.kind) && freed.before.is_subset(&position.taken) {
                    self.fills.push(next);
                }
            }
        }
        for index in first_fill..self.fills.len() {
            let fill = usize::from(self.fills[index]);
            if tray.holds(nodes[fill].kind) {
                let grown = Partial { position, tiles, tray_len: so_far.tray_len - 1, weight };
                self.put_back(&grown, fill, index + 1)?;
            }
        }
        self.fills.truncate(known_fills);
        ControlFlow::Continue(())
    }
}
