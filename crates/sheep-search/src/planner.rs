//! Finds the plan with the fewest props.
//!
//! Each number of props is a problem of its own, and all are searched side by side. A plan ends the
//! searches for as many props or more, and it is proved to have the fewest once the rest are refuted.
//! The clock is read between rounds, which last some milliseconds.

use std::sync::Arc;

use base::Workers;
use deck::Meter;
use sheep::{Game, Prop, Status, Step};

use crate::dfs::Dfs;
use crate::opening::usable_props;
use crate::options::{Direction, SolveOptions, Strategy};
use crate::pile::Pile;
use crate::plain;
use crate::portfolio::{Funded, Portfolio, Role, longer};
use crate::sampler::Sampler;
use crate::space::{End, Search};
use crate::special;
use crate::with_props::{self, WithProps};

/// The most props that a plan uses, apart from those that it starts with.
const MAX_PROPS: usize = 8;

const FIRST_ROUND_NODES: u64 = 100;
const MAX_ROUND_NODES: u64 = 400_000;
const HARD_ROUND_NODES: u64 = MAX_ROUND_NODES / 8;
/// The part of the cap that is left for the level, its graphs and a small program around them.
const OTHER_MEMORY: usize = SolveOptions::MIN_MEMORY / 2;
/// The nodes for finding a line to show when no search has walked forwards far enough.
const LAST_LOOK_NODES: u64 = 20_000;

/// What the planner found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Solved {
        steps: Vec<Step>,
        is_fewest_props: bool,
    },
    Refuted,
    /// No answer, but a safe line. With `needs_luck`, every sure plan has been ruled out.
    Unknown {
        steps: Vec<Step>,
        needs_luck: bool,
    },
}

/// A game from which to search, and the props that lead to it.
struct Start {
    steps: Vec<Step>,
    game: Game,
}

/// The plans that begin with `opening` and use `props` in all.
struct Problem {
    opening: Vec<Step>,
    props: usize,
    /// Whether only the exact search takes part, which on a hard level has little hope.
    is_only_for_proof: bool,
    searches: Funded<Portfolio>,
}

struct Planner {
    /// The open problems, with the plain one of the first start first.
    problems: Vec<Problem>,
    /// The fewest props of any plan that nothing is looking for, or can rule out.
    fewest_unsearched: Option<usize>,
    best: Option<Vec<Step>>,
}

/// Plans the rest of `game`, calling `on_round` between rounds.
pub(crate) fn plan(
    game: &Game,
    options: &SolveOptions,
    meter: &Meter,
    workers: &Workers,
    on_round: &mut dyn FnMut(),
) -> Finding {
    let (starts, memory) = (starts(game), options.memory - OTHER_MEMORY);
    let mut planner = Planner::new(&starts, options, memory);
    let (mut round_nodes, mut patience, alone) =
        (FIRST_ROUND_NODES, options.patience, Workers::new(1));
    while !planner.problems.is_empty() && !meter.is_exhausted() {
        let had_plan = planner.best.is_some();
        // An easy level is solved before threads could start.
        let spent = planner
            .round(round_nodes, if round_nodes < MAX_ROUND_NODES / 16 { &alone } else { workers });
        meter.add(spent);
        on_round();
        patience = patience.saturating_sub(if had_plan { spent } else { 0 });
        if planner.best.is_some() && patience == 0 {
            break;
        }
        round_nodes = (round_nodes * 5 / 4).min(MAX_ROUND_NODES);
    }

    let open = planner.problems.iter().map(|problem| problem.props);
    let fewest_possible = open.chain(planner.fewest_unsearched).min();
    if let Some(steps) = planner.best {
        let is_fewest_props = fewest_possible.is_none_or(|fewest| fewest >= props_in(&steps));
        return Finding::Solved { steps, is_fewest_props };
    }
    // A shuffle of unknown result is no part of a plan, but it may win.
    match starts.first() {
        Some(start) if fewest_possible.is_some() || start.game.is_shuffle_a_gamble() => {
            furthest(start, planner, memory, fewest_possible.is_none())
        }
        _ => Finding::Refuted,
    }
}

/// The game itself, or after its forced revive; and after each number of undos. The shuffle of a
/// generated level is tried only here, as a first step.
fn starts(game: &Game) -> Vec<Start> {
    let after = |start: &Start, prop: Prop| {
        let mut game = start.game.clone();
        game.play(Step::Use(prop)).ok()?;
        Some(Start { steps: [&start.steps[..], &[Step::Use(prop)]].concat(), game })
    };
    let start = Start { steps: Vec::new(), game: game.clone() };
    let first = match game.status() {
        Status::Playing | Status::Won => Some(start),
        _ => after(&start, Prop::Revive),
    };
    let mut starts = Vec::from_iter(std::iter::successors(first, |start| after(start, Prop::Undo)));
    let first = starts.first().filter(|_| game.level().has_solvable_shuffle());
    starts.extend(first.and_then(|first| after(first, Prop::Shuffle)));
    starts
}

fn props_in(steps: &[Step]) -> usize {
    steps.iter().filter_map(|step| step.prop()).count()
}

/// The longest line without further props that any forward search has found.
fn furthest(start: &Start, planner: Planner, memory: usize, needs_luck: bool) -> Finding {
    let plain =
        planner.problems.into_iter().next().filter(|problem| problem.props == start.steps.len());
    let line = plain.map(|problem| problem.searches.search.deepest()).unwrap_or_default();
    let forward =
        SolveOptions::default().with_strategy(Strategy::Beam).with_direction(Direction::Forward);
    let mut last_look = searches(&start.game, 0, &forward, memory);
    let line = match last_look.run(LAST_LOOK_NODES, &Workers::new(1)) {
        Some(End::Solved(solution)) => solution,
        _ => longer(line, last_look.deepest()),
    };
    let is_solution = start.game.verify(&line).is_ok();
    let steps = [start.steps.clone(), line].concat();
    if is_solution {
        Finding::Solved { steps, is_fewest_props: true }
    } else {
        Finding::Unknown { steps, needs_luck }
    }
}

impl Planner {
    fn new(starts: &[Start], options: &SolveOptions, memory: usize) -> Planner {
        let mut planner = Planner { problems: Vec::new(), fewest_unsearched: None, best: None };
        let usable =
            |game: &Game| usable_props(game).count() + with_props::undos_after_shuffle(game);
        let problems = starts.iter().map(|start| 1 + usable(&start.game).min(MAX_PROPS));
        let others = problems.sum::<usize>().saturating_sub(1);
        // The plain problem has the most use for memory.
        let other_memory = memory / 2 / others.max(1);
        for Start { steps, game } in starts {
            let usable = usable(game);
            let memory = if planner.problems.is_empty() {
                memory - others * other_memory
            } else {
                other_memory
            };
            let mut add = |props: usize, searches: Portfolio| {
                let searches = Funded::new(Box::new(searches));
                planner.problems.push(Problem {
                    opening: steps.clone(),
                    props: steps.len() + props,
                    is_only_for_proof: props > usable_props(game).count(),
                    searches,
                });
            };
            add(0, searches(game, 0, options, memory));
            (1..=usable.min(MAX_PROPS))
                .for_each(|props| add(props, searches(game, props, options, other_memory)));
            if usable > MAX_PROPS {
                planner.leave_unsearched(steps.len() + MAX_PROPS + 1);
            }
            if game.level().has_solvable_shuffle() && game.check(Step::Use(Prop::Shuffle)).is_ok() {
                planner.leave_unsearched(steps.len() + 1);
            }
        }
        planner
    }

    fn leave_unsearched(&mut self, props: usize) {
        self.fewest_unsearched =
            Some(self.fewest_unsearched.map_or(props, |fewest| fewest.min(props)));
    }

    /// Gives each problem a share of `nodes`, and returns how many they spent.
    fn round(&mut self, nodes: u64, workers: &Workers) -> u64 {
        // If even long rounds have found no plan, the level is hard, and more props are the best hope.
        let is_hard = self.best.is_none() && nodes >= HARD_ROUND_NODES;
        let weight = |problem: &Problem| match is_hard && !problem.is_only_for_proof {
            true => (1 + problem.props as u64).pow(2),
            false => 1,
        };
        let total: u64 = self.problems.iter().map(weight).sum();
        let results = workers.map(self.problems.iter_mut(), |problem| {
            let share = (nodes * weight(problem)).div_ceil(total);
            problem.searches.run(share, workers)
        });
        let spent = results.iter().map(|(_, spent)| spent).sum();
        for (index, (end, _)) in results.into_iter().enumerate().rev() {
            let Some(end) = end else { continue };
            let Problem { opening, props, .. } = self.problems.remove(index);
            match end {
                End::Solved(rest)
                    if self.best.as_ref().is_none_or(|best| props <= props_in(best)) =>
                {
                    self.best = Some([opening, rest].concat());
                }
                End::Solved(_) | End::Refuted => {}
                End::GaveUp => self.leave_unsearched(props),
            }
        }
        if let Some(best) = &self.best {
            self.problems.retain(|problem| problem.props < props_in(best));
        }
        spent
    }
}

fn searches(game: &Game, props: usize, options: &SolveOptions, memory: usize) -> Portfolio {
    match props {
        _ if !game.is_plain() => special::searches(game, props, options.strategy, memory),
        0 => plain::searches(&Pile::of(game), options.strategy, options.direction, memory),
        _ => searches_with_props(game, props, memory),
    }
}

/// The searches for plans with exactly `props`.
fn searches_with_props(game: &Game, props: usize, memory: usize) -> Portfolio {
    let (mut portfolio, eighth) = (Portfolio::default(), memory / 8);
    let role = |weight: u64| Role { weight, is_forward: false, is_beam: false, memory: eighth };
    if usable_props(game).count() >= props {
        portfolio.add(Sampler::new(game, props, eighth), role(8));
    }
    if usable_props(game).filter(|&prop| prop != Prop::Shuffle).count() >= props {
        portfolio.add(Sampler::with_scout(game, props, 5 * eighth), role(24));
    }
    if with_props::covers_all(game, props) {
        // This search is slow anyway, so two widths of bitset will do.
        match game.tiles_left() + game.tray().len() {
            ..=128 => portfolio
                .add(Dfs::new(Arc::new(WithProps::<2>::new(game, props)), 2 * eighth), role(32)),
            _ => portfolio
                .add(Dfs::new(Arc::new(WithProps::<16>::new(game, props)), 2 * eighth), role(1)),
        }
    }
    portfolio
}
