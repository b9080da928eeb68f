//! Random lines that spend props.

use base::Workers;
use deck::{Generator, Seed, below};
use sheep::{Game, Prop, Status, Step, TileId};

use crate::gather::gather;
use crate::options::{Direction, Strategy};
use crate::pile::Pile;
use crate::plain;
use crate::route::{Route, held_kinds};
use crate::space::Search;

/// The nodes for finding a line to follow before a prop.
const LEAD_IN_NODES: u64 = 2_000;
/// What a step by the plain rules is counted as.
const STEP_NODES: u64 = 10;

/// An opening being played.
pub(crate) struct Opening {
    pub(crate) game: Game,
    pub(crate) steps: Vec<Step>,
    /// The kinds still to move out, in order.
    wanted: Vec<usize>,
    /// Whether each tile is left for the route to click.
    is_reserved: Vec<bool>,
    rng: Generator,
    memory: usize,
    pub(crate) nodes: u64,
}

impl Opening {
    /// An opening that prepares for `route`, which may be empty.
    pub(crate) fn new(game: &Game, route: &Route, seed: Seed, memory: usize) -> Opening {
        let (game, mut rng) = (game.clone(), seed.generator());
        let mut is_reserved = vec![false; game.level().tiles().len()];
        route.iter().flat_map(|leg| &leg.tiles).for_each(|tile| is_reserved[tile.index()] = true);
        let mut wanted = held_kinds(route);
        // Other orders may do as well, and be easier to gather.
        if !wanted.is_empty() {
            let [one, other] = [(); 2].map(|()| below(&mut rng, wanted.len()));
            wanted.swap(one, other);
        }
        Opening { game, steps: Vec::new(), wanted, is_reserved, rng, memory, nodes: 0 }
    }

    /// Plays up to a random prop and uses it. Fails if the game ends or sticks first.
    pub(crate) fn spend_a_prop(&mut self) -> Option<()> {
        let prop = self.pick(usable_props(&self.game).collect())?;
        if !self.wanted.is_empty() {
            self.gather()?;
        } else if below(&mut self.rng, 3) == 0 {
            self.lead_in()?;
        }
        let tray_len = match prop {
            Prop::Revive => Game::TRAY_SIZE,
            Prop::MoveOut => Game::STACKS + below(&mut self.rng, Game::TRAY_SIZE - Game::STACKS),
            _ => below(&mut self.rng, Game::TRAY_SIZE),
        };
        while self.game.tray().len() < tray_len {
            let tile = self.pick(self.clickable())?;
            self.play(Step::Click(tile))?;
        }
        self.play(Step::Use(prop))
    }

    /// Plays until the tray holds the next wanted kinds, as many as one prop moves out.
    fn gather(&mut self) -> Option<()> {
        let kinds: Vec<usize> = self.wanted.drain(..self.wanted.len().min(Game::STACKS)).collect();
        let top = Pile::of_board(&self.game).without(|tile| self.is_reserved[tile.index()]);
        let (line, nodes) = gather(&top, &kinds, &mut self.rng);
        self.nodes += nodes + self.game.tiles_left() as u64;
        line?.into_iter().try_for_each(|step| self.play(step))
    }

    /// Follows a good line for a while, and half the time nearly to where it sticks.
    fn lead_in(&mut self) -> Option<()> {
        let mut search =
            plain::searches(&Pile::of(&self.game), Strategy::Beam, Direction::Forward, self.memory);
        search.run(LEAD_IN_NODES, &Workers::new(1));
        self.nodes += search.nodes();
        let line = search.deepest();
        let most_left_out =
            if below(&mut self.rng, 2) == 0 { line.len() } else { line.len().min(6) };
        let followed = line.len() - below(&mut self.rng, most_left_out + 1);
        line[..followed].iter().try_for_each(|&step| self.play(step))
    }

    fn clickable(&self) -> Vec<TileId> {
        self.game.clickable().filter(|tile| !self.is_reserved[tile.index()]).collect()
    }

    fn pick<T: Copy>(&mut self, choices: Vec<T>) -> Option<T> {
        choices.get(below(&mut self.rng, choices.len())).copied()
    }

    fn play(&mut self, step: Step) -> Option<()> {
        if matches!(step, Step::Click(tile) if self.is_reserved[tile.index()]) {
            return None;
        }
        self.game.play(step).ok()?;
        self.steps.push(step);
        self.nodes += STEP_NODES;
        (self.game.status() != Status::Won).then_some(())
    }
}

/// Each use of a prop that an opening can spend. Nothing is hidden, so a hint never helps, and an
/// undo helps only just after a shuffle, which is left to the exact search.
pub(crate) fn usable_props(game: &Game) -> impl Iterator<Item = Prop> {
    let is_usable = |&(prop, _): &(Prop, usize)| match prop {
        Prop::MoveOut | Prop::Revive => true,
        Prop::Shuffle => game.dealer().is_some(),
        _ => false,
    };
    game.props().iter().filter(is_usable).flat_map(|(prop, uses)| std::iter::repeat_n(prop, uses))
}
