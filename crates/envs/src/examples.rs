//! Decisions as arrays, and records turned into them.

use paiju::Result;

use crate::episode::{Episode, Scores};
use crate::layout::Writer;
use crate::spec::Spec;

/// Some decisions, one after the other in each list.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Decisions {
    /// What the seat to decide sees: [`Spec::observation_size`] values for each decision.
    pub observations: Vec<i8>,
    /// The seat to decide.
    pub seats: Vec<u32>,
    /// The indices of the legal actions.
    pub legal: Vec<u32>,
    /// How many of `legal` belong to each decision.
    pub legal_counts: Vec<u32>,
}

impl Decisions {
    /// Adds the decision that `episode` waits for. Its observation goes into `zeros`.
    pub(crate) fn push(&mut self, episode: &dyn Episode, zeros: &mut [i8]) {
        let seat = episode.turn().unwrap_or_default();
        episode.observe(seat, &mut Writer::new(zeros));
        self.seats.push(seat as u32);
        self.legal.extend(episode.legal());
        self.legal_counts.push(episode.legal().len() as u32);
    }

    pub(crate) fn append(&mut self, more: &mut Decisions) {
        self.observations.append(&mut more.observations);
        self.seats.append(&mut more.seats);
        self.legal.append(&mut more.legal);
        self.legal_counts.append(&mut more.legal_counts);
    }
}

/// The moves of recorded games, to learn from. Each list has an item for each move.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Examples {
    /// The decision before the move.
    pub decisions: Decisions,
    /// The index of the action that was taken.
    pub actions: Vec<u32>,
    /// What the mover got in the end.
    pub scores: Scores,
    /// Whether the game was played to its end.
    pub finished: Vec<bool>,
}

impl Examples {
    /// Adds the moves of a record, and returns how many there are.
    ///
    /// # Errors
    /// If the record is damaged, or its arrays have other shapes than those of `spec`.
    pub fn read(&mut self, spec: &Spec, record: &str) -> Result<usize> {
        let (first, mut zeros) = (self.actions.len(), vec![0; spec.observation_size()]);
        let end = spec.dealer.replay(record, &mut |episode, action| {
            zeros.fill(0);
            self.decisions.push(episode, &mut zeros);
            self.decisions.observations.extend(&zeros);
            self.actions.push(action);
        })?;
        let outcome = end.outcome();
        for &seat in &self.decisions.seats[first..] {
            self.scores.push(outcome.as_ref(), seat as usize);
            self.finished.push(outcome.is_some());
        }
        Ok(self.actions.len() - first)
    }
}
