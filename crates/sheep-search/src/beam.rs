//! A beam search that never starts over.
//!
//! Each sweep expands the best few states of every depth. The others are kept, and a later, wider
//! sweep takes them up. So no state is expanded twice, and if the states run out before memory does,
//! that is a complete search and a proof.

use std::ops::ControlFlow;
use std::sync::Arc;

use base::Workers;
use sheep::Step;

use crate::layer::{Layer, Scored};
use crate::space::{End, MAX_ADVANCE, Search, Space};

/// Depths this far apart send their moves to different layers, so they can be expanded at once.
const WINDOW: usize = MAX_ADVANCE + 1;
/// The nodes that a depth gets in the first sweep.
const FIRST_QUOTA: usize = 8;
/// From this quota on, a sweep has enough work to share among threads.
const PARALLEL_QUOTA: usize = 500;
const MAX_QUOTA: usize = 8_192;
/// A dive runs on one thread, so its quota is divided by this.
const DIVE_DIVISOR: usize = 4;

pub(crate) struct Beam<P: Space> {
    space: Arc<P>,
    /// The states of each depth.
    layers: Vec<Layer<P::State>>,
    /// The nodes that each depth gets in this sweep.
    quota: usize,
    max_quota: usize,
    sweep: Sweep,
    /// The steps made in this sweep.
    offset: usize,
    /// How many more states there is memory for.
    spare_states: usize,
    is_complete: bool,
    tally: Tally,
}

/// The order in which a sweep takes the depths.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sweep {
    /// One depth after another. The first sweeps are too small to share among threads.
    Narrow,
    /// Every eighth depth at once, on several threads. A line gains only about eight depths.
    Wide,
    /// One depth after another, with a part of the quota. It follows each wide sweep, and takes the
    /// best lines as deep as they go.
    Dive,
}

/// The work of expanding some states.
#[derive(Clone, Copy, Default)]
struct Tally {
    nodes: u64,
    /// States with more moves than there is room for.
    cut_short: u64,
}

impl Tally {
    fn plus(self, other: Tally) -> Tally {
        Tally { nodes: self.nodes + other.nodes, cut_short: self.cut_short + other.cut_short }
    }
}

impl<P: Space> Beam<P> {
    pub(crate) fn new(space: Arc<P>, memory: usize) -> Beam<P> {
        let depths = space.length() + 1;
        // Each layer gets some memory from the start, so the shallow layers cannot take all of it.
        let first_limit = (Self::states_in(memory) / 8 / depths).max(1);
        let mut layers: Vec<_> = (0..depths).map(|_| Layer::new(first_limit)).collect();
        layers[0].deliver(Scored { state: space.start(), score: 0 });
        layers[0].admit();
        Beam {
            space,
            layers,
            quota: FIRST_QUOTA,
            // Arrivals wait outside their layer, in the memory that `states_in` leaves over.
            // A larger quota could send more of them than fit.
            max_quota: (first_limit / 2).clamp(FIRST_QUOTA, MAX_QUOTA),
            sweep: Sweep::Narrow,
            offset: 0,
            spare_states: Self::states_in(memory).saturating_sub(first_limit * depths),
            is_complete: true,
            tally: Tally::default(),
        }
    }

    /// How many states may be stored in `memory`. The rest is for arrivals and the allocator.
    fn states_in(memory: usize) -> usize {
        memory / 4 * 3 / Layer::<P::State>::STATE_BYTES
    }

    fn step(&mut self, workers: &Workers) {
        let (space, stride, max_moves) = (&*self.space, self.stride(), self.max_moves());
        let quota =
            if self.sweep == Sweep::Dive { self.quota.div_ceil(DIVE_DIVISOR) } else { self.quota };
        let expand = |layers: &mut [Layer<P::State>]| {
            let reach = layers.len().min(WINDOW);
            expand_first(space, &mut layers[..reach], quota, max_moves)
        };
        let goal = self.space.length();
        let layers = &mut self.layers[self.offset.min(goal)..];
        let tally = if stride >= layers.len() {
            expand(layers)
        } else {
            workers
                .map(layers.chunks_mut(stride), expand)
                .into_iter()
                .fold(Tally::default(), Tally::plus)
        };
        self.tally = self.tally.plus(tally);
        self.is_complete &= tally.cut_short == 0;
        if tally.nodes > 0 {
            let reached = if self.sweep == Sweep::Wide { self.layers.len() } else { WINDOW };
            self.make_room(self.offset, reached);
        }
    }

    /// Grants memory to the layers that need it, or thins them. One thread does it, in one order.
    fn make_room(&mut self, first: usize, count: usize) {
        for layer in
            self.layers.iter_mut().skip(first).take(count).filter(|layer| layer.is_overflowing())
        {
            // A layer's index counts in 32 bits.
            let wanted = (layer.limit() / 2 + 1).min((1_usize << 31).saturating_sub(layer.limit()));
            let granted = wanted.min(self.spare_states);
            if granted > layer.limit() / 16 {
                self.spare_states -= granted;
                layer.raise_limit(granted);
            } else {
                self.is_complete = false;
                layer.thin();
            }
        }
    }

    fn start_sweep(&mut self) {
        self.offset = 0;
        self.sweep = match self.sweep {
            Sweep::Narrow if self.quota < PARALLEL_QUOTA.min(self.max_quota) => {
                self.quota = (self.quota * 3 / 2).min(self.max_quota);
                Sweep::Narrow
            }
            Sweep::Narrow => {
                // A line now needs many sweeps to reach the end, so each sweep is made smaller.
                self.quota = (self.quota / 4).max(FIRST_QUOTA);
                Sweep::Wide
            }
            Sweep::Wide => Sweep::Dive,
            Sweep::Dive => {
                self.quota = (self.quota + self.quota / 32 + 1).min(self.max_quota);
                Sweep::Wide
            }
        };
    }

    /// A step expands the depths `offset`, `offset + stride` and so on, and a sweep takes `stride` steps.
    fn stride(&self) -> usize {
        if self.sweep == Sweep::Wide { WINDOW } else { self.layers.len() }
    }

    /// A state at the greatest depth reached, and that depth.
    fn deepest_state(&self) -> Option<(P::State, usize)> {
        let first =
            |(depth, layer): (usize, &Layer<P::State>)| Some((*layer.states().first()?, depth));
        self.layers.iter().enumerate().rev().find_map(first)
    }

    pub(crate) fn space(&self) -> &P {
        &self.space
    }

    /// The path to a state at the greatest depth reached.
    pub(crate) fn deepest_path(&self) -> Vec<P::State> {
        self.deepest_state().map(|(state, depth)| self.path_to(state, depth)).unwrap_or_default()
    }

    /// The path to a state. States have no links to save memory, but a parent is quickly found.
    fn path_to(&self, mut state: P::State, mut depth: usize) -> Vec<P::State> {
        let mut path = vec![state];
        while let Some(parent) = self.parent_of(&state, depth) {
            (state, depth) = parent;
            path.push(state);
        }
        path.reverse();
        path
    }

    /// The most moves that are taken from one state. A wide board can have millions.
    fn max_moves(&self) -> usize {
        self.max_quota * 2
    }

    fn leads_to(&self, state: &P::State, child: &P::State) -> bool {
        let (mut moves, mut is_found) = (0, false);
        let _ = self.space.expand(state, &mut |next| {
            (moves, is_found) = (moves + 1, next.state == *child);
            if is_found || moves == self.max_moves() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        is_found
    }

    fn parent_of(&self, child: &P::State, depth: usize) -> Option<(P::State, usize)> {
        let leads_to_child =
            |state: &&P::State| self.space.may_precede(state, child) && self.leads_to(state, child);
        (depth.saturating_sub(MAX_ADVANCE)..depth).rev().find_map(|depth| {
            self.layers[depth].states().iter().find(leads_to_child).map(|&state| (state, depth))
        })
    }
}

/// Expands the best states of the first of `layers` into the others.
fn expand_first<P: Space>(
    space: &P,
    layers: &mut [Layer<P::State>],
    quota: usize,
    max_moves: usize,
) -> Tally {
    let mut tally = Tally::default();
    let Some((first, deeper)) = layers.split_first_mut() else { return tally };
    first.admit();
    while tally.nodes < quota as u64
        && let Some(Scored { state, score }) = first.pop()
    {
        let mut moves = 0;
        let flow = space.expand(&state, &mut |next| {
            let arrival = Scored { state: next.state, score: score + next.gain };
            deeper[next.advance as usize - 1].deliver(arrival);
            moves += 1;
            if moves < max_moves { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let cut_short = u64::from(flow.is_break());
        tally = tally.plus(Tally { nodes: 1 + moves as u64, cut_short });
    }
    deeper.iter_mut().for_each(Layer::admit);
    tally
}

impl<P: Space> Search for Beam<P> {
    fn run(&mut self, nodes: u64, workers: &Workers) -> Option<End> {
        let stop = self.tally.nodes.saturating_add(nodes);
        while self.tally.nodes < stop {
            if !self.layers[self.space.length()].states().is_empty() {
                return Some(End::Solved(self.deepest()));
            }
            if self.offset == self.stride() {
                // Giving up frees the beam's memory for the depth-first search, which needs little.
                if self.layers.iter().any(Layer::is_out_of_memory) {
                    return Some(End::GaveUp);
                }
                if !self.layers.iter().any(Layer::has_work) {
                    return Some(if self.is_complete { End::Refuted } else { End::GaveUp });
                }
                self.make_room(0, self.layers.len());
                self.start_sweep();
            }
            self.step(workers);
            self.offset += 1;
        }
        None
    }

    fn nodes(&self) -> u64 {
        self.tally.nodes
    }

    fn is_complete(&self) -> bool {
        self.is_complete
    }

    fn add_memory(&mut self, bytes: usize) {
        self.spare_states += Self::states_in(bytes);
    }

    fn deepest(&self) -> Vec<Step> {
        self.space.steps(&self.deepest_path())
    }
}
