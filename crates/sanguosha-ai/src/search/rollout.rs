//! Playing on from a sampled world, with the heuristic in every seat.

use arena::Game;
use sanguosha::{Action, Question, Sanguosha, Seat};

use super::value::win_chance;
use crate::heuristic::{Desk, Heuristic};

/// `world` after `action`, which is legal in every world that fits the view.
pub(crate) fn after(world: &Sanguosha, action: Action) -> Option<Sanguosha> {
    let mut game = world.clone();
    game.play(&action, &mut |_| {}).ok().map(|()| game)
}

/// What `seat` scores if it takes `action`. A game that outlasts `turns` turns is cut short and
/// judged by the network, so the fewer the turns, the less luck is in the score.
pub(crate) fn estimated_score(
    world: &Sanguosha,
    seat: Seat,
    action: Action,
    turns: u16,
    scratch: &mut Scratch,
) -> f64 {
    let horizon = world.table().current_turn().number.saturating_add(turns);
    let Some(mut game) = after(world, action) else { return 0.0 };
    if advance(&mut game, horizon, &mut scratch.desk) {
        return win_chance(&game, seat, &mut scratch.rows);
    }
    game.outcome().map_or(0.5, |outcome| outcome.score(seat.index()))
}

/// Buffers that rollouts share.
#[derive(Default)]
pub(crate) struct Scratch {
    desk: Desk,
    rows: Vec<usize>,
}

/// Plays on to the first play phase of `turn` or a later one, and says whether there was one.
pub(super) fn advance(game: &mut Sanguosha, turn: u16, desk: &mut Desk) -> bool {
    loop {
        let table = game.table();
        if table.current_turn().number >= turn && table.question() == Some(Question::Play) {
            return true;
        }
        if !Heuristic.step(game, desk) {
            return false;
        }
    }
}
