//! What a search needs to know of the positions that it walks, and what it answers.

use std::hash::Hash;
use std::ops::ControlFlow;

use base::Workers;
use sheep::{Game, Step};

/// The most depth that one move can gain: a whole tray.
pub(crate) const MAX_ADVANCE: usize = Game::TRAY_SIZE;

/// A move, by where it leads.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move<S> {
    pub(crate) state: S,
    /// The depth gained, from 1 to [`MAX_ADVANCE`].
    pub(crate) advance: u32,
    /// The change in the score, by which states of one depth are ranked.
    pub(crate) gain: i32,
}

/// States and moves. Every state has a depth, and any state at full depth is a solution.
pub(crate) trait Space: Send + Sync + 'static {
    /// A state is compared whole, never by its hash alone.
    type State: Copy + Eq + Hash + Send + Sync;

    /// The state at depth 0.
    fn start(&self) -> Self::State;

    /// The depth of a solution.
    fn length(&self) -> usize;

    /// Hands each move from `state` to `visit`, always in the same order, until it breaks.
    fn expand(
        &self,
        state: &Self::State,
        visit: &mut impl FnMut(Move<Self::State>) -> ControlFlow<()>,
    ) -> ControlFlow<()>;

    /// A quick test that passes at least whenever a move leads from `earlier` to `later`.
    fn may_precede(&self, earlier: &Self::State, later: &Self::State) -> bool;

    /// The steps of a path from the start, in the order in which a player makes them.
    fn steps(&self, path: &[Self::State]) -> Vec<Step>;
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Solved(Vec<Step>),
    /// Every state was looked at, and none is a solution.
    Refuted,
    /// It ran out of states after dropping some, so it proves nothing.
    GaveUp,
}

/// A search that runs in slices. The same slices give the same result on any number of threads.
pub(crate) trait Search: Send {
    /// Goes on for about `nodes` more nodes, unless it ends first.
    fn run(&mut self, nodes: u64, workers: &Workers) -> Option<End>;

    /// The nodes so far: one for each state expanded, and one for each move made.
    fn nodes(&self) -> u64;

    /// Whether it can still end in [`End::Refuted`].
    fn is_complete(&self) -> bool;

    /// Lets it use this many more bytes, if it has a use for them.
    fn add_memory(&mut self, _bytes: usize) {}

    /// The steps to the deepest state that it has reached.
    fn deepest(&self) -> Vec<Step>;
}
