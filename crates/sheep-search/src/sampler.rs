//! Finds plans with props on large levels, by trying one opening after another.
//!
//! An [`Opening`] spends the props, and the plain solver does the rest. Tiles that are moved out
//! early wait in the stacks until the narrow bottom of the level needs them, and a shuffle deals a
//! new level. So a good part of the openings leave a game that can be won, and more still if a
//! [`Scout`] has said which kinds to move out. Then the scout's line ends the game, and only the
//! steps between the opening and that line are left to find.

use base::Workers;
use deck::Seed;
use sheep::{Game, Prop, Step};

use crate::opening::Opening;
use crate::options::{Direction, Strategy};
use crate::pile::Pile;
use crate::plain;
use crate::portfolio::Portfolio;
use crate::route::{self, Leg};
use crate::scout::{Scout, scout};
use crate::space::{End, Search};

/// The nodes of most attempts. Every fourth gets twice as many, every sixteenth twice that, and so on.
const ATTEMPT_NODES: u64 = 20_000;
const SLICE_NODES: u64 = 2_000;
/// What setting up an attempt is counted as, for each tile.
const SET_UP_NODES_PER_TILE: u64 = 5;
/// An attempt leaves out fewer than this many moves at the end of a route.
const MAX_LEGS_DROPPED: usize = 32;

struct Attempt {
    opening: Vec<Step>,
    search: Portfolio,
    /// The steps after those that the search finds.
    ending: Vec<Step>,
    limit: u64,
}

pub(crate) struct Sampler {
    game: Game,
    props: usize,
    memory: usize,
    /// Runs first, if there is one, and sets `route`.
    scout: Option<Box<dyn Scout>>,
    route: Vec<Leg>,
    openings: u64,
    attempts: u64,
    attempt: Option<Attempt>,
    nodes: u64,
}

impl Sampler {
    /// Looks for a plan that uses `props` of the props of `game`.
    pub(crate) fn new(game: &Game, props: usize, memory: usize) -> Sampler {
        Sampler {
            game: game.clone(),
            props,
            memory,
            scout: None,
            route: Vec::new(),
            openings: 0,
            attempts: 0,
            attempt: None,
            nodes: 0,
        }
    }

    /// The same without a shuffle, moving out the kinds that a scout asks for.
    pub(crate) fn with_scout(game: &Game, props: usize, memory: usize) -> Sampler {
        let game = game.clone().with_props(game.props().with(Prop::Shuffle, 0));
        // The allocator may keep the scout's memory, so the attempts get their own.
        let scout = Some(scout(&game, props * Game::STACKS, memory / 5 * 4));
        Sampler { scout, ..Sampler::new(&game, props, memory / 5) }
    }

    fn next_attempt(&mut self) -> Option<Attempt> {
        self.openings += 1;
        let seed = Seed::new(self.props as u64).derive(self.openings);
        // The route knew nothing of the opening, so its last moves are dropped to make room.
        let dropped = self.openings as usize % MAX_LEGS_DROPPED;
        let route = &self.route[..self.route.len().saturating_sub(dropped)];
        let mut opening = Opening::new(&self.game, route, seed, self.memory);
        let is_played = (0..self.props).all(|_| opening.spend_a_prop().is_some());
        self.nodes += 1 + opening.nodes;
        let ending = is_played.then(|| route::ending(route, &opening.game))??;
        let middle = Pile::of(&opening.game).without(|tile| ending.contains(&tile));
        // Forwards, a search ends on a triple, and the middle of a game need not.
        let direction = if ending.is_empty() { Direction::Both } else { Direction::Backward };
        self.attempts += 1;

        self.nodes += SET_UP_NODES_PER_TILE * opening.game.tiles_left() as u64;
        Some(Attempt {
            opening: opening.steps,
            search: plain::searches(&middle, Strategy::Beam, direction, self.memory),
            ending: ending.into_iter().map(Step::Click).collect(),
            limit: ATTEMPT_NODES << (self.attempts.trailing_zeros() / 2),
        })
    }

    /// Runs the scout for a slice. If the scout finds no line, the sampler gives up.
    fn run_scout(&mut self, mut scout: Box<dyn Scout>, workers: &Workers) -> Option<End> {
        let end = scout.run(SLICE_NODES, workers);
        self.nodes = scout.nodes();
        match end {
            Some(End::Solved(_)) => self.route = scout.route(),
            Some(End::Refuted | End::GaveUp) => return Some(End::GaveUp),
            None => self.scout = Some(scout),
        }
        None
    }

    fn run_attempt(&mut self, workers: &Workers) -> Option<End> {
        let mut attempt = self.attempt.take().or_else(|| self.next_attempt())?;
        let before = attempt.search.nodes();
        let end = attempt.search.run(SLICE_NODES, workers);
        self.nodes += attempt.search.nodes() - before;
        match end {
            Some(End::Solved(rest)) => {
                return Some(End::Solved([attempt.opening, rest, attempt.ending].concat()));
            }
            None if attempt.search.nodes() < attempt.limit => self.attempt = Some(attempt),
            _ => {}
        }
        None
    }
}

impl Search for Sampler {
    fn run(&mut self, nodes: u64, workers: &Workers) -> Option<End> {
        let (stop, alone) = (self.nodes.saturating_add(nodes), Workers::new(1));
        let mut end = None;
        while end.is_none() && self.nodes < stop {
            end = match self.scout.take() {
                Some(scout) => self.run_scout(scout, workers),
                None => self.run_attempt(&alone),
            };
        }
        end
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn is_complete(&self) -> bool {
        false
    }

    fn deepest(&self) -> Vec<Step> {
        Vec::new()
    }
}
