//! Finds plans among special tiles, by one attempt after another. It proves nothing.
//!
//! An attempt takes up a part of the best line so far, spends any props in a random [`Opening`],
//! finds a [guide](super::guide), and runs a [`Pass`] along it. Once the saucer has come, the game
//! is plain, and the plain solver tries the rest.

use base::Workers;
use deck::{Generator, Seed, below, shuffle};
use sheep::{Game, Status, Step};

use super::pass::Pass;
use crate::opening::Opening;
use crate::options::{Direction, Strategy};
use crate::pile::Pile;
use crate::plain;
use crate::portfolio::{Portfolio, longer};
use crate::space::{End, Search};

const SLICE_NODES: u64 = 2_000;
/// What setting up a search is counted as, for each tile.
const SET_UP_NODES_PER_TILE: u64 = 5;
/// The smallest attempt: the width of its pass, and its nodes for a guide and for a game after the saucer.
const WIDTH: u64 = 8;
const GUIDE_NODES: u64 = 30_000;
const AFTER_SAUCER_NODES: u64 = 10_000;
/// At each depth, a pass follows up one saucer for so much effort.
const EFFORT_A_SAUCER: u64 = 4;
/// After so many attempts that got no further, the best line is given up as a dead end.
const PATIENCE: u64 = 40;

/// What ranks the positions of a pass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Steering {
    /// How near they are to a plain solution.
    Guided,
    /// The score of the plain search. It also serves where only the saucer makes a solution.
    Free,
}

/// A line, and the game after it.
#[derive(Clone)]
struct Line {
    steps: Vec<Step>,
    game: Game,
}

impl Line {
    fn then(&self, steps: &[Step]) -> Option<Line> {
        Some(Line { game: self.game.after(steps).ok()?, steps: [&self.steps, steps].concat() })
    }
}

enum Task<const W: usize> {
    /// Solving a pile by the plain rules, until the search has had so many nodes.
    Solve(Line, Pile, Portfolio, u64),
    Pass(Line, Box<Pass<W>>),
}

pub(super) struct Attempts<const W: usize> {
    start: Line,
    props: usize,
    steering: Steering,
    memory: usize,
    rng: Generator,
    attempts: u64,
    /// The task at the end runs, and the others wait for it.
    tasks: Vec<Task<W>>,
    /// The furthest line that kept to a guide, and the attempts since it last grew.
    anchor: (Vec<Step>, u64),
    furthest: Vec<Step>,
    nodes: u64,
}

impl<const W: usize> Attempts<W> {
    pub(super) fn new(game: &Game, props: usize, steering: Steering, memory: usize) -> Attempts<W> {
        Attempts {
            start: Line { steps: Vec::new(), game: game.clone() },
            props,
            steering,
            memory: memory / 2,
            rng: Seed::new(props as u64).derive(steering as u64).generator(),
            attempts: 0,
            tasks: Vec::new(),
            anchor: (Vec::new(), 0),
            furthest: Vec::new(),
            nodes: 0,
        }
    }

    /// Most attempts are small. Every fourth is twice as large, every sixteenth twice that, and so on.
    fn effort(&self) -> u64 {
        match self.steering {
            Steering::Guided => 1 << (self.attempts.trailing_zeros() / 2),
            // With no props there is nothing random, so only a wider pass is worth making.
            Steering::Free if self.props == 0 => 1 << (self.attempts - 1).min(20),
            Steering::Free => 1 << self.attempts.trailing_zeros(),
        }
    }

    /// Starts the next attempt. It is over at once if its opening fails.
    fn begin(&mut self) -> Option<()> {
        (self.attempts, self.anchor.1) = (self.attempts + 1, self.anchor.1 + 1);
        if self.anchor.1 > PATIENCE {
            self.anchor = (Vec::new(), 0);
        }
        let length = self.anchor.0.len();
        let most = below(&mut self.rng, length + 1);
        let kept = length - below(&mut self.rng, most + 1);
        let line = self.start.then(&self.anchor.0[..kept])?;
        self.nodes += 1 + kept as u64;

        let spent = line.steps.iter().filter_map(|step| step.prop()).count();
        let seed = Seed::new(self.props as u64).derive(self.steering as u64).derive(self.attempts);
        let mut opening = Opening::new(&line.game, &[], seed, self.memory);
        // An opening that fails, or wins on the way, is the end of the attempt.
        let is_played = (spent..self.props).all(|_| opening.spend_a_prop().is_some());
        self.nodes += opening.nodes;
        let line = line.then(&opening.steps).filter(|_| is_played)?;

        let mut pile = Pile::of(&line.game);
        if self.steering == Steering::Free && !line.game.is_plain() {
            return self.begin_pass(line, &pile, None);
        }
        // The guide supposes that the colour-changing tiles keep one random mix.
        let changing = line.game.changing_tiles();
        let mut kinds: Vec<u8> =
            changing.iter().map(|&tile| line.game.kind_index(tile) as u8).collect();
        shuffle(&mut kinds, &mut self.rng);
        let tiles = pile.tiles.iter_mut().filter(|tile| line.game.level().changes_colour(tile.id));
        tiles.zip(kinds).for_each(|(tile, kind)| tile.kind = kind);
        self.begin_solve(line, pile, GUIDE_NODES * self.effort());
        Some(())
    }

    fn begin_solve(&mut self, line: Line, pile: Pile, limit: u64) {
        self.nodes += SET_UP_NODES_PER_TILE * pile.len() as u64;
        let search = plain::searches(&pile, Strategy::Beam, Direction::Backward, self.memory);
        self.tasks.push(Task::Solve(line, pile, search, limit));
    }

    fn begin_pass(&mut self, line: Line, pile: &Pile, guide: Option<&[Step]>) -> Option<()> {
        self.nodes += SET_UP_NODES_PER_TILE * pile.len() as u64;
        let max_width = (self.memory / Pass::<W>::bytes_per_width(&line.game)).max(1);
        let width = (WIDTH * self.effort()).min(max_width as u64) as usize;
        let pass = Pass::new(&line.game, pile, guide, width)?;
        self.tasks.push(Task::Pass(line, pass.into()));
        Some(())
    }

    /// Runs the last task for a short while, and gives a solution if it finds one.
    fn work(&mut self, task: Task<W>) -> Option<Vec<Step>> {
        match task {
            Task::Solve(line, pile, mut search, limit) => {
                let before = search.nodes();
                let end = search.run(SLICE_NODES, &Workers::new(1));
                self.nodes += search.nodes() - before;
                match end {
                    Some(End::Solved(rest)) if line.game.verify(&rest).is_ok() => {
                        return Some([line.steps, rest].concat());
                    }
                    Some(End::Solved(guide)) => self.begin_pass(line, &pile, Some(&guide))?,
                    None if search.nodes() < limit => {
                        self.tasks.push(Task::Solve(line, pile, search, limit))
                    }
                    _ => {}
                }
                None
            }
            Task::Pass(line, pass) if pass.is_over() => self.end_pass(&line, &pass),
            Task::Pass(line, mut pass) => {
                let (before, effort) = (pass.nodes, self.effort());
                let saucers = pass.advance(effort.div_ceil(EFFORT_A_SAUCER) as usize);
                self.nodes += 1 + pass.nodes - before;
                let saucers: Vec<Line> =
                    saucers.iter().filter_map(|steps| line.then(steps)).collect();
                self.tasks.push(Task::Pass(line, pass));
                for line in saucers.into_iter().rev() {
                    if line.game.status() == Status::Won {
                        return Some(line.steps);
                    }
                    self.furthest = longer(std::mem::take(&mut self.furthest), line.steps.clone());
                    let pile = Pile::of(&line.game);
                    self.begin_solve(line, pile, AFTER_SAUCER_NODES * effort.isqrt());
                }
                None
            }
        }
    }

    fn end_pass(&mut self, line: &Line, pass: &Pass<W>) -> Option<Vec<Step>> {
        let (furthest, on_guide) = (line.then(&pass.furthest())?, pass.on_guide());
        if furthest.game.status() == Status::Won {
            return Some(furthest.steps);
        }
        self.furthest = longer(std::mem::take(&mut self.furthest), furthest.steps);
        if self.steering == Steering::Guided
            && line.steps.len() + on_guide.len() > self.anchor.0.len()
        {
            self.anchor = ([&line.steps[..], &on_guide].concat(), 0);
        }
        None
    }
}

impl<const W: usize> Search for Attempts<W> {
    fn run(&mut self, nodes: u64, _: &Workers) -> Option<End> {
        let stop = self.nodes.saturating_add(nodes);
        while self.nodes < stop {
            match self.tasks.pop().map(|task| self.work(task)) {
                Some(Some(solution)) => return Some(End::Solved(solution)),
                Some(None) => {}
                None => _ = self.begin(),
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
        self.furthest.clone()
    }
}
