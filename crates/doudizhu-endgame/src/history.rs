//! The history heuristic: a move that won in one position is tried sooner in those like it.
//!
//! It only orders the moves, so a collision of hashes cannot change a verdict.

use doudizhu_split::Play;

use crate::Position;
use crate::hash::{mix, scale};

/// For each of the [`History::slots`], how far one mistake moves its cost, and the limit of that.
const STEPS: [(i32, i32); 2] = [(300, 1500), (30, 600)];

pub(crate) struct History {
    /// It is empty until there is something to remember.
    costs: Vec<i16>,
    size: usize,
}

impl History {
    pub(crate) fn new(bytes: usize) -> History {
        History { costs: Vec::new(), size: bytes / size_of::<i16>() }
    }

    pub(crate) fn clear(&mut self) {
        self.costs = Vec::new();
    }

    /// What to add to the cost of a move.
    #[inline]
    pub(crate) fn cost(&self, position: &Position, play: Option<Play>) -> i32 {
        if self.costs.is_empty() {
            return 0;
        }
        self.slots(position, play).iter().map(|&slot| i32::from(self.costs[slot])).sum()
    }

    /// Learns that `winner` won after the `losers` were tried in vain.
    #[inline]
    pub(crate) fn learn(
        &mut self,
        position: &Position,
        winner: Option<Play>,
        losers: impl ExactSizeIterator<Item = Option<Play>>,
    ) {
        let was_first = losers.len() == 0;
        if was_first && self.costs.is_empty() {
            return;
        }
        if self.costs.is_empty() && self.costs.try_reserve_exact(self.size).is_err() {
            // This only orders the moves, so a search that is short of memory does without.
            return;
        }
        self.costs.resize(self.size, 0);
        let mut shift = |play, fifths: i32| {
            for (slot, (step, limit)) in self.slots(position, play).into_iter().zip(STEPS) {
                let cost = i32::from(self.costs[slot]) + step * fifths / 5;
                self.costs[slot] = cost.clamp(-limit, limit) as i16;
            }
        };
        // A move that was already first gains only a little.
        shift(winner, if was_first { -1 } else { -5 });
        losers.for_each(|play| shift(play, 5));
    }

    /// Where a move is remembered: for this hand against this play, and for this seat against any
    /// play of the kind.
    #[inline]
    fn slots(&self, position: &Position, play: Option<Play>) -> [usize; 2] {
        let cards = play.map_or(0, |play| play.cards().to_bits());
        let rank = position.to_beat().map_or(0, |(last, _)| last.rank().index() as u64);
        let loosely = mix(mix(0, position.trick()), cards);
        let exactly = mix(loosely, position.hands()[position.turn()].to_bits() | rank << 60);
        [exactly, loosely].map(|hash| scale(hash, self.size))
    }
}
