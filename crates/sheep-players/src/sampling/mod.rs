//! The sampling player. It is given a view and nothing else.
//!
//! A small network, fitted by self-play, gives the chance of winning after each move. That alone
//! plays well. Given samples, the best few moves are then tried in random deals of the unseen kinds:
//! the network plays on for a few moves, seeing only what would show, and values where it has got
//! to. After each round of deals the worse half of the moves is dropped.

mod features;
mod moves;
mod network;
mod pile;
#[cfg(test)]
mod tests;
#[cfg(feature = "tuner")]
pub mod tuner;
mod window;
mod world;

use deck::{Generator, Meter, below};
use sheep::{Prop, Status, Step, TileId, View};

use self::moves::{Move, Moves};
use self::network::{TUNED, chance};
pub(crate) use self::pile::Pile;
use self::window::members;
use self::world::World;

/// The rounds among which the samples are shared.
const ROUNDS: usize = 3;
/// The most moves to try. Past the second, none whose log odds are [`MARGIN`] below the best.
const WIDTH: usize = 4;
const MARGIN: f32 = 0.5;
/// The moves to play on for in each sample.
const HORIZON: usize = 2;

/// How hard to think about one step.
#[derive(Clone, Copy)]
pub(crate) enum Effort<'a> {
    /// Goes by the network, and misjudges each move's log odds by up to this much.
    Glance { error: f32 },
    /// Tries the best moves in this many deals, or until the meter runs out.
    Sample { samples: usize, meter: &'a Meter },
}

/// The move that did best, and how it did.
#[derive(Default)]
pub(crate) struct Choice {
    /// The step to make now, and then the other clicks of its triple, if it is for one.
    pub(crate) steps: Vec<Step>,
    /// Whether every other move loses at once.
    pub(crate) is_forced: bool,
    pub(crate) samples: usize,
    pub(crate) survived: usize,
}

#[derive(Clone, Copy)]
struct Candidate {
    choice: Move,
    total: f32,
    samples: usize,
    survived: usize,
}

/// The best move, unless the game is over. `pile` is of this view, or of an earlier one from which
/// tiles have gone only by clicks.
pub(crate) fn choose(
    pile: &Pile,
    view: &View,
    effort: Effort,
    rng: &mut Generator,
) -> Option<Choice> {
    let forced = |step| Choice { steps: vec![step], is_forced: true, ..Choice::default() };
    match view.status() {
        Status::Playing => {}
        Status::Full => return Some(forced(Step::Use(Prop::Revive))),
        _ => return None,
    }
    let world = World::of(pile, view);
    let mut moves = Moves::of(&world, &TUNED);
    if moves.valued.is_empty() {
        return last_click(view).map(Step::Click).map(forced);
    }
    if let Effort::Glance { error } = effort {
        moves.valued.iter_mut().for_each(|it| it.1 += error * below(rng, 1024) as f32 / 1024.0);
    }
    moves.valued.sort_by(|a, b| b.1.total_cmp(&a.1));
    let is_forced = moves.valued.iter().all(|it| it.0.first() == moves.valued[0].0.first());
    let Candidate { choice, samples, survived, .. } = match effort {
        Effort::Sample { samples, meter } if !is_forced => race(&moves, world, samples, meter, rng),
        _ => Candidate::new(moves.valued[0]),
    };
    let id = |node: usize| pile.spots[usize::from(moves.window.nodes[node].tile)].id;
    let steps = match choice {
        Move::Clicks(clicks) => members(clicks).map(id).map(Step::Click).collect(),
        Move::Use(prop) => vec![Step::Use(prop)],
    };
    Some(Choice { steps, is_forced, samples, survived })
}

/// A click for when each in the window loses. On a very wide board, one outside it may not.
fn last_click(view: &View) -> Option<TileId> {
    let tops = view.stacks().into_iter().filter_map(<[_]>::last);
    let free = view.board().iter().filter(|tile| view.is_uncovered(tile.id())).chain(tops);
    let alike = |kind| view.tray().iter().filter(|held| held.kind() == kind).count();
    free.max_by_key(|tile| alike(tile.kind())).map(|tile| tile.id())
}

impl Candidate {
    /// The network's own word counts as one sample.
    fn new((choice, log_odds): (Move, f32)) -> Candidate {
        Candidate { choice, total: chance(log_odds), samples: 0, survived: 0 }
    }
}

/// The best of the first few `moves`, which are in order of value.
fn race(
    moves: &Moves,
    mut world: World,
    samples: usize,
    meter: &Meter,
    rng: &mut Generator,
) -> Candidate {
    let close = moves.valued.partition_point(|it| moves.valued[0].1 - it.1 <= MARGIN);
    let mut candidates = Vec::from_iter(
        moves.valued.iter().copied().take(close.clamp(2, WIDTH)).map(Candidate::new),
    );
    for round in 0..ROUNDS {
        for _ in 0..samples / ROUNDS + usize::from(round < samples % ROUNDS) {
            // All moves meet the same deal, so that luck does not decide between them.
            world.deal(rng);
            for candidate in &mut candidates {
                let value = play_on(moves, candidate.choice, world.clone(), rng);
                candidate.total += value.unwrap_or(0.0);
                candidate.samples += 1;
                candidate.survived += usize::from(value.is_some());
            }
            if !meter.spend(1) {
                break;
            }
        }
        candidates.sort_by(|a, b| b.total.total_cmp(&a.total));
        candidates.truncate(candidates.len().div_ceil(2).max(2));
        if meter.is_exhausted() {
            break;
        }
    }
    candidates[0]
}

/// The chance of winning after `first` and [`HORIZON`] more moves, unless those lose.
fn play_on(moves: &Moves, first: Move, mut world: World, rng: &mut Generator) -> Option<f32> {
    moves.make(first, &mut world, rng);
    for left in (0..HORIZON).rev() {
        if world.is_won() {
            break;
        }
        let moves = Moves::of(&world, &TUNED);
        let (best, value) = moves.best()?;
        if left == 0 {
            return Some(chance(value));
        }
        moves.make(best, &mut world, rng);
    }
    Some(1.0)
}
