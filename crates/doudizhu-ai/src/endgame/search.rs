//! A depth-first search for a winning move.

use std::ops::ControlFlow;

use deck::{Budget, Meter};
use doudizhu_split::{Play, Rules};

use super::Position;
use super::cache::Cache;
use super::order::{Candidate, Judge};
use super::pattern::{Groups, Pattern};
use super::table::Table;
use super::threat::Threat;
use super::tune::w;

const MIN_MEMORY: usize = 1 << 16;
/// A larger cache of hands is no quicker.
const MAX_CACHE: usize = 4 << 20;
/// How many nodes go by between two looks at the clock.
const NODES_PER_POLL: u64 = 256;

/// The budget ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Exhausted;

pub(super) struct Search {
    rules: Rules,
    table: Table,
    groups: Cache<Groups>,
    judge: Judge,
    cache_bytes: usize,
    /// The moves of each position on the path from the root, one list after another.
    moves: Vec<Candidate>,
    nodes: u64,
    meter: Meter,
    next_poll: u64,
    last_node: u64,
}

impl Search {
    pub(super) fn new(bytes: usize) -> Search {
        let bytes = bytes.max(MIN_MEMORY);
        let cache_bytes = (bytes / 8).min(MAX_CACHE);
        Search {
            rules: Rules::default(),
            table: Table::new(bytes - 2 * cache_bytes),
            groups: Cache::new(cache_bytes),
            judge: Judge::new(Rules::default(), cache_bytes),
            cache_bytes,
            moves: Vec::new(),
            nodes: 0,
            meter: Budget::new().start(),
            next_poll: 0,
            last_node: 0,
        }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(super) fn clear(&mut self) {
        self.table.clear();
        self.judge = Judge::new(self.rules, self.cache_bytes);
    }

    /// Sets the rules and the budget of the searches that follow.
    pub(super) fn begin(&mut self, rules: Rules, budget: &Budget) {
        if rules != self.rules {
            self.rules = rules;
            self.clear();
        }
        self.moves.clear();
        self.meter = budget.start();
        self.next_poll = self.nodes;
        self.last_node = self.nodes.saturating_add(budget.nodes().unwrap_or(u64::MAX));
    }

    #[inline]
    fn count_node(&mut self) -> Result<(), Exhausted> {
        if self.nodes >= self.next_poll {
            if self.nodes >= self.last_node || self.meter.is_exhausted() {
                return Err(Exhausted);
            }
            self.next_poll = self.last_node.min(self.nodes + NODES_PER_POLL);
        }
        self.nodes += 1;
        Ok(())
    }

    /// Whether the side to move wins a game that is not over.
    pub(super) fn wins(&mut self, position: &Position) -> Result<bool, Exhausted> {
        self.count_node()?;
        let start = self.moves.len();
        let wins = self.decide(position, start);
        self.moves.truncate(start);
        wins
    }

    #[inline]
    fn decide(&mut self, position: &Position, start: usize) -> Result<bool, Exhausted> {
        let threat = Threat::to(position);
        let leads = position.to_beat().is_none();
        if leads {
            if self.judge.runs_out(position.hands()[position.turn()], &threat) {
                return Ok(true);
            }
        } else {
            if self.judge.list(position, &threat, &mut self.moves).is_break() {
                return Ok(true);
            }
            if self.moves.len() == start {
                return self.wins_by(position, None);
            }
            self.moves.push(Candidate { play: None, cost: 0 });
            if w(10) == 1 && self.judge.rate(position, &threat, &mut self.moves[start..]).is_break()
            {
                return Ok(true);
            }
        }
        let is_landlord = position.turn() == 0;
        let pattern = Pattern::of(position, &mut self.groups);
        if let Some(landlord_wins) = self.table.landlord_wins(&pattern) {
            return Ok(landlord_wins == is_landlord);
        }
        let wins = (leads && self.judge.list(position, &threat, &mut self.moves).is_break())
            || ((leads || w(10) != 1)
                && self.judge.rate(position, &threat, &mut self.moves[start..]).is_break())
            || self.first_win(position, start)?.is_some();
        self.table.insert(&pattern, wins == is_landlord);
        Ok(wins)
    }

    fn first_win(
        &mut self,
        position: &Position,
        start: usize,
    ) -> Result<Option<Option<Play>>, Exhausted> {
        self.moves[start..].sort_unstable_by_key(|candidate| candidate.cost);
        for index in start..self.moves.len() {
            let play = self.moves[index].play;
            if self.wins_by(position, play)? {
                return Ok(Some(play));
            }
        }
        Ok(None)
    }

    #[inline]
    fn wins_by(&mut self, position: &Position, play: Option<Play>) -> Result<bool, Exhausted> {
        let next = position.after_legal(play);
        Ok(self.wins(&next)? == position.is_on_moving_side(next.turn()))
    }

    pub(super) fn winning_move(
        &mut self,
        position: &Position,
    ) -> Result<Option<Option<Play>>, Exhausted> {
        self.count_node()?;
        if let ControlFlow::Break(play) = self.root_moves(position) {
            return Ok(Some(Some(play)));
        }
        self.first_win(position, 0)
    }

    fn root_moves(&mut self, position: &Position) -> ControlFlow<Play> {
        let threat = Threat::to(position);
        self.moves.clear();
        self.judge.list(position, &threat, &mut self.moves)?;
        if position.to_beat().is_some() {
            self.moves.push(Candidate { play: None, cost: 0 });
        }
        self.judge.rate(position, &threat, &mut self.moves)
    }

    /// A natural move for a side that has lost.
    pub(super) fn resistance(&mut self, position: &Position) -> Option<Option<Play>> {
        let _ = self.root_moves(position);
        self.moves.iter().min_by_key(|candidate| candidate.cost).map(|candidate| candidate.play)
    }
}
