//! The likeliest course of the play phase.

use arena::Game;
use sanguosha::{Action, Question, Sanguosha, View};

use crate::heuristic::Heuristic;
use crate::search::after;

/// `first`, and then at each step the commonest play among the worlds that have followed the plan.
pub(super) fn beginning_with(first: Action, view: &View, worlds: &[Sanguosha]) -> Vec<Action> {
    if view.question() != Some(Question::Play) || first == Action::Pass {
        return Vec::new();
    }
    let games = worlds.iter().filter_map(|world| after(world, first));
    let mut lines: Vec<Vec<Action>> = games.map(|game| later_plays(game, view)).collect();
    let mut plan = vec![first];
    for step in 0.. {
        let support = |next| lines.iter().filter(|line| line.get(step) == next).count();
        let commonest = lines.iter().map(|line| line.get(step)).max_by_key(|&next| support(next));
        let Some(&next) = commonest.flatten() else { break };
        lines.retain(|line| line.get(step) == Some(&next));
        plan.push(next);
    }
    plan
}

/// The heuristic's plays in the rest of the phase, without those of cards that are yet to be drawn.
fn later_plays(mut game: Sanguosha, view: &View) -> Vec<Action> {
    let (seat, turn) = (view.seat(), view.current_turn().number);
    let owned = view.hand() | view.player(seat).equipment();
    let (mut plays, mut legal) = (Vec::new(), Vec::new());
    while game.table().current_turn().number == turn {
        let Some(asked) = game.turn() else { break };
        game.legal_actions(&mut legal);
        let action = Heuristic.best(&game.view(asked), &legal);
        let is_play = game.table().question() == Some(Question::Play);
        if (is_play && action == Action::Pass) || game.play(&action, &mut |_| {}).is_err() {
            break;
        }
        if is_play && action.card().is_none_or(|card| owned.contains(card)) {
            plays.push(action);
        }
    }
    plays
}
