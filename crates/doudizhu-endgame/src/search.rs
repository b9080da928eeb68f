//! A depth-first search for a winning move.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use base::{Budget, Meter};
use doudizhu_split::{Play, Rules};

use crate::Position;
use crate::cache::Cache;
use crate::effort::Efforts;
use crate::hash::mix;
use crate::history::History;
use crate::judge::Judge;
use crate::order::{self, Candidate};
use crate::pattern::{Groups, Pattern};
use crate::shared::Shared;
use crate::threat::Threat;

const MIN_MEMORY: usize = 1 << 16;
/// A larger cache of hands is no quicker.
const MAX_CACHE: usize = 1 << 18;
/// The memory that one thread takes for itself, in caches: two of hands, and one for its history
/// and its efforts.
const CACHES_PER_THREAD: usize = 3;
/// How many nodes go by between two looks at the clock.
const NODES_PER_POLL: u64 = 256;
/// With fewer cards, looking up every move in the table takes more time than it saves.
const MIN_CARDS_TO_LOOK_AHEAD: usize = 20;
/// Threads do not divide the work of a position with fewer cards.
const MIN_CARDS_TO_SHARE: usize = 16;

/// The budget ran out, or the search has [paused](Search::is_paused).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exhausted;

/// The search of one thread.
pub(crate) struct Search {
    rules: Rules,
    shared: Arc<Shared>,
    /// Whether other threads are on the same question.
    pub(crate) is_shared: bool,
    bytes: usize,
    groups: Cache<Groups>,
    judge: Judge,
    history: History,
    efforts: Efforts,
    /// The moves of each position on the path from the root, one list after another.
    moves: Vec<Candidate>,
    nodes: u64,
    meter: Meter,
    next_poll: u64,
    next_pause: u64,
    last_node: u64,
}

fn cache_bytes(bytes: usize) -> usize {
    (bytes / 16).min(MAX_CACHE)
}

/// How many more threads have room for their caches: a 64th of the memory is kept for them.
fn room_for_helpers(bytes: usize) -> usize {
    bytes / 64 / (CACHES_PER_THREAD * MAX_CACHE)
}

impl Search {
    pub(crate) fn new(bytes: usize) -> Search {
        let bytes = bytes.max(MIN_MEMORY);
        let caches = (1 + room_for_helpers(bytes)) * CACHES_PER_THREAD * cache_bytes(bytes);
        Search::sharing(Arc::new(Shared::new(bytes - caches)), bytes, Rules::default())
    }

    fn sharing(shared: Arc<Shared>, bytes: usize, rules: Rules) -> Search {
        Search {
            rules,
            shared,
            is_shared: false,
            bytes,
            groups: Cache::new(cache_bytes(bytes)),
            judge: Judge::new(rules, cache_bytes(bytes)),
            history: History::new(cache_bytes(bytes) / 4),
            efforts: Efforts::new(cache_bytes(bytes) / 2),
            moves: Vec::new(),
            nodes: 0,
            meter: Budget::new().start(),
            next_poll: 0,
            next_pause: u64::MAX,
            last_node: 0,
        }
    }

    pub(crate) fn room_for_helpers(&self) -> usize {
        room_for_helpers(self.bytes)
    }

    /// A search for another thread, with the same table and rules.
    pub(crate) fn helper(&self, budget: &Budget) -> Search {
        let mut helper = Search::sharing(Arc::clone(&self.shared), self.bytes, self.rules);
        helper.begin(self.rules, budget);
        helper
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Empties the table and all that orders the moves. What is cached about single hands has no bearing on any
    /// search.
    pub(crate) fn clear(&mut self) {
        self.shared.clear();
        self.history.clear();
        self.efforts.clear();
    }

    /// Sets the rules and the budget of the searches that follow.
    pub(crate) fn begin(&mut self, rules: Rules, budget: &Budget) {
        if rules != self.rules {
            (self.rules, self.judge) = (rules, Judge::new(rules, cache_bytes(self.bytes)));
            self.clear();
        }
        self.meter = budget.start();
        self.next_poll = self.nodes;
        self.last_node = self.nodes.saturating_add(budget.nodes().unwrap_or(u64::MAX));
    }

    /// Makes the search stop once it has looked at about this many more nodes.
    pub(crate) fn pause_after(&mut self, nodes: u64) {
        self.next_pause = self.nodes.saturating_add(nodes);
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.nodes >= self.next_pause
    }

    /// Whether the side to move wins a game that is not over.
    pub(crate) fn wins(&mut self, position: &Position) -> Result<bool, Exhausted> {
        self.count_node()?;
        if must_pass(position) {
            return self.wins_by(position, None);
        }
        let pattern = match self.settle(position) {
            Break(wins) => return Ok(wins),
            Continue(pattern) => pattern,
        };
        let (start, nodes_before) = (self.moves.len(), self.nodes);
        let found = self.try_moves(position, start);
        self.moves.truncate(start);
        let wins = found?.is_some();
        // A result that took no search is not stored: finding it again is as quick as a lookup.
        if self.nodes > nodes_before {
            self.shared.table(&pattern).insert(&pattern, wins == (position.turn() == 0));
        }
        Ok(wins)
    }

    /// Breaks with whether the side to move wins, if counting or the table tells.
    #[inline(always)]
    fn settle(&mut self, position: &Position) -> ControlFlow<bool, Pattern> {
        if !position.is_odd() {
            let hand = position.hands()[position.turn()];
            if position.to_beat().is_none() && self.judge.runs_out(hand, &Threat::to(position)) {
                return Break(true);
            }
            if self.judge.is_trapped(position) {
                return Break(false);
            }
        }
        let pattern = Pattern::of(position, &mut self.groups);
        match self.shared.table(&pattern).landlord_wins(&pattern) {
            Some(landlord_wins) => Break(landlord_wins == (position.turn() == 0)),
            None => Continue(pattern),
        }
    }

    /// A winning move in a game that is not over, if there is one.
    pub(crate) fn winning_move(
        &mut self,
        position: &Position,
    ) -> Result<Option<Option<Play>>, Exhausted> {
        self.count_node()?;
        let found = match self.recall_win(position) {
            Some(play) => Ok(Some(play)),
            None => self.try_moves(position, 0),
        };
        self.moves.clear();
        found
    }

    /// A move that is already known to win, by counting or from the table.
    fn recall_win(&mut self, position: &Position) -> Option<Option<Play>> {
        match self.ordered_moves(position) {
            Break(play) => Some(play),
            Continue(plays) => plays.into_iter().find(|&play| self.is_known_to_win(position, play)),
        }
    }

    /// The most promising move of a side that has lost, if it has any.
    pub(crate) fn resistance(&mut self, position: &Position) -> Option<Option<Play>> {
        self.ordered_moves(position).continue_value()?.first().copied()
    }

    /// The moves that are worth trying, best first. It breaks with one that is sure to win.
    pub(crate) fn ordered_moves(
        &mut self,
        position: &Position,
    ) -> ControlFlow<Option<Play>, Vec<Option<Play>>> {
        let mut moves = Vec::new();
        order::list(position, &mut self.judge, &self.history, &mut moves)?;
        Continue(moves.into_iter().map(|candidate| candidate.play).collect())
    }

    /// Searches the moves until one wins. They go on the list from `start`.
    fn try_moves(
        &mut self,
        position: &Position,
        start: usize,
    ) -> Result<Option<Option<Play>>, Exhausted> {
        // A pass reaches the same position whatever the play to beat, so the table often has it.
        if position.to_beat().is_some() && self.is_known_to_win(position, None) {
            return Ok(Some(None));
        }
        if let Break(play) = order::list(position, &mut self.judge, &self.history, &mut self.moves)
        {
            return Ok(Some(play));
        }
        // With two hands the first move is right too often for this to pay.
        if position.hands().len() == 3 && self.efforts.nodes(position.fingerprint()) > 0 {
            self.put_off_costly_moves(position, start);
        }
        if position.cards() >= MIN_CARDS_TO_LOOK_AHEAD {
            // The table may have a win for a later move, which saves searching the first.
            for index in start + 1..self.moves.len() {
                let play = self.moves[index].play;
                if play.is_some() && self.is_known_to_win(position, play) {
                    return Ok(Some(play));
                }
            }
        }
        if self.is_shared && position.cards() >= MIN_CARDS_TO_SHARE {
            return self.try_unclaimed_first(position, start);
        }
        for index in start..self.moves.len() {
            if self.try_move(position, self.moves[index].play)? {
                return Ok(Some(self.learn(position, start, index)));
            }
        }
        Ok(None)
    }

    /// Whether a move wins. If that is left open, the work that it took is noted.
    #[inline]
    fn try_move(&mut self, position: &Position, play: Option<Play>) -> Result<bool, Exhausted> {
        let before = self.nodes;
        self.wins_by(position, play).inspect_err(|_| {
            for hash in [position.fingerprint(), move_hash(position, play)] {
                self.efforts.add(hash, self.nodes - before);
            }
        })
    }

    #[cold]
    fn put_off_costly_moves(&mut self, position: &Position, start: usize) {
        for Candidate { play, cost } in &mut self.moves[start..] {
            *cost += self.efforts.cost(move_hash(position, *play));
        }
        self.moves[start..].sort_unstable_by_key(|candidate| candidate.cost);
    }

    /// Searches the listed moves, but leaves until last those that other threads are searching. The
    /// first is never put off, since it most often wins, and then the others need no search.
    fn try_unclaimed_first(
        &mut self,
        position: &Position,
        start: usize,
    ) -> Result<Option<Option<Play>>, Exhausted> {
        let (shared, end) = (Arc::clone(&self.shared), self.moves.len());
        let mut put_off = 0;
        for index in start..end {
            let _claim = loop {
                let claim = shared.claim(&position.after_legal(self.moves[index].play));
                if claim.is_some() || index == start || index + put_off >= end {
                    break claim;
                }
                self.moves[index..].rotate_left(1);
                put_off += 1;
            };
            if self.try_move(position, self.moves[index].play)? {
                return Ok(Some(self.learn(position, start, index)));
            }
        }
        Ok(None)
    }

    /// The listed move at `index`, which has won after those from `start` lost.
    #[inline]
    fn learn(&mut self, position: &Position, start: usize, index: usize) -> Option<Play> {
        let winner = self.moves[index].play;
        if self.moves.len() - start > 1 {
            let losers = self.moves[start..index].iter().map(|candidate| candidate.play);
            self.history.learn(position, winner, losers);
        }
        winner
    }

    /// Whether the table has a win after a move that does not end the game.
    fn is_known_to_win(&mut self, position: &Position, play: Option<Play>) -> bool {
        let mut next = position.after_legal(play);
        while must_pass(&next) {
            next = next.after_legal(None);
        }
        let pattern = Pattern::of(&next, &mut self.groups);
        self.shared.table(&pattern).landlord_wins(&pattern) == Some(position.turn() == 0)
    }

    #[inline]
    fn wins_by(&mut self, position: &Position, play: Option<Play>) -> Result<bool, Exhausted> {
        let next = position.after_legal(play);
        Ok(self.wins(&next)? == position.is_on_moving_side(next.turn()))
    }

    #[inline]
    pub(crate) fn count_node(&mut self) -> Result<(), Exhausted> {
        if self.nodes >= self.next_poll {
            if self.nodes >= self.last_node || self.is_paused() || self.meter.is_exhausted() {
                return Err(Exhausted);
            }
            self.next_poll = self.last_node.min(self.nodes + NODES_PER_POLL);
        }
        self.nodes += 1;
        Ok(())
    }
}

/// The steps of [`Search::wins`], for the trainer's own search.
#[cfg(test)]
impl Search {
    pub(crate) fn shortcut(&mut self, position: &Position) -> Result<Option<bool>, Exhausted> {
        self.count_node()?;
        Ok(if must_pass(position) { None } else { self.settle(position).break_value() })
    }

    pub(crate) fn store(&mut self, position: &Position, wins: bool) {
        if !must_pass(position) {
            let pattern = Pattern::of(position, &mut self.groups);
            self.shared.table(&pattern).insert(&pattern, wins == (position.turn() == 0));
        }
    }
}

fn move_hash(position: &Position, play: Option<Play>) -> u64 {
    mix(position.fingerprint(), play.map_or(0, |play| play.cards().to_bits()))
}

/// Whether the seat to move plainly has no reply. Such positions are kept out of the table.
#[inline]
fn must_pass(position: &Position) -> bool {
    position.to_beat().is_some_and(|(last, _)| {
        let cards = Threat::of(position.hands()[position.turn()]);
        !cards.bombs && !cards.may_follow(last) && !position.is_odd()
    })
}
