//! The search bot.
//!
//! It races the heuristic's best few actions over sampled worlds. Each rollout lasts a few turns,
//! and a small network judges where it ends, which takes most of the luck out of the comparison.

mod distinct;
mod rollout;
mod sound;
mod value;
mod worlds;

use arena::{Agent, SearchOptions, search};
use deck::{Budget, Generator};
use sanguosha::{Action, Question, Sanguosha, View};

pub(crate) use self::distinct::distinct;
pub(crate) use self::rollout::{Scratch, after, estimated_score};
#[cfg(feature = "tuner")]
pub use self::value::tuner;
pub(crate) use self::worlds::Worlds;

/// The most rollouts for a decision, under a budget with no limit.
const DEFAULT_ROLLOUTS: u64 = 3_000;
const MAX_CANDIDATES: usize = 6;
/// A rollout lasts this many turns, or a round if that is longer. A shorter one leans on the
/// network's finest distinctions, which are not good enough.
const LEAST_TURNS: usize = 4;
/// The wins by which another action must beat the heuristic's favourite.
const HEAD_START: f64 = 1.0;
const LEAST_WORLDS: u64 = 16;
/// A gain in the chance of winning that is too small to search for.
const TOLERANCE: f64 = 0.002;

/// A bot that tries the heuristic's best actions in worlds sampled from its view.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    budget: Budget,
}

impl Search {
    pub(crate) fn new(budget: &Budget) -> Search {
        Search { budget: budget.or_nodes(DEFAULT_ROLLOUTS) }
    }
}

impl Agent<Sanguosha> for Search {
    fn choose(&mut self, view: &View, legal: &[Action], rng: &mut Generator) -> Action {
        let (candidates, _) = distinct(view, legal, HEAD_START, |a, b| a.kind() == b.kind());
        let favourite = candidates.first().map_or(Action::Pass, |first| first.action);
        // A sampled world knows nothing of why a card was claimed, so it would nearly always be false.
        if candidates.len() < 2 || matches!(view.question(), Some(Question::Challenge { .. })) {
            return favourite;
        }
        let (worlds, mut scratch) = (Worlds::new(view), Scratch::default());
        let turns = view.living().len().max(LEAST_TURNS) as u16;
        let estimates = search(
            candidates.into_iter().take(MAX_CANDIDATES),
            |rng| worlds.sample(rng),
            |world, &action, _| estimated_score(world, view.seat(), action, turns, &mut scratch),
            &SearchOptions::default().with_min_samples(LEAST_WORLDS).with_tolerance(TOLERANCE),
            &self.budget,
            rng,
        );
        estimates.first().map_or(favourite, |best| best.action)
    }

    fn needs_events(&self) -> bool {
        false
    }
}
