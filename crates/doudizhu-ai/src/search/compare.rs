//! How much a move loses against the best one.
//!
//! A race picks the best, and flatters it. So the two are then compared in new deals. Those come in
//! batches, each from a sampler of its own, and the spread between batches gives the noise.

use arena::{Candidate, SearchOptions};
use deck::{Budget, Generator};
use doudizhu::View;
use doudizhu_split::Play;

use super::batches::{BATCHES, mean_and_noise, share};
use super::race::{Judge, race};
use crate::{Objective, expert};

const DEFAULT_NODES: u64 = 4_000;
const MAX_CANDIDATES: usize = 8;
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
    let (policy, budget) = (&mut super::policy(), budget.or_nodes(DEFAULT_NODES));
    let others = expert::ranked(view, Objective::Win, policy).into_iter().map(|(play, _)| play);
    let others = others.filter(|&play| play != played).take(MAX_CANDIDATES - 1);
    let field = Vec::from_iter([played].into_iter().chain(others).map(Candidate::new));
    let options = SearchOptions::default().with_min_samples(64).with_confidence(3.0);
    let mut race = |field: Vec<_>, options: &SearchOptions, budget: &Budget| {
        race(
            view,
            Judge::for_advice(Objective::Win),
            policy,
            field,
            (options, budget),
            rng,
            |_, _| {},
        )
    };
    let rival = match field.len() {
        1 => played,
        _ => race(field, &options, &share(&budget, 2))[0].action,
    };

    // With no rival, only the win rate is wanted, and that needs fewer deals.
    let (pair, parts) =
        if rival == played { (&[played][..], 8) } else { (&[played, rival][..], 2) };
    let (budget, never_drop) =
        (share(&budget, parts * BATCHES), SearchOptions::default().with_min_samples(u64::MAX));
    let (mut win_rate, mut losses, mut deals) = (0.0, Vec::new(), 0);
    for _ in 0..BATCHES {
        let candidates = pair.iter().copied().map(Candidate::new).collect();
        let estimates = race(candidates, &never_drop, &budget);
        let value = |play| estimates.iter().find(|it| it.action == play).map_or(0.0, |it| it.value);
        win_rate += value(played) / f64::from(BATCHES);
        losses.push(value(rival) - value(played));
        deals += estimates[0].samples;
    }
    let (loss, noise) = mean_and_noise(&losses);
    let noise = noise.max(CHANCE_GAMES / deals as f64);
    Comparison { rival, win_rate, loss, noise: if rival == played { 0.0 } else { noise } }
}
