//! The game played forwards, a whole triple at a time.
//!
//! A click that makes no triple only lengthens the tray, so a solution stays one if each such click
//! waits until the next triple needs it. So a move here picks the tiles that finish one triple, and
//! clicks those and what lies on them, and nothing else.

use std::ops::ControlFlow;

use sheep::internal::{TRIPLE, Tray};
use sheep::{Game, Step};

use crate::bits::Bits;
use crate::graph::{Graph, Position, gain};
use crate::pile::Pile;
use crate::space::{Move, Space};

pub(crate) struct Forward<const W: usize> {
    graph: Graph<W>,
    tray: Tray,
}

impl<const W: usize> Forward<W> {
    pub(crate) fn new(pile: &Pile) -> Forward<W> {
        Forward { graph: Graph::forward(pile), tray: pile.tray }
    }

    /// The position after a click on an uncovered tile of this kind, if there is one.
    pub(crate) fn click(&self, from: &Position<W>, kind: u8) -> Option<Position<W>> {
        let mut tiles = self.graph.of_kind[usize::from(kind)] - from.taken;
        let mut taken = from.taken;
        taken.insert(tiles.find(|&tile| self.graph.nodes[tile].before.is_subset(&from.taken))?);
        Some(Position { taken, tray: from.tray.clicked(kind) })
    }

    pub(crate) fn graph(&self) -> &Graph<W> {
        &self.graph
    }

    /// The move that clicks the tiles `on_top` of `tile`, and then that tile as a `kind`. There is
    /// none if it fills the tray, or makes a triple before its last click.
    pub(crate) fn dig(
        &self,
        from: &Position<W>,
        on_top: Bits<W>,
        tile: usize,
        kind: u8,
    ) -> Option<Move<Position<W>>> {
        let (mut tray, mut taken, mut weight) =
            (from.tray, from.taken | on_top, self.graph.nodes[tile].weight);
        if from.tray.len() + on_top.len() >= Game::TRAY_SIZE {
            return None;
        }
        for node in on_top.map(|upper| &self.graph.nodes[upper]) {
            tray = Some(tray.clicked(node.kind)).filter(|tray| tray.holds(node.kind))?;
            weight += node.weight;
        }
        tray = Some(tray.clicked(kind)).filter(|tray| tray.len() < Game::TRAY_SIZE)?;
        taken.insert(tile);
        let (advance, gain) = (on_top.len() as u32 + 1, gain(weight, from.tray.len(), tray.len()));
        Some(Move { state: Position { taken, tray }, advance, gain })
    }

    /// The moves that click only tiles in `reach`, which has all that lies on any of its tiles.
    #[inline]
    pub(crate) fn expand_among(
        &self,
        from: &Position<W>,
        reach: Bits<W>,
        visit: &mut impl FnMut(Move<Position<W>>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let graph = &self.graph;
        let room = Game::TRAY_SIZE - from.tray.len();
        let (mut free, mut in_reach, mut kinds) = (Bits::EMPTY, Bits::EMPTY, 0_u32);
        let mut unsorted = reach - from.taken;
        while let Some(tile) = unsorted.next() {
            let node = &graph.nodes[tile];
            let on_top = (node.before - from.taken).len();
            if on_top == 0 {
                free.insert(tile);
            }
            if on_top < room {
                in_reach.insert(tile);
                kinds |= 1 << node.kind;
            }
            if on_top + 1 >= room {
                unsorted = unsorted - node.blocked;
            }
        }

        let mut builder = MoveBuilder { graph, from, free, room, visit };
        while kinds != 0 {
            let kind = kinds.trailing_zeros() as u8;
            kinds &= kinds - 1;
            let targets = in_reach & graph.of_kind[usize::from(kind)];
            builder.pick(targets, from.taken, room, TRIPLE - from.tray.count(kind))?;
        }
        ControlFlow::Continue(())
    }
}

impl<const W: usize> Space for Forward<W> {
    type State = Position<W>;

    fn start(&self) -> Position<W> {
        Position { taken: Bits::EMPTY, tray: self.tray }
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
        self.expand_among(from, self.graph.all, visit)
    }

    fn may_precede(&self, earlier: &Position<W>, later: &Position<W>) -> bool {
        earlier.taken.is_subset(&later.taken)
    }

    fn steps(&self, path: &[Position<W>]) -> Vec<Step> {
        self.graph.tiles_along(path).into_iter().map(Step::Click).collect()
    }
}

/// Lists every way to finish a triple from one position.
struct MoveBuilder<'a, const W: usize, V> {
    graph: &'a Graph<W>,
    from: &'a Position<W>,
    /// The tiles that were free before the move.
    free: Bits<W>,
    /// The most clicks that the move can have. The last may be the seventh tile in the tray.
    room: usize,
    visit: &'a mut V,
}

impl<const W: usize, V: FnMut(Move<Position<W>>) -> ControlFlow<()>> MoveBuilder<'_, W, V> {
    /// Picks `missing` more of `targets`, in ascending order, within `room` more clicks.
    fn pick(
        &mut self,
        mut targets: Bits<W>,
        taken: Bits<W>,
        room: usize,
        missing: usize,
    ) -> ControlFlow<()> {
        while let Some(target) = targets.next() {
            let node = &self.graph.nodes[target];
            let on_top = node.before - taken;
            // A tile of the same kind on top of it would have to be picked first.
            let passed_over = on_top & self.graph.of_kind[usize::from(node.kind)];
            if !(passed_over | ((node.betters & self.free) - taken)).is_empty() {
                continue;
            }
            let clicks = on_top.len();
            if clicks + missing > room {
                continue;
            }
            let mut taken = taken | on_top;
            taken.insert(target);
            match missing {
                1 => self.offer(taken, node.kind)?,
                _ => self.pick(targets, taken, room - clicks - 1, missing - 1)?,
            }
        }
        ControlFlow::Continue(())
    }

    /// Offers the move to `taken`, unless a triple of another kind comes up on the way.
    fn offer(&mut self, taken: Bits<W>, kind: u8) -> ControlFlow<()> {
        let (mut tray, mut clicks, mut weight) = (self.from.tray, 0, 0);
        for tile in taken - self.from.taken {
            let node = &self.graph.nodes[tile];
            tray = tray.clicked(node.kind);
            if node.kind != kind && !tray.holds(node.kind) {
                return ControlFlow::Continue(());
            }
            clicks += 1;
            weight += node.weight;
        }
        let tray_before = Game::TRAY_SIZE - self.room;
        let gain = gain(weight, tray_before, tray_before + clicks - TRIPLE);
        (self.visit)(Move { state: Position { taken, tray }, advance: clicks as u32, gain })
    }
}
