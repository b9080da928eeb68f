//! Finds plans with props on large levels, by trying one opening after another.
//!
//! An opening is a random line that spends the props, and the plain solver does the rest. Tiles that
//! are moved out early wait in the stacks until the narrow bottom of the level needs them, and a
//! shuffle deals a new level. So a good part of the openings leave a game that can be won.

use deck::{Generator, Seed, below};

use super::plain;
use super::portfolio::Portfolio;
use super::space::{End, Search};
use crate::game::{Game, Status};
use crate::prop::Prop;
use crate::solve::{Direction, Strategy};
use crate::step::Step;
use crate::workers::Workers;

/// The nodes of most attempts. Every fourth gets twice as many, every sixteenth twice that, and so on.
const ATTEMPT_NODES: u64 = 20_000;
const SLICE_NODES: u64 = 2_000;
/// The nodes for finding a line to follow before a prop.
const LEAD_IN_NODES: u64 = 2_000;
/// What playing an opening and setting up its search is counted as, for each tile.
const SET_UP_NODES_PER_TILE: u64 = 5;

struct Attempt {
    opening: Vec<Step>,
    search: Portfolio,
    limit: u64,
}

pub(super) struct Sampler {
    game: Game,
    props: usize,
    memory: usize,
    attempts: u64,
    attempt: Option<Attempt>,
    nodes: u64,
}

impl Sampler {
    /// Looks for a plan that uses `props` of the props of `game`.
    pub(super) fn new(game: &Game, props: usize, memory: usize) -> Sampler {
        Sampler { game: game.clone(), props, memory, attempts: 0, attempt: None, nodes: 0 }
    }

    fn next_attempt(&mut self) -> Option<Attempt> {
        self.attempts += 1;
        let rng = Seed::new(self.props as u64).derive(self.attempts).generator();
        let mut opening = Opening {
            game: self.game.clone(),
            steps: Vec::new(),
            rng,
            memory: self.memory,
            nodes: 0,
        };
        let is_played = (0..self.props).all(|_| opening.spend_a_prop().is_some());
        self.nodes += opening.nodes + SET_UP_NODES_PER_TILE * (1 + self.game.tiles_left() as u64);
        is_played.then(|| Attempt {
            search: plain::searches(&opening.game, Strategy::Beam, Direction::Both, self.memory),
            opening: opening.steps,
            limit: ATTEMPT_NODES << (self.attempts.trailing_zeros() / 2),
        })
    }
}

impl Search for Sampler {
    fn run(&mut self, nodes: u64, _: &Workers) -> Option<End> {
        let (stop, alone) = (self.nodes.saturating_add(nodes), Workers::new(1));
        while self.nodes < stop {
            let Some(mut attempt) = self.attempt.take().or_else(|| self.next_attempt()) else {
                continue;
            };
            let before = attempt.search.nodes();
            let end = attempt.search.run(SLICE_NODES, &alone);
            self.nodes += attempt.search.nodes() - before;
            match end {
                Some(End::Solved(rest)) => {
                    return Some(End::Solved([attempt.opening, rest].concat()));
                }
                None if attempt.search.nodes() < attempt.limit => self.attempt = Some(attempt),
                _ => {}
            }
        }
        None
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

/// An opening being played.
struct Opening {
    game: Game,
    steps: Vec<Step>,
    rng: Generator,
    memory: usize,
    nodes: u64,
}

impl Opening {
    /// Plays up to a random prop and uses it. Fails if the game ends or sticks first.
    fn spend_a_prop(&mut self) -> Option<()> {
        let prop = self.pick(usable_props(&self.game).collect())?;
        if below(&mut self.rng, 3) == 0 {
            self.lead_in()?;
        }
        let tray_len = match prop {
            Prop::Revive => Game::TRAY_SIZE,
            Prop::MoveOut => Game::STACKS + below(&mut self.rng, Game::TRAY_SIZE - Game::STACKS),
            _ => below(&mut self.rng, Game::TRAY_SIZE),
        };
        while self.game.tray().len() < tray_len {
            let tile = self.pick(self.game.clickable().collect())?;
            self.play(Step::Click(tile))?;
        }
        self.play(Step::Use(prop))
    }

    /// Follows a good line for a while, and half the time nearly to where it sticks.
    fn lead_in(&mut self) -> Option<()> {
        let mut search =
            plain::searches(&self.game, Strategy::Beam, Direction::Forward, self.memory);
        search.run(LEAD_IN_NODES, &Workers::new(1));
        self.nodes += search.nodes() + SET_UP_NODES_PER_TILE * self.game.tiles_left() as u64;
        let line = search.deepest();
        let most_left_out =
            if below(&mut self.rng, 2) == 0 { line.len() } else { line.len().min(6) };
        let followed = line.len() - below(&mut self.rng, most_left_out + 1);
        line[..followed].iter().try_for_each(|&step| self.play(step))
    }

    fn pick<T: Copy>(&mut self, choices: Vec<T>) -> Option<T> {
        choices.get(below(&mut self.rng, choices.len())).copied()
    }

    fn play(&mut self, step: Step) -> Option<()> {
        self.game.play(step).ok()?;
        self.steps.push(step);
        (self.game.status() != Status::Won).then_some(())
    }
}

/// Each use of a prop that can change a plan from here on. Undo and hint cannot: nothing is hidden.
pub(super) fn usable_props(game: &Game) -> impl Iterator<Item = Prop> {
    let is_usable = |&(prop, _): &(Prop, usize)| match prop {
        Prop::MoveOut | Prop::Revive => true,
        Prop::Shuffle => game.dealer().is_some(),
        Prop::Undo | Prop::Hint => false,
    };
    game.props().iter().filter(is_usable).flat_map(|(prop, uses)| std::iter::repeat_n(prop, uses))
}
