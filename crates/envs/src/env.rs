//! One game at a time.

use std::fmt;

use base::Cancel;
use deck::Seed;
use paiju::Result;

use crate::episode::{Episode, Scores};
use crate::layout::Writer;
use crate::spec::Spec;

/// One game, in which the caller plays every seat.
pub struct Env {
    spec: Spec,
    episode: Box<dyn Episode>,
}

impl Env {
    /// Deals the game of `seed`. A game that would be over at once is dealt again.
    ///
    /// # Errors
    /// If no deal leaves anything to decide.
    pub fn new(spec: &Spec, seed: Seed) -> Result<Env> {
        let mut episode = spec.dealer.deal(seed, &[], &Cancel::new())?;
        episode.open(seed)?;
        Ok(Env { spec: spec.clone(), episode })
    }

    /// The seat to decide, or `None` once the game is over.
    pub fn turn(&self) -> Option<usize> {
        self.episode.turn()
    }

    /// The indices of that seat's legal actions, in ascending order.
    pub fn legal(&self) -> &[u32] {
        self.episode.legal()
    }

    /// Takes the action of this index.
    ///
    /// # Errors
    /// If it is not legal. Then nothing has changed.
    pub fn step(&mut self, action: i64) -> Result<()> {
        self.episode.play(self.episode.position(action)?)
    }

    /// What `seat` sees.
    ///
    /// # Errors
    /// If there is no such seat.
    pub fn observe(&self, seat: usize) -> Result<Vec<i8>> {
        paiju::check_seat(seat, self.spec.seats())?;
        let mut values = vec![0; self.spec.observation_size()];
        self.episode.observe(seat, &mut Writer::new(&mut values));
        Ok(values)
    }

    /// What `seat` sees, followed by every secret. It is for a critic, never for a player.
    ///
    /// # Errors
    /// If there is no such seat.
    pub fn full_state(&self, seat: usize) -> Result<Vec<i8>> {
        let mut values = self.observe(seat)?;
        let seen = values.len();
        values.resize(self.spec.state_size(), 0);
        self.episode.expose(seat, &mut Writer::new(&mut values[seen..]));
        Ok(values)
    }

    /// What each seat got.
    pub fn scores(&self) -> Scores {
        let (outcome, mut scores) = (self.episode.outcome(), Scores::default());
        (0..self.spec.seats()).for_each(|seat| scores.push(outcome.as_ref(), seat));
        scores
    }

    /// The text of the game's record, which holds every secret.
    ///
    /// # Errors
    /// If the game does not replay, which would be a bug.
    pub fn record(&self) -> Result<String> {
        self.episode.record()
    }
}

impl fmt::Debug for Env {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Env").field("spec", &self.spec).finish_non_exhaustive()
    }
}
