//! A depth-first search with a table of proved positions.

use std::cmp::Reverse;

use deck::Meter;
use doudizhu_split::Play;
use rustc_hash::FxHashMap;

use super::Position;

/// The budget ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Exhausted;

pub(super) struct Search {
    proved: FxHashMap<Position, bool>,
    capacity: usize,
    nodes: u64,
}

impl Search {
    pub(super) fn new(bytes: usize) -> Search {
        let capacity = bytes.max(1 << 16) / (4 * size_of::<(Position, bool)>());
        Search { proved: FxHashMap::default(), capacity, nodes: 0 }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(super) fn clear(&mut self) {
        self.proved.clear();
    }

    /// Whether the side to move wins a game that is not over.
    pub(super) fn wins(&mut self, position: &Position, meter: &Meter) -> Result<bool, Exhausted> {
        if let Some(&wins) = self.proved.get(position) {
            return Ok(wins);
        }
        let wins = self.winning_move(position, meter)?.is_some();
        if self.proved.len() >= self.capacity {
            self.proved.clear();
        }
        self.proved.insert(*position, wins);
        Ok(wins)
    }

    pub(super) fn winning_move(
        &mut self,
        position: &Position,
        meter: &Meter,
    ) -> Result<Option<Option<Play>>, Exhausted> {
        self.nodes += 1;
        if !meter.spend(1) {
            return Err(Exhausted);
        }
        let mut moves = position.moves();
        moves.sort_by_key(|play| Reverse(play.map_or(0, |play| play.cards().len())));
        for play in moves {
            let next = position.after_legal(play);
            if next.winner().is_some()
                || self.wins(&next, meter)? == next.is_on_moving_side(position.turn())
            {
                return Ok(Some(play));
            }
        }
        Ok(None)
    }

    /// A natural move for a side that has lost.
    pub(super) fn resistance(&mut self, position: &Position) -> Option<Option<Play>> {
        position.moves().first().copied()
    }
}
