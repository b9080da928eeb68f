//! Playing on from a sampled world, with the heuristic in every seat.

use arena::Game;
use sanguosha::{Action, Sanguosha, Seat};

use crate::heuristic::Heuristic;

/// `world` after `action`, which is legal in every world that fits the view.
pub(crate) fn after(world: &Sanguosha, action: Action) -> Option<Sanguosha> {
    let mut game = world.clone();
    game.play(&action, &mut |_| {}).ok().map(|()| game)
}

/// What `seat` scores if it takes `action` and the game is played to its end.
pub(crate) fn final_score(world: &Sanguosha, seat: Seat, action: Action) -> f64 {
    after(world, action).map_or(0.0, |mut game| Heuristic.play_out(&mut game).score(seat.index()))
}
