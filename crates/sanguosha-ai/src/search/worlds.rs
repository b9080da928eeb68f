//! Drawing whole games that fit what a seat has seen.

use deck::{Generator, below};
use sanguosha::{Sanguosha, View};

use crate::odds::Odds;
use crate::roles::RoleBeliefs;

/// After this many deals that fit the refusals badly, the next is taken as it comes.
const REDEALS: usize = 12;
const STEPS: usize = 1 << 20;

/// A source of games that could lie behind a view.
pub(crate) struct Worlds<'a> {
    view: &'a View,
    beliefs: RoleBeliefs,
}

impl<'a> Worlds<'a> {
    pub(crate) fn new(view: &'a View) -> Worlds<'a> {
        Worlds { view, beliefs: RoleBeliefs::new(view) }
    }

    /// Roles come from the posterior. A hand that would have answered a call, which its owner let
    /// go by, is mostly dealt again.
    pub(crate) fn sample(&self, rng: &mut Generator) -> Sanguosha {
        let roles = self.beliefs.sample(rng).map(Some);
        let mut world = self.view.sample_with(&roles, |_, _| 1.0, rng);
        for _ in 0..REDEALS {
            if (below(rng, STEPS) as f64) < self.fit(&world) * STEPS as f64 {
                break;
            }
            world = self.view.sample_with(&roles, |_, _| 1.0, rng);
        }
        world
    }

    fn fit(&self, world: &Sanguosha) -> f64 {
        let (odds, others) = (Odds::new(self.view), self.view.others(self.view.seat()));
        others.iter().map(|seat| odds.fit(seat, world.hand(seat))).product()
    }
}
