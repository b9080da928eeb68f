//! A depth-first search for a winning move.

use std::ops::ControlFlow::{self, Break, Continue};

use base::{Budget, Meter};
use doudizhu_split::{Play, Rules};

use crate::Position;
use crate::cache::Cache;
use crate::features::Scene;
use crate::judge::Judge;
use crate::pattern::{Groups, Pattern};
use crate::prune::Pruner;
use crate::table::Table;
use crate::threat::Threat;
use crate::weights::{Feature, role};

const MIN_MEMORY: usize = 1 << 16;
/// A larger cache of hands is no quicker.
const MAX_CACHE: usize = 1 << 18;
/// How many nodes go by between two looks at the clock.
const NODES_PER_POLL: u64 = 256;

/// The budget ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exhausted;

#[derive(Clone, Copy)]
struct Candidate {
    play: Option<Play>,
    /// Moves are tried from the lowest cost up.
    cost: i32,
}

pub(crate) struct Search {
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
    pub(crate) fn new(bytes: usize) -> Search {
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

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Empties the table. What is cached about single hands has no bearing on any search.
    pub(crate) fn clear(&mut self) {
        self.table.clear();
    }

    /// Sets the rules and the budget of the searches that follow.
    pub(crate) fn begin(&mut self, rules: Rules, budget: &Budget) {
        if rules != self.rules {
            (self.rules, self.judge) = (rules, Judge::new(rules, self.cache_bytes));
            self.clear();
        }
        self.meter = budget.start();
        self.next_poll = self.nodes;
        self.last_node = self.nodes.saturating_add(budget.nodes().unwrap_or(u64::MAX));
    }

    /// Whether the side to move wins a game that is not over. The cheap proofs come first.
    pub(crate) fn wins(&mut self, position: &Position) -> Result<bool, Exhausted> {
        self.count_node()?;
        let is_usual = !position.is_odd();
        if is_usual && position.to_beat().is_none() {
            if self.judge.runs_out(position.hands()[position.turn()], &Threat::to(position)) {
                return Ok(true);
            }
        } else if must_pass(position) {
            return self.wins_by(position, None);
        }
        let is_landlord = position.turn() == 0;
        let pattern = Pattern::of(position, &mut self.groups);
        if let Some(landlord_wins) = self.table.landlord_wins(&pattern) {
            return Ok(landlord_wins == is_landlord);
        }
        if is_usual && self.judge.is_trapped(position) {
            return Ok(false);
        }

        let (start, nodes_before) = (self.moves.len(), self.nodes);
        let found = self.try_moves(position, start);
        self.moves.truncate(start);
        let wins = found?.is_some();
        // A result that took no search is not stored: finding it again is as quick as a lookup.
        if self.nodes > nodes_before {
            self.table.insert(&pattern, wins == is_landlord);
        }
        Ok(wins)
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
        let plays = match self.list_in_order(position, 0) {
            Break(play) => return Some(play),
            Continue(()) => Vec::from_iter(self.moves.drain(..).map(|candidate| candidate.play)),
        };
        plays.into_iter().find(|&play| {
            let mut next = position.after_legal(play);
            while must_pass(&next) {
                next = next.after_legal(None);
            }
            self.recall(&next) == Some(position.turn() == 0)
        })
    }

    /// The most promising move of a side that has lost, if it has any.
    pub(crate) fn resistance(&mut self, position: &Position) -> Option<Option<Play>> {
        let _ = self.list_in_order(position, 0);
        self.moves.drain(..).next().map(|candidate| candidate.play)
    }

    /// Searches the moves until one wins. They go on the list from `start`.
    fn try_moves(
        &mut self,
        position: &Position,
        start: usize,
    ) -> Result<Option<Option<Play>>, Exhausted> {
        // A pass reaches the same position whatever the play to beat, so the table often has it.
        if position.to_beat().is_some()
            && self.recall(&position.after_legal(None)) == Some(position.turn() == 0)
        {
            return Ok(Some(None));
        }
        if let Break(play) = self.list_in_order(position, start) {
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

    /// Lists the moves that are worth trying, best first, or breaks with one that is sure to win.
    fn list_in_order(&mut self, position: &Position, start: usize) -> ControlFlow<Option<Play>> {
        let (hand, pruner) = (position.hands()[position.turn()], Pruner::new(position));
        let is_odd = position.is_odd();
        if position.to_beat().is_some() {
            self.moves.push(Candidate { play: None, cost: 0 });
        }
        let visit = |play: Play| {
            if play.cards() == hand {
                return Break(Some(play));
            }
            if is_odd || !pruner.skips(play) {
                self.moves.push(Candidate { play: Some(play), cost: 0 });
            }
            Continue(())
        };
        match position.to_beat() {
            None => self.rules.visit_leads(hand, visit)?,
            Some((last, _)) => self.rules.visit_replies(hand, last, visit)?,
        }

        let (scene, role) = (Scene::new(position, &mut self.judge), role(position));
        // Start with the highest plays, which most often win without a search.
        for Candidate { play, cost } in self.moves[start..].iter_mut().rev() {
            let mut sum = 0;
            let mut add = |feature: Feature, value| sum += feature.weight(role) * value;
            *cost = match scene.describe(*play, &mut self.judge, &mut add) {
                true if is_odd => i32::MIN,
                true => return Break(*play),
                false => sum,
            };
        }
        self.moves[start..].sort_unstable_by_key(|candidate| candidate.cost);
        Continue(())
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

/// Whether the seat to move plainly has no reply. Such positions are kept out of the table.
#[inline]
fn must_pass(position: &Position) -> bool {
    position.to_beat().is_some_and(|(last, _)| {
        let cards = Threat::of(position.hands()[position.turn()]);
        !cards.bombs && !cards.may_follow(last) && !position.is_odd()
    })
}
