//! Random lines that spend props.

use base::Workers;
use deck::{Generator, Seed, below};
use sheep::{Game, Prop, Status, Step, TileId};

use crate::options::{Direction, Strategy};
use crate::plain;
use crate::space::Search;

/// The nodes for finding a line to follow before a prop.
const LEAD_IN_NODES: u64 = 2_000;
/// What a step by the plain rules is counted as.
const STEP_NODES: u64 = 10;

/// An opening being played.
pub(crate) struct Opening {
    pub(crate) game: Game,
    pub(crate) steps: Vec<Step>,
    /// The kinds to move out, if they come up.
    wanted: Vec<usize>,
    rng: Generator,
    memory: usize,
    pub(crate) nodes: u64,
}

impl Opening {
    pub(crate) fn new(game: &Game, wanted: &[usize], seed: Seed, memory: usize) -> Opening {
        let (game, wanted, rng) = (game.clone(), wanted.to_vec(), seed.generator());
        Opening { game, steps: Vec::new(), wanted, rng, memory, nodes: 0 }
    }

    /// Whether the stacks hold every one of these kinds, as often as it is listed.
    pub(crate) fn holds(&self, kinds: &[usize]) -> bool {
        let held: Vec<usize> =
            self.game.stacks().concat().iter().map(|&tile| self.game.kind_index(tile)).collect();
        let count =
            |list: &[usize], kind: usize| list.iter().filter(|&&other| other == kind).count();
        kinds.iter().all(|&kind| count(&held, kind) >= count(kinds, kind))
    }

    /// Plays up to a random prop and uses it. Fails if the game ends or sticks first.
    pub(crate) fn spend_a_prop(&mut self) -> Option<()> {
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
            let tile = self.next_click()?;
            self.play(Step::Click(tile))?;
        }
        self.play(Step::Use(prop))
    }

    /// A tile of a wanted kind while the tray has under three, as those move out. Or else any tile.
    fn next_click(&mut self) -> Option<TileId> {
        let clickable: Vec<TileId> = self.game.clickable().collect();
        let place =
            |tile: TileId| self.wanted.iter().position(|&kind| kind == self.game.kind_index(tile));
        let wanted: Vec<(TileId, usize)> =
            clickable.iter().filter_map(|&tile| Some((tile, place(tile)?))).collect();
        if wanted.is_empty() || self.game.tray().len() >= Game::STACKS {
            return self.pick(clickable);
        }
        let (tile, place) = self.pick(wanted)?;
        self.wanted.swap_remove(place);
        Some(tile)
    }

    /// Follows a good line for a while, and half the time nearly to where it sticks.
    fn lead_in(&mut self) -> Option<()> {
        let mut search =
            plain::searches(&self.game, Strategy::Beam, Direction::Forward, self.memory);
        search.run(LEAD_IN_NODES, &Workers::new(1));
        self.nodes += search.nodes();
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
        self.nodes += STEP_NODES;
        (self.game.status() != Status::Won).then_some(())
    }
}

/// Each use of a prop that can change a plan from here on. Undo and hint cannot: nothing is hidden.
pub(crate) fn usable_props(game: &Game) -> impl Iterator<Item = Prop> {
    let is_usable = |&(prop, _): &(Prop, usize)| match prop {
        Prop::MoveOut | Prop::Revive => true,
        Prop::Shuffle => game.dealer().is_some(),
        _ => false,
    };
    game.props().iter().filter(is_usable).flat_map(|(prop, uses)| std::iter::repeat_n(prop, uses))
}
