//! Racing plays in guessed deals, by short playouts that the critic judges.
//!
//! A whole playout is mostly luck. A short one settles the next few tricks, which the critic is
//! worst at, and leaves the rest to its estimate, which has no luck in it.

use std::cell::RefCell;

use arena::{Candidate, Estimate, SearchOptions};
use deck::{Budget, Generator};
use doudizhu::View;
use doudizhu_endgame::{Position, Solver, Verdict};
use doudizhu_split::Play;

use super::inference::Sampler;
use crate::Objective;
use crate::expert::critic::Value;
use crate::expert::{Line, Past, STAKES_A_WIN, foresee};
use crate::policy::{LANDLORD, Policy, Situation, World};

/// The choices that a playout makes before the critic takes over.
const DEPTH: usize = 8;
/// The fewest steps of the sampler between two deals.
const MIN_STEPS: usize = 4;
/// A race takes values from 0 to 1, so it counts up to this many stakes won or lost.
const MOST_STAKES: f64 = 8.0;

/// An endgame has at most this many cards in all hands.
const ENDGAME_CARDS: usize = 18;
const SOLVER_NODES: u64 = 2_000;
const SOLVER_MEMORY: usize = 16 << 20;

/// What a win is worth in a race, against a loss.
pub(super) fn worth_of_a_win(objective: Objective) -> f64 {
    match objective {
        Objective::Win => 1.0,
        Objective::Points => f64::from(STAKES_A_WIN) / (2.0 * MOST_STAKES),
    }
}

pub(super) fn is_endgame(situation: &Situation) -> bool {
    // The solver knows nothing of spare cards.
    situation.unplayed.len() <= ENDGAME_CARDS
        && !situation.is_for_two
        && situation.rules.wild().is_none()
}

/// Races `candidates` in deals that fit `view`. `watch` sees each try, with its value for the side
/// to play.
pub(super) fn race(
    view: &View,
    objective: Objective,
    policy: &mut Policy,
    candidates: impl ExactSizeIterator<Item = Candidate<Option<Play>>>,
    (options, budget): (&SearchOptions, &Budget),
    rng: &mut Generator,
    mut watch: impl FnMut(Option<Play>, Value),
) -> Vec<Estimate<Option<Play>>> {
    // The more playouts a deal is to get, the more it is worth making it unlike the last.
    let (mut sampler, steps) = (Sampler::new(view, rng), candidates.len().max(MIN_STEPS));
    let (policy, mut judge, past) = (RefCell::new(policy), Judge::new(), Past::of(view));
    arena::search(
        candidates,
        |rng| Line::new(sampler.next(steps, &mut policy.borrow_mut(), rng), past),
        |&line, &play, _| {
            let value = judge.value(line, play, &mut policy.borrow_mut());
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

/// It values a play in one deal.
pub(super) struct Judge {
    solver: Solver,
}

impl Judge {
    pub(super) fn new() -> Judge {
        Judge { solver: Solver::with_memory(SOLVER_MEMORY) }
    }

    /// What `play` is worth in `line` to the side that makes it.
    ///
    /// A playout misses what careful play would find, and the solver credits everyone with seeing
    /// all the cards. The truth lies between, so in an endgame each counts for half.
    pub(super) fn value(
        &mut self,
        mut line: Line,
        play: Option<Play>,
        policy: &mut Policy,
    ) -> Value {
        let situation = line.world.situation;
        line.advance(play);
        let [chance, stakes] = foresee(line, DEPTH, policy);
        let is_open = line.landlord_won.is_none() && is_endgame(&situation);
        let verdict = is_open.then(|| self.landlord_wins(&line.world)).flatten();
        let shift = verdict.map_or(0.0, |won| (f32::from(won) - chance) / 2.0);
        let [chance, stakes] = [chance + shift, stakes + 2.0 * shift * line.factor];
        if situation.turn == LANDLORD { [chance, stakes] } else { [1.0 - chance, -stakes] }
    }

    /// Whether the landlord wins with all hands open, if the solver can tell quickly.
    fn landlord_wins(&mut self, world: &World) -> Option<bool> {
        let Situation { rules, turn, to_beat, .. } = world.situation;
        let mut position = Position::new(&world.hands, turn, rules.plain()).ok()?;
        if let Some((owner, play)) = to_beat {
            position = position.with_play_to_beat(play, owner).ok()?;
        }
        match self.solver.verdict(&position, &Budget::new().with_nodes(SOLVER_NODES)) {
            Verdict::Win => Some(turn == LANDLORD),
            Verdict::Lose => Some(turn != LANDLORD),
            Verdict::Unknown => None,
        }
    }
}
