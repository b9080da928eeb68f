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
use rustc_hash::FxHashMap;

use super::inference::Sampler;
use crate::Objective;
use crate::expert::critic::Value;
use crate::expert::{Line, Mover, Past, STAKES_A_WIN, foresee};
use crate::policy::{LANDLORD, Policy, Situation, World};

/// The most values that are remembered. A likely deal comes up again and again.
const MEMORY: usize = 1 << 14;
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
    mut judge: Judge,
    policy: &mut Policy,
    candidates: impl IntoIterator<Item = Candidate<Option<Play>>>,
    (options, budget): (&SearchOptions, &Budget),
    rng: &mut Generator,
    mut watch: impl FnMut(Option<Play>, Value),
) -> Vec<Estimate<Option<Play>>> {
    let (mut sampler, mut known) = (Sampler::new(view, rng), FxHashMap::default());
    let (policy, past) = (RefCell::new(policy), Past::of(view));
    arena::search(
        candidates,
        |rng| Line::new(sampler.next(&mut policy.borrow_mut(), rng), past),
        |&line, &play, _| {
            if known.len() == MEMORY {
                known.clear();
            }
            let judged = || judge.value(line, play, &mut policy.borrow_mut());
            let value = *known.entry((line.world.hands, play)).or_insert_with(judged);
            watch(play, value);
            match judge.mover {
                Mover::Expert(Objective::Points) => {
                    (0.5 + f64::from(value[1]) / (2.0 * MOST_STAKES)).clamp(0.0, 1.0)
                }
                _ => value[0].into(),
            }
        },
        options,
        budget,
        rng,
    )
}

/// It values a play in one deal.
pub(super) struct Judge {
    mover: Mover,
    /// The choices that a playout makes before the critic takes over.
    depth: usize,
    solver: Solver,
}

impl Judge {
    /// For a bot, which gains most from looking far ahead in a few deals.
    pub(super) fn for_play(objective: Objective) -> Judge {
        Judge::new(Mover::Expert(objective), 14)
    }

    /// For a person, who is shown the value of every play, and so needs many deals.
    pub(super) fn for_advice(objective: Objective) -> Judge {
        Judge::new(Mover::Expert(objective), 4)
    }

    /// For a game with no history, which the expert would misread.
    pub(super) fn without_history() -> Judge {
        Judge::new(Mover::Heuristic, 8)
    }

    fn new(mover: Mover, depth: usize) -> Judge {
        Judge { mover, depth, solver: Solver::with_memory(SOLVER_MEMORY) }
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
        let [chance, stakes] = foresee(line, self.mover, self.depth, policy);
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
