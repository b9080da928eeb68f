//! The part of a game that everyone can see.

use arrayvec::ArrayVec;
use deck::CardSet;

use crate::action::Phase;
use crate::options::{MAX_PLAYERS, Options};

/// After this many draws a player without a pair, hands are mixed until there is one. Otherwise
/// players who never vary could pass the same card round for ever.
const STALL_DRAWS_A_PLAYER: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Table {
    pub(crate) options: Options,
    pub(crate) phase: Phase,
    pub(crate) holder: usize,
    pub(crate) drawer: usize,
    pub(crate) counts: ArrayVec<usize, MAX_PLAYERS>,
    pub(crate) discards: CardSet,
    pub(crate) out: ArrayVec<usize, MAX_PLAYERS>,
    pub(crate) draws: usize,
    pub(crate) draws_since_pair: usize,
}

impl Table {
    pub(super) fn new(options: Options) -> Table {
        Table {
            options,
            phase: Phase::Arrange,
            holder: 0,
            // As if the last seat had just drawn, so that seat 0 is next.
            drawer: options.players - 1,
            counts: (0..options.players).map(|_| 0).collect(),
            discards: CardSet::EMPTY,
            out: ArrayVec::new(),
            draws: 0,
            draws_since_pair: 0,
        }
    }

    pub(crate) fn turn(&self) -> Option<usize> {
        match self.phase {
            Phase::Arrange => Some(self.holder),
            Phase::Draw | Phase::Place => Some(self.drawer),
            Phase::Over => None,
        }
    }

    /// The next seat with cards draws, from the nearest seat before it that has any.
    pub(super) fn pass_turn(&mut self) {
        self.drawer = self.next_in(self.drawer, 1);
        self.holder = self.next_in(self.drawer, self.options.players - 1);
    }

    fn next_in(&self, seat: usize, step: usize) -> usize {
        let players = self.options.players;
        let mut others = (1..players).map(|steps| (seat + steps * step) % players);
        others.find(|&other| self.counts[other] > 0).unwrap_or(seat)
    }

    pub(super) fn has_only_ghosts(&self) -> bool {
        self.counts.iter().sum::<usize>() == self.options.ghosts
    }

    pub(super) fn is_stalled(&self) -> bool {
        self.draws_since_pair >= STALL_DRAWS_A_PLAYER * self.options.players
    }
}
