//! The searches of a game whose special tiles can still change it.
//!
//! What those tiles do depends on the order of the clicks, so every search here runs forwards.
//! `exact` proves, and `attempts` finds the plans of large levels with a `pass` of a beam at a time.

mod attempts;
mod exact;
mod guide;
mod marks;
mod pass;
#[cfg(test)]
mod tests;

use sheep::Game;

use self::attempts::{Attempts, Steering};
use self::exact::Exact;
use crate::options::Strategy;
use crate::portfolio::{Portfolio, Role};

/// Up to this many tiles, the exact search has a fair hope of ending.
const SMALL: usize = 90;

/// The searches for plans with at most `props`.
pub(crate) fn searches(game: &Game, props: usize, strategy: Strategy, memory: usize) -> Portfolio {
    let (mut portfolio, memory, tiles) = (Portfolio::default(), memory / 3, game.tiles_left());
    let role = |weight: u64| Role { weight, is_forward: true, is_beam: false, memory };
    portfolio.add(Exact::new(game, props, memory), role(if tiles <= SMALL { 32 } else { 1 }));
    if strategy != Strategy::Dfs {
        for steering in [Steering::Guided, Steering::Free] {
            match tiles {
                ..=320 => portfolio.add(Attempts::<5>::new(game, props, steering, memory), role(8)),
                _ => portfolio.add(Attempts::<16>::new(game, props, steering, memory), role(8)),
            }
        }
    }
    portfolio
}
