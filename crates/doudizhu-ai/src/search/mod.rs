//! Choosing a play by trying it in deals that fit the game so far.

pub(crate) mod bids;
mod compare;
pub(crate) mod foresight;
mod hint;
mod inference;
mod points_hint;
mod snapshot;
pub(crate) mod stakes;

pub(crate) use compare::compare;
pub use hint::{Choice, Hint, hint};
pub use points_hint::hint_for;
pub(crate) use snapshot::hint_from;

use std::cell::RefCell;

use arena::{Candidate, Estimate, SearchOptions};
use deck::{Budget, Generator};
use doudizhu::View;
use doudizhu_endgame::{Position, Solver, Verdict};
use doudizhu_split::Play;

use crate::policy::{LANDLORD, Policy, Situation, World};
use inference::Sampler;

/// What a move takes when its budget sets no limit.
const DEFAULT_NODES: u64 = 3_000;
/// The fewest steps of the sampler between two deals.
const MIN_STEPS: usize = 4;

/// An endgame has at most this many cards in all hands.
const ENDGAME_CARDS: usize = 18;
const SOLVER_NODES: u64 = 2_000;
const SOLVER_MEMORY: usize = 16 << 20;

/// A policy with enough memory for a search.
pub(crate) fn policy() -> Policy {
    Policy::new(11)
}

/// The plays worth a look, the heuristic's choice first, each with how far it scores below that.
fn ranked(policy: &mut Policy, situation: &Situation, view: &View) -> Vec<(Option<Play>, f32)> {
    let mut plays: Vec<_> = policy.scored(situation, view.hand()).collect();
    plays.sort_by(|a, b| b.1.total_cmp(&a.1));
    plays.iter().map(|&(play, score)| (play, plays[0].1 - score)).collect()
}

/// `budget`, limited to `nodes` if it has no limit of its own.
fn or_nodes(budget: &Budget, nodes: u64) -> Budget {
    match (budget.time(), budget.nodes()) {
        (None, None) => budget.clone().with_nodes(nodes),
        _ => budget.clone(),
    }
}

fn is_endgame(situation: &Situation) -> bool {
    // The solver knows nothing of spare cards.
    situation.unplayed.len() <= ENDGAME_CARDS
        && !situation.is_for_two
        && situation.rules.wild().is_none()
}

/// Estimates how often each of `candidates` wins.
fn race(
    view: &View,
    policy: &mut Policy,
    candidates: impl ExactSizeIterator<Item = Candidate<Option<Play>>>,
    options: &SearchOptions,
    budget: &Budget,
    rng: &mut Generator,
) -> Vec<Estimate<Option<Play>>> {
    // The more rollouts a deal is to get, the more it is worth making it unlike the last.
    let (mut sampler, steps) = (Sampler::new(view, rng), candidates.len().max(MIN_STEPS));
    let (policy, mut solver) = (RefCell::new(policy), Solver::with_memory(SOLVER_MEMORY));
    arena::search(
        candidates,
        |rng| sampler.next(steps, &mut policy.borrow_mut(), rng),
        |&world, &play, _| value(world, play, &mut policy.borrow_mut(), &mut solver),
        options,
        budget,
        rng,
    )
}

/// What `play` is worth in `world` to its player, from 0 to 1.
///
/// A rollout misses what careful play would find, and the solver credits everyone with seeing all
/// the cards. The truth lies between, so in an endgame each counts for half.
fn value(mut world: World, play: Option<Play>, policy: &mut Policy, solver: &mut Solver) -> f64 {
    let (is_landlord, is_endgame) =
        (world.situation.turn == LANDLORD, is_endgame(&world.situation));
    if world.advance(play).is_some() {
        return 1.0;
    }
    let rolled = policy.roll_out(world);
    let solved = is_endgame.then(|| landlord_wins(&world, solver)).flatten().unwrap_or(rolled);
    [rolled, solved].map(|landlord_won| 0.5 * f64::from(landlord_won == is_landlord)).iter().sum()
}

/// Whether the landlord wins with all hands open, if the solver can tell quickly.
fn landlord_wins(world: &World, solver: &mut Solver) -> Option<bool> {
    let Situation { rules, turn, to_beat, .. } = world.situation;
    let mut position = Position::new(&world.hands, turn, rules.plain()).ok()?;
    if let Some((owner, play)) = to_beat {
        position = position.with_play_to_beat(play, owner).ok()?;
    }
    match solver.verdict(&position, &Budget::new().with_nodes(SOLVER_NODES)) {
        Verdict::Win => Some(turn == LANDLORD),
        Verdict::Lose => Some(turn != LANDLORD),
        Verdict::Unknown => None,
    }
}
