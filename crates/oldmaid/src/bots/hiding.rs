//! Finding out where a player put the ghost when they last mixed.

use arrayvec::ArrayVec;

use super::habit::{Habit, PerPosition, Scene, normalised};
use crate::memory::Chance;
use crate::options::MAX_HAND;

/// One hiding of the ghost, followed until it is found or the hand is mixed again.
///
/// Of several ghosts, one is taken to be hidden by habit and the rest at random.
#[derive(Clone, Debug)]
pub(super) struct Hiding {
    scene: Scene,
    /// The expected number of ghosts in the hand then.
    ghosts: f64,
    /// Where the habit would have put one.
    expected: PerPosition,
    /// For each position then, the chance of what has been seen since had it been put there.
    likelihood: PerPosition,
    /// For each card now, its position then, unless it has come in since.
    origins: ArrayVec<Option<usize>, MAX_HAND>,
}

impl Hiding {
    pub(super) fn new(scene: Scene, ghosts: f64, habit: &Habit) -> Hiding {
        Hiding {
            scene,
            ghosts,
            expected: habit.predict(&scene),
            likelihood: (0..scene.cards).map(|_| 1.0).collect(),
            origins: (0..scene.cards).map(Some).collect(),
        }
    }

    /// A card leaves the hand. Returns its position at the hiding.
    pub(super) fn remove(&mut self, position: usize) -> Option<usize> {
        self.origins.pop_at(position)?
    }

    pub(super) fn insert(&mut self, position: usize) {
        if position <= self.origins.len() && !self.origins.is_full() {
            self.origins.insert(position, None);
        }
    }

    /// The card that was at `origin` turns out to be a ghost, or not.
    pub(super) fn turn_up(&mut self, origin: usize, is_ghost: bool) {
        let by_chance = (self.ghosts - 1.0).max(0.0) / (self.scene.cards - 1) as f64;
        for (position, likelihood) in self.likelihood.iter_mut().enumerate() {
            *likelihood *= match (is_ghost, position == origin) {
                (true, false) => by_chance,
                (false, true) => (1.0 - self.ghosts).max(0.0),
                _ => 1.0,
            };
        }
    }

    /// Adds what has been seen to the holder's habit.
    pub(super) fn teach(self, habit: &mut Habit) {
        if self.likelihood.iter().any(|&likelihood| likelihood != self.likelihood[0]) {
            habit.learn(&self.scene, &self.likelihood, true);
        }
    }

    /// Shifts the chance of a ghost, among the cards that were mixed, to where the habit puts it.
    pub(super) fn tilt(&self, hand: &mut [Chance]) {
        let mut mixed: ArrayVec<(&mut Chance, usize), MAX_HAND> = (hand.iter_mut())
            .zip(&self.origins)
            .filter_map(|(chance, origin)| Some((chance, (*origin)?)))
            .collect();
        if mixed.len() < 2 {
            return;
        }
        let ghosts: f64 = mixed.iter().map(|(chance, _)| chance.ghost).sum();
        let by_chance = (ghosts - 1.0).max(0.0) / (mixed.len() - 1) as f64;
        let by_habit = normalised(mixed.iter().map(|&(_, origin)| self.expected[origin]));
        for ((chance, _), habit) in mixed.iter_mut().zip(by_habit) {
            let ghost = (ghosts.min(1.0) * habit + (1.0 - habit) * by_chance).min(1.0);
            if chance.ghost < 1.0 {
                chance.pairs = (chance.pairs * (1.0 - ghost) / (1.0 - chance.ghost)).min(1.0);
            }
            chance.ghost = ghost;
        }
    }
}
