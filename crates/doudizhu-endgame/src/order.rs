//! Which moves to try, and in what order.

use std::ops::ControlFlow::{self, Break, Continue};

use doudizhu_split::Play;

use crate::Position;
use crate::features::Scene;
use crate::history::History;
use crate::inputs::Inputs;
use crate::judge::Judge;
use crate::network::{HIDDEN, Network};
use crate::prune::Pruner;
use crate::weights::{Feature, role};

/// With fewer cards in play, the network takes more time than it saves.
const MIN_CARDS_FOR_NETWORK: usize = 16;

#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) play: Option<Play>,
    /// Moves are tried from the lowest cost up.
    pub(crate) cost: i32,
}

/// Adds to `moves` those that are worth trying, best first, or breaks with one that is sure to win.
pub(crate) fn list(
    position: &Position,
    judge: &mut Judge,
    history: &History,
    moves: &mut Vec<Candidate>,
) -> ControlFlow<Option<Play>> {
    let (hand, pruner) = (position.hands()[position.turn()], Pruner::new(position));
    let (start, is_odd) = (moves.len(), position.is_odd());
    if position.to_beat().is_some() {
        moves.push(Candidate { play: None, cost: 0 });
    }
    let visit = |play: Play| {
        if play.cards() == hand {
            return Break(Some(play));
        }
        if is_odd || !pruner.skips(play) {
            moves.push(Candidate { play: Some(play), cost: 0 });
        }
        Continue(())
    };
    match position.to_beat() {
        None => position.rules().visit_leads(hand, visit)?,
        Some((last, _)) => position.rules().visit_replies(hand, last, visit)?,
    }
    let moves = &mut moves[start..];
    if moves.len() < 2 {
        return Continue(());
    }

    let (scene, role) = (Scene::new(position, judge), role(position));
    if position.hands().len() == 3 && position.cards() >= MIN_CARDS_FOR_NETWORK {
        let (network, mut shared) = (Network::of(position.turn()), None);
        rate(position, history, moves, |play| {
            let (mut sums, mut sum) = ([0; HIDDEN], 0);
            let mut add = |feature: Feature, value: i32| {
                sum += feature.weight(role) * value;
                network.add(&mut sums, feature as usize, value as i16)
            };
            let ours = scene.describe(play, judge, &mut add)?;
            let (inputs, shared_sums) = shared.get_or_insert_with(|| {
                let (inputs, mut sums) = (Inputs::new(position, judge), [0; HIDDEN]);
                inputs.of_others(&mut |input| network.add(&mut sums, input, 1));
                (inputs, sums)
            });
            inputs.of_move(play, &ours, &mut |input| network.add(&mut sums, input, 1));
            // Together they order the moves better than either does alone.
            Some(network.cost(&sums, shared_sums) + sum / 4)
        })
    } else {
        rate(position, history, moves, |play| {
            let mut sum = 0;
            let mut add = |feature: Feature, value| sum += feature.weight(role) * value;
            scene.describe(play, judge, &mut add).map(|_| sum)
        })
    }
}

/// Sorts the moves by their history and `cost_of`, which has no cost for one that is sure to win.
#[inline(always)]
fn rate(
    position: &Position,
    history: &History,
    moves: &mut [Candidate],
    mut cost_of: impl FnMut(Option<Play>) -> Option<i32>,
) -> ControlFlow<Option<Play>> {
    // Start with the highest plays, which most often win without a search.
    for Candidate { play, cost } in moves.iter_mut().rev() {
        *cost = match cost_of(*play) {
            Some(cost) => cost + history.cost(position, *play),
            None if position.is_odd() => i32::MIN,
            None => return Break(*play),
        };
    }
    moves.sort_unstable_by_key(|candidate| candidate.cost);
    Continue(())
}
