//! A depth-first search for a winning move.

use std::ops::ControlFlow::{self, Break, Continue};

use deck::{Budget, Meter};
use doudizhu_split::{Play, Rules};

use super::Position;
use super::cache::Cache;
use super::features::Scene;
use super::judge::Judge;
use super::pattern::{Groups, Pattern};
use super::prune::Pruner;
use super::table::Table;
use super::threat::Threat;
use super::weights::{Feature, role};

const MIN_MEMORY: usize = 1 << 16;
/// A larger cache of hands is no quicker.
const MAX_CACHE: usize = 1 << 18;
/// How many nodes go by between two looks at the clock.
const NODES_PER_POLL: u64 = 256;

/// The budget ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Exhausted;

#[derive(Clone, Copy)]
struct Candidate {
    play: Option<Play>,
    /// The lower, the sooner it is tried.
    cost: i32,
}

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

    /// Empties the table. What is cached about single hands has no bearing on any search.
    pub(super) fn clear(&mut self) {
        self.table.clear();
    }

    /// Sets the rules and the budget of the searches that follow.
    pub(super) fn begin(&mut self, rules: Rules, budget: &Budget) {
        if rules != self.rules {
            (self.rules, self.judge) = (rules, Judge::new(rules, self.cache_bytes));
            self.clear();
        }
        self.meter = budget.start();
        self.next_poll = self.nodes;
        self.last_node = self.nodes.saturating_add(budget.nodes().unwrap_or(u64::MAX));
    }

    /// Whether the side to move wins a game that is not over.
    pub(super) fn wins(&mut self, position: &Position) -> Result<bool, Exhausted> {
        self.count_node()?;
        let start = self.moves.len();
        let wins = self.decide(position, start);
        self.moves.truncate(start);
        wins
    }

    /// A winning move in a game that is not over, if there is one.
    pub(super) fn winning_move(
        &mut self,
        position: &Position,
    ) -> Result<Option<Option<Play>>, Exhausted> {
        self.count_node()?;
        let found = match self.list(position) {
            Break(play) => Ok(Some(Some(play))),
            Continue(()) => self
                .recall_win(position)
                .map_or_else(|| self.try_moves(position, 0), |play| Ok(Some(play))),
        };
        self.moves.clear();
        found
    }

    /// A listed move that is sure to win or that the table knows to, which saves proving another.
    fn recall_win(&mut self, position: &Position) -> Option<Option<Play>> {
        if let Break(play) = self.sort(position, 0) {
            return Some(play);
        }
        let plays = Vec::from_iter(self.moves.iter().map(|candidate| candidate.play));
        plays.into_iter().find(|&play| {
            let mut next = position.after_legal(play);
            // The table has no positions where a pass is the only move.
            while next.moves() == [None] {
                next = next.after_legal(None);
            }
            self.recall(&next) == Some(position.turn() == 0)
        })
    }

    /// The most promising move of a side that has lost, if it has any.
    pub(super) fn resistance(&mut self, position: &Position) -> Option<Option<Play>> {
        let _ = self.list(position);
        let _ = self.sort(position, 0);
        self.moves.drain(..).next().map(|candidate| candidate.play)
    }

    /// Tries the cheap ways to a verdict first. The moves go on the list from `start`.
    #[inline]
    fn decide(&mut self, position: &Position, start: usize) -> Result<bool, Exhausted> {
        let leads = position.to_beat().is_none();
        if leads {
            if self.judge.runs_out(position.hands()[position.turn()], &Threat::to(position)) {
                return Ok(true);
            }
        } else if self.list(position).is_break() {
            return Ok(true);
        } else if self.moves.len() == start + 1 {
            return self.wins_by(position, None);
        }
        let is_landlord = position.turn() == 0;
        let pattern = Pattern::of(position, &mut self.groups);
        if let Some(landlord_wins) = self.table.landlord_wins(&pattern) {
            return Ok(landlord_wins == is_landlord);
        }
        if self.judge.is_trapped(position) {
            return Ok(false);
        }
        let nodes_before = self.nodes;
        let wins =
            (leads && self.list(position).is_break()) || self.try_moves(position, start)?.is_some();
        // What took no search is as quick to find again as to look up.
        if self.nodes > nodes_before {
            self.table.insert(&pattern, wins == is_landlord);
        }
        Ok(wins)
    }

    /// Lists the moves that are worth trying, or breaks with a play of the whole hand.
    #[inline]
    fn list(&mut self, position: &Position) -> ControlFlow<Play> {
        let (hand, pruner) = (position.hands()[position.turn()], Pruner::new(position));
        let visit = |play: Play| {
            if play.cards() == hand {
                return Break(play);
            }
            if !pruner.skips(play) {
                self.moves.push(Candidate { play: Some(play), cost: 0 });
            }
            Continue(())
        };
        let Some((last, _)) = position.to_beat() else {
            return self.rules.visit_leads(hand, visit);
        };
        self.rules.visit_replies(hand, last, visit)?;
        self.moves.push(Candidate { play: None, cost: 0 });
        Continue(())
    }

    /// Puts the moves from `start` on in order, or breaks with one that is sure to win.
    fn sort(&mut self, position: &Position, start: usize) -> ControlFlow<Option<Play>> {
        let scene = Scene::new(position, &mut self.judge);
        let role = role(position);
        for Candidate { play, cost } in &mut self.moves[start..] {
            let mut sum = 0;
            let mut add = |feature: Feature, value| sum += feature.weight(role) * value;
            if scene.describe(*play, &mut self.judge, &mut add) {
                return Break(*play);
            }
            *cost = sum;
        }
        self.moves[start..].sort_unstable_by_key(|candidate| candidate.cost);
        Continue(())
    }

    /// The first winning move that is found among those from `start` on.
    fn try_moves(
        &mut self,
        position: &Position,
        start: usize,
    ) -> Result<Option<Option<Play>>, Exhausted> {
        // Every way to reach these hands in mid-trick shares one pass, so it is often known.
        if position.to_beat().is_some()
            && self.recall(&position.after_legal(None)) == Some(position.turn() == 0)
        {
            return Ok(Some(None));
        }
        if let Break(play) = self.sort(position, start) {
            return Ok(Some(play));
        }
        for index in start..self.moves.len() {
            let play = self.moves[index].play;
            if self.wins_by(position, play)? {
                return Ok(Some(play));
            }
        }
        Ok(None)
    }

    /// Whether the landlord wins, if the table knows.
    fn recall(&mut self, position: &Position) -> Option<bool> {
        self.table.landlord_wins(&Pattern::of(position, &mut self.groups))
    }

    #[inline]
    fn wins_by(&mut self, position: &Position, play: Option<Play>) -> Result<bool, Exhausted> {
        let next = position.after_legal(play);
        Ok(self.wins(&next)? == position.is_on_moving_side(next.turn()))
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
}
