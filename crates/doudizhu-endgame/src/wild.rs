//! The search while a hand still holds a wild (癞子).
//!
//! The patterns, the pruning and the proofs by counting are for plain cards, so none is used here:
//! the table has exact positions, and every move is tried. A lead with no wild left in any hand is
//! a position of the plain game, and the plain search takes over from there.

use std::ops::ControlFlow::{self, Break, Continue};

use doudizhu_split::{Hand, Play, WildRules};
use rustc_hash::FxHashMap;

use crate::Position;
use crate::search::{Exhausted, Search};
use crate::team::Team;

/// The most memory that an entry of a map takes, while the map doubles.
const BYTES_PER_ENTRY: usize = 160;

// Moves are tried from the lowest cost up. These add to the cost of holding the cards that are left.
const UNBEATABLE: i32 = -45;
const PASS: i32 = 15;
const PER_WILD: i32 = 12;

/// The hands, and all that matters of the trick.
type Key = ([Hand; 3], u32);

pub(crate) struct WildSearch {
    rules: WildRules,
    /// Whether the side to move wins.
    table: FxHashMap<Key, bool>,
    holding_costs: FxHashMap<Hand, i32>,
    max_entries: usize,
    /// The moves of each position on the path from the root, each with its cost.
    moves: Vec<(i32, Option<Play>)>,
}

impl WildSearch {
    pub(crate) fn new(rules: WildRules, bytes: usize) -> WildSearch {
        let (table, holding_costs, moves) = Default::default();
        let max_entries = (bytes / BYTES_PER_ENTRY).max(64);
        WildSearch { rules, table, holding_costs, max_entries, moves }
    }

    pub(crate) fn rules(&self) -> WildRules {
        self.rules
    }

    pub(crate) fn clear(&mut self) {
        self.table = FxHashMap::default();
    }

    /// Whether the side to move wins a game that is not over. `team` counts the nodes.
    pub(crate) fn wins(&mut self, position: &Position, team: &mut Team) -> Result<bool, Exhausted> {
        let key = key(position);
        if let Some(&wins) = self.table.get(&key) {
            return Ok(wins);
        }
        let wins = match position.as_plain() {
            Some(plain) => team.ask(&plain, Search::wins)?,
            None => self.winning_move(position, team)?.is_some(),
        };
        self.store(key, wins);
        Ok(wins)
    }

    /// A winning move in a game that is not over, if there is one.
    pub(crate) fn winning_move(
        &mut self,
        position: &Position,
        team: &mut Team,
    ) -> Result<Option<Option<Play>>, Exhausted> {
        if let Some(plain) = position.as_plain() {
            let found = team.ask(&plain, Search::winning_move)?;
            return Ok(found.map(|play| play.and_then(|play| self.rules.confirm(play))));
        }
        team.first.pause_after(u64::MAX);
        team.first.count_node()?;
        let start = self.moves.len();
        let found = self.try_moves(position, start, team);
        self.moves.truncate(start);
        found
    }

    /// The most promising move of a side that has lost, if it has any.
    pub(crate) fn resistance(&mut self, position: &Position) -> Option<Option<Play>> {
        position.moves().into_iter().min_by_key(|&play| self.cost(position, play))
    }

    fn try_moves(
        &mut self,
        position: &Position,
        start: usize,
        team: &mut Team,
    ) -> Result<Option<Option<Play>>, Exhausted> {
        if let Break(play) = self.list(position) {
            return Ok(Some(play));
        }
        if self.moves.len() > start + 1 {
            for index in start..self.moves.len() {
                self.moves[index].0 = self.cost(position, self.moves[index].1);
            }
            self.moves[start..].sort_by_key(|&(cost, _)| cost);
        }
        for index in start..self.moves.len() {
            let play = self.moves[index].1;
            let next = self.after(position, play);
            if self.wins(&next, team)? == position.is_on_moving_side(next.turn()) {
                return Ok(Some(play));
            }
        }
        Ok(None)
    }

    /// Lists the moves that the table does not decide, or breaks with one that is sure to win.
    fn list(&mut self, position: &Position) -> ControlFlow<Option<Play>> {
        let (rules, hand) = (self.rules, position.hands()[position.turn()]);
        let mut offer = |play: Option<Play>| {
            if play.is_some_and(|play| play.cards() == hand) {
                return Break(play);
            }
            let next = self.after(position, play);
            match self.table.get(&key(&next)) {
                Some(&wins) if wins == position.is_on_moving_side(next.turn()) => {
                    return Break(play);
                }
                Some(_) => {}
                None => self.moves.push((0, play)),
            }
            Continue(())
        };
        match position.to_beat() {
            None => rules.visit_leads(hand, |play| offer(Some(play))),
            Some((last, _)) => {
                offer(None)?;
                rules.visit_replies(hand, last, |play| offer(Some(play)))
            }
        }
    }

    /// The position after `play`, and after the passes of those who then have no reply.
    fn after(&self, position: &Position, play: Option<Play>) -> Position {
        let mut next = position.after_legal(play);
        while next
            .to_beat()
            .is_some_and(|(last, _)| !self.can_beat(next.hands()[next.turn()], last))
        {
            next = next.after_legal(None);
        }
        next
    }

    fn can_beat(&self, hand: Hand, last: Play) -> bool {
        self.rules.thrifty().visit_replies(hand, last, Break).is_break()
    }

    fn cost(&mut self, position: &Position, play: Option<Play>) -> i32 {
        let hand = position.hands()[position.turn()];
        let Some(play) = play else {
            let is_partners =
                position.to_beat().is_some_and(|(_, by)| position.is_on_moving_side(by));
            return self.holding_cost(hand) + if is_partners { UNBEATABLE } else { PASS };
        };
        let is_beatable = position.opponents().iter().any(|&other| self.can_beat(other, play));
        self.holding_cost(hand - play.cards()) + if is_beatable { 0 } else { UNBEATABLE }
    }

    fn holding_cost(&mut self, hand: Hand) -> i32 {
        if self.holding_costs.len() > self.max_entries / 4 {
            self.holding_costs.clear();
        }
        let rules = self.rules;
        let wilds = rules.wild().map_or(0, |wild| wild.cards_in(hand).len() as i32);
        *self
            .holding_costs
            .entry(hand)
            .or_insert_with(|| rules.holding_cost(hand) - PER_WILD * wilds)
    }

    /// Stores a result. A full table first drops its smaller positions, which took less to prove.
    fn store(&mut self, key: Key, wins: bool) {
        if self.table.len() >= self.max_entries || self.table.try_reserve(1).is_err() {
            let cards = |(hands, _): &Key| hands.iter().map(|hand| hand.len()).sum::<usize>();
            let mean = self.table.keys().map(cards).sum::<usize>() / self.table.len().max(1);
            let mut room = self.table.len() / 3;
            self.table.retain(|key, _| {
                let is_kept = room > 0 && cards(key) > mean;
                room -= usize::from(is_kept);
                is_kept
            });
        }
        self.table.insert(key, wins);
    }
}

fn key(position: &Position) -> Key {
    let mut hands = [Hand::EMPTY; 3];
    hands[..position.hands().len()].copy_from_slice(position.hands());
    let trick = position.to_beat().map_or(0, |(last, by)| {
        let class = last.bomb().map_or(0, |class| class as usize);
        let fields = [last.kind() as usize, last.length(), last.rank().index(), class, by];
        fields.into_iter().fold(last.cards().len(), |bits, field| bits << 4 | field)
    });
    (hands, (trick << 2 | position.turn()) as u32)
}
