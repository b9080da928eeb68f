//! How much a move loses against the best one.
//!
//! A race picks the best, and flatters it. So the two are then compared in new deals. Those come in
//! batches, each from a sampler of its own, and the spread between batches gives the noise.

use arena::{Candidate, SearchOptions};
use deck::{Budget, Generator};
use doudizhu::View;
use doudizhu_split::Play;

use super::{or_nodes, race, ranked};
use crate::policy::Situation;

const DEFAULT_NODES: u64 = 4_000;
const MAX_CANDIDATES: usize = 8;
const BATCHES: u32 = 8;
/// Student's t for a 95% interval, with one degree of freedom fewer than there are batches.
const T_95: f64 = 2.365;
/// A gap of this many games is no evidence, however well the batches agree.
const CHANCE_GAMES: f64 = 4.0;

pub(crate) struct Comparison {
    /// The winner of the race, which may be the move itself.
    pub(crate) rival: Option<Play>,
    pub(crate) win_rate: f64,
    /// It is below zero if the move did better than its rival.
    pub(crate) loss: f64,
    pub(crate) noise: f64,
}

/// Compares the legal move `played` with the best that a search of `view` finds.
pub(crate) fn compare(
    view: &View,
    played: Option<Play>,
    budget: &Budget,
    rng: &mut Generator,
) -> Comparison {
    let (policy, budget) = (&mut super::policy(), or_nodes(budget, DEFAULT_NODES));
    let others = ranked(policy, &Situation::of(view), view).into_iter().map(|(play, _)| play);
    let others = others.filter(|&play| play != played).take(MAX_CANDIDATES - 1);
    let field = Vec::from_iter([played].into_iter().chain(others).map(Candidate::new));
    let options = SearchOptions::default().with_min_samples(64).with_confidence(3.0);
    let rival = match field.len() {
        1 => played,
        _ => race(view, policy, field.into_iter(), &options, &share(&budget, 2), rng)[0].action,
    };

    // With no rival, only the win rate is wanted, and that needs fewer deals.
    let (pair, parts) =
        if rival == played { (&[played][..], 8) } else { (&[played, rival][..], 2) };
    let (budget, never_drop) =
        (share(&budget, parts * BATCHES), SearchOptions::default().with_min_samples(u64::MAX));
    let (mut win_rate, mut losses, mut deals) = (0.0, Vec::new(), 0);
    for _ in 0..BATCHES {
        let candidates = pair.iter().copied().map(Candidate::new);
        let estimates = race(view, policy, candidates, &never_drop, &budget, rng);
        let value = |play| estimates.iter().find(|it| it.action == play).map_or(0.0, |it| it.value);
        win_rate += value(played) / f64::from(BATCHES);
        losses.push(value(rival) - value(played));
        deals += estimates[0].samples;
    }
    let batches = f64::from(BATCHES);
    let loss = losses.iter().sum::<f64>() / batches;
    let variance = losses.iter().map(|it| (it - loss).powi(2)).sum::<f64>() / (batches - 1.0);
    let noise = (T_95 * (variance / batches).sqrt()).max(CHANCE_GAMES / deals as f64);
    Comparison { rival, win_rate, loss, noise: if rival == played { 0.0 } else { noise } }
}

/// One of `parts` equal parts of `budget`.
fn share(budget: &Budget, parts: u32) -> Budget {
    let (time, nodes) = (budget.time().map(|time| time / parts), budget.nodes());
    let timed = time.into_iter().fold(budget.clone(), Budget::with_time);
    nodes.map(|nodes| nodes.div_ceil(parts.into())).into_iter().fold(timed, Budget::with_nodes)
}
