//! The search bot.

mod distinct;
mod rollout;
mod worlds;

use arena::{Agent, Candidate, SearchOptions, search};
use deck::{Budget, Generator};
use sanguosha::{Action, Sanguosha, View};

pub(crate) use self::distinct::distinct;
pub(crate) use self::rollout::{after, final_score};
pub(crate) use self::worlds::Worlds;

/// The rollouts for a decision, under a budget with no limit.
const DEFAULT_ROLLOUTS: u64 = 1_000;
const MAX_CANDIDATES: usize = 6;
/// The wins by which another action must beat the heuristic's favourite.
const HEAD_START: f64 = 3.0;

/// A bot that tries the heuristic's best actions in worlds sampled from its view.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    budget: Budget,
}

impl Search {
    pub(crate) fn new(budget: Budget) -> Search {
        Search { budget: bounded(budget, DEFAULT_ROLLOUTS) }
    }
}

/// `budget`, with a limit of `nodes` if it has no limit of its own.
pub(crate) fn bounded(budget: Budget, nodes: u64) -> Budget {
    match (budget.time(), budget.nodes()) {
        (None, None) => budget.with_nodes(nodes),
        _ => budget,
    }
}

impl Agent<Sanguosha> for Search {
    fn choose(&mut self, view: &View, legal: &[Action], rng: &mut Generator) -> Action {
        let ranked = distinct(view, legal, |a, b| a.kind() == b.kind());
        let favourite = ranked.first().map_or(Action::Pass, |&(action, _)| action);
        if ranked.len() < 2 {
            return favourite;
        }
        let candidates = ranked.iter().take(MAX_CANDIDATES).map(|&(action, _)| {
            Candidate::new(action).with_head_start(if action == favourite {
                HEAD_START
            } else {
                0.0
            })
        });
        let worlds = Worlds::new(view);
        let estimates = search(
            candidates,
            |rng| worlds.sample(rng),
            |world, &action, _| final_score(world, view.seat(), action),
            &SearchOptions::default(),
            &self.budget,
            rng,
        );
        estimates.first().map_or(favourite, |best| best.action)
    }

    fn needs_events(&self) -> bool {
        false
    }
}
