//! The exact depth-first search. It never drops a state, so it ends with a solution or a proof.

use std::ops::ControlFlow;
use std::sync::Arc;

use base::Workers;
use sheep::Step;

use crate::dead_table::DeadTable;
use crate::space::{End, Move, Search, Space};

/// The most moves of one state that wait on the stack. A wide board has thousands, and few are needed.
const MAX_BATCH: usize = 64;

/// A state on the current path.
struct Frame<S> {
    state: S,
    depth: usize,
    /// Where its untried moves start on the stack of moves.
    first_move: usize,
    /// How many of its moves have been listed, or `None` once all have.
    listed: Option<usize>,
    nodes_at_entry: u64,
}

pub(crate) struct Dfs<P: Space> {
    space: Arc<P>,
    path: Vec<Frame<P::State>>,
    /// The untried moves of each state on the path, with the best last.
    moves: Vec<Move<P::State>>,
    batch: usize,
    dead: DeadTable<P::State>,
    deepest: (usize, Vec<P::State>),
    nodes: u64,
}

impl<P: Space> Dfs<P> {
    pub(crate) fn new(space: Arc<P>, memory: usize) -> Dfs<P> {
        // A quarter of the memory at most goes to the stack, which has a batch for each depth.
        let bytes_per_batch_slot = 2 * space.length().max(1) * size_of::<Move<P::State>>();
        let batch = (memory / 4 / bytes_per_batch_slot).clamp(1, MAX_BATCH);
        let start = space.start();
        let mut dfs = Dfs {
            space,
            path: Vec::new(),
            moves: Vec::new(),
            batch,
            dead: DeadTable::new(start, memory.saturating_sub(batch * bytes_per_batch_slot)),
            deepest: (0, vec![start]),
            nodes: 0,
        };
        dfs.enter(start, 0);
        dfs
    }

    #[inline]
    fn enter(&mut self, state: P::State, depth: usize) {
        let (first_move, nodes_at_entry) = (self.moves.len(), self.nodes);
        self.path.push(Frame { state, depth, first_move, listed: Some(0), nodes_at_entry });
        if depth > self.deepest.0 {
            self.deepest.0 = depth;
            self.deepest.1.clear();
            self.deepest.1.extend(self.path.iter().map(|frame| frame.state));
        }
    }

    /// Stacks the next batch of the moves from `state`, after the first `listed`.
    fn list_moves(&mut self, state: &P::State, listed: usize) -> Option<usize> {
        let (first_move, mut seen) = (self.moves.len(), 0);
        let flow = self.space.expand(state, &mut |next| {
            seen += 1;
            if seen > listed {
                self.moves.push(next);
            }
            if seen < listed + self.batch {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        self.nodes += 1 + seen as u64;
        self.moves[first_move..].sort_unstable_by_key(|next| next.gain);
        flow.is_break().then_some(seen)
    }
}

impl<P: Space> Search for Dfs<P> {
    fn run(&mut self, nodes: u64, _: &Workers) -> Option<End> {
        let stop = self.nodes.saturating_add(nodes);
        while let Some(&Frame { state, depth, first_move, listed, nodes_at_entry }) =
            self.path.last()
        {
            if depth == self.space.length() {
                return Some(End::Solved(self.deepest()));
            }
            if let Some(next) = (self.moves.len() > first_move).then(|| self.moves.pop()).flatten()
            {
                if !self.dead.contains(&next.state) {
                    self.enter(next.state, depth + next.advance as usize);
                }
            } else if let Some(listed) = listed {
                if self.nodes >= stop {
                    return None;
                }
                let top = self.path.len() - 1;
                self.path[top].listed = self.list_moves(&state, listed);
            } else {
                self.dead.insert(state, self.nodes - nodes_at_entry);
                self.path.pop();
            }
        }
        Some(End::Refuted)
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn is_complete(&self) -> bool {
        true
    }

    fn add_memory(&mut self, bytes: usize) {
        self.dead.add_memory(bytes);
    }

    fn deepest(&self) -> Vec<Step> {
        self.space.steps(&self.deepest.1)
    }
}
