//! The search bot's play: the expert's options, raced by short playouts that the critic judges.
//!
//! A whole playout is mostly luck. A short one settles the next few tricks, which the critic is
//! worst at, and leaves the rest to its estimate, which has no luck in it.

use std::cell::RefCell;

use arena::{Candidate, Estimate, SearchOptions};
use deck::{Budget, Generator};
use doudizhu::View;
use doudizhu_endgame::Solver;
use doudizhu_split::Play;

use super::inference::Sampler;
use super::{DEFAULT_NODES, MIN_STEPS, SOLVER_MEMORY, is_endgame, landlord_wins, or_nodes};
use crate::Objective;
use crate::expert::critic::Value;
use crate::expert::{Expert, Line, Past, STAKES_A_WIN};
use crate::policy::{LANDLORD, Policy, Situation};

/// The choices that a playout makes before the critic takes over.
const DEPTH: usize = 8;
/// A play that the expert puts this far behind in win rate is tried only in an endgame.
const HOPELESS_GAP: f32 = 0.12;
/// The expert's opinion counts for as much as this many deals.
const PRIOR_DEALS: f64 = 70.0;
/// The race takes values from 0 to 1, so it counts up to this many stakes won or lost.
const MOST_STAKES: f64 = 8.0;

/// The play for the seat of `view`, whose turn it is, or `None` for a pass.
pub(crate) fn choose(
    view: &View,
    objective: Objective,
    (expert, policy): (&mut Expert, &mut Policy),
    budget: &Budget,
    rng: &mut Generator,
) -> Option<Play> {
    let mut plays = expert.ranked(view, objective, policy);
    if !is_endgame(&Situation::of(view)) {
        plays.retain(|&(_, gap)| gap < HOPELESS_GAP);
    }
    if let [(only, _)] = plays[..] {
        return only;
    }
    let win = worth_of_a_win(objective);
    let candidates = plays.into_iter().map(|(play, gap)| {
        Candidate::new(play).with_head_start(-PRIOR_DEALS * win * f64::from(gap.min(HOPELESS_GAP)))
    });
    // Each deal is like the one before, so the race needs more proof than it would by default.
    let options = SearchOptions::default().with_min_samples(48).with_confidence(2.5);
    let (options, budget) = (options.with_tolerance(0.005 * win), or_nodes(budget, DEFAULT_NODES));
    race(view, objective, (expert, policy), candidates, (&options, &budget), rng, |_, _| {})[0]
        .action
}

/// What a win is worth in a race, against a loss.
pub(super) fn worth_of_a_win(objective: Objective) -> f64 {
    match objective {
        Objective::Win => 1.0,
        Objective::Points => f64::from(STAKES_A_WIN) / (2.0 * MOST_STAKES),
    }
}

/// Races `candidates`. `watch` sees each try, with its value for the side to play.
pub(super) fn race(
    view: &View,
    objective: Objective,
    (expert, policy): (&mut Expert, &mut Policy),
    candidates: impl ExactSizeIterator<Item = Candidate<Option<Play>>>,
    (options, budget): (&SearchOptions, &Budget),
    rng: &mut Generator,
    mut watch: impl FnMut(Option<Play>, Value),
) -> Vec<Estimate<Option<Play>>> {
    let (mut sampler, steps) = (Sampler::new(view, rng), candidates.len().max(MIN_STEPS));
    let (policy, mut solver) = (RefCell::new(policy), Solver::with_memory(SOLVER_MEMORY));
    let (situation, past) = (Situation::of(view), Past::of(view));
    arena::search(
        candidates,
        |rng| Line::new(sampler.next(steps, &mut policy.borrow_mut(), rng), past),
        |&(mut line), &play, _| {
            line.advance(play);
            let [mut chance, stakes] = expert.foresee(line, DEPTH, &mut policy.borrow_mut());
            // As in a hint, the solver's verdict on an endgame counts for half.
            let is_open = line.landlord_won.is_none() && is_endgame(&situation);
            let verdict = is_open.then(|| landlord_wins(&line.world, &mut solver)).flatten();
            let shift = verdict.map_or(0.0, |won| (f32::from(won) - chance) / 2.0);
            chance += shift;
            let stakes = stakes + 2.0 * shift * line.factor;
            let value =
                if situation.turn == LANDLORD { [chance, stakes] } else { [1.0 - chance, -stakes] };
            watch(play, value);
            match objective {
                Objective::Win => value[0].into(),
                Objective::Points => {
                    (0.5 + f64::from(value[1]) / (2.0 * MOST_STAKES)).clamp(0.0, 1.0)
                }
            }
        },
        options,
        budget,
        rng,
    )
}
