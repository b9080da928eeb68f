//! Runs several searches side by side, in rounds, until one has the answer.
//!
//! Work is shared out by counting nodes and never by the clock, so the answer is the same on any
//! number of threads. The clock is read between rounds, which last some milliseconds.

use deck::Meter;

use super::backward::Backward;
use super::beam::Beam;
use super::dfs::Dfs;
use super::forward::Forward;
use super::pile::Pile;
use super::space::{End, Search, Space};
use crate::solve::{Direction, SolveOptions, Strategy};
use crate::step::Step;
use crate::workers::Workers;

const FIRST_ROUND_NODES: u64 = 100;
/// Until rounds are this long, all searches get the same share.
const EVEN_ROUND_NODES: u64 = 500;
const MAX_ROUND_NODES: u64 = 400_000;
/// The part of the cap that is left for the level, its graphs and a small program around them.
const OTHER_MEMORY: usize = SolveOptions::MIN_MEMORY / 2;
/// The nodes for finding a line to show when no search has walked forwards far enough.
const LAST_LOOK_NODES: u64 = 20_000;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Solved(Vec<Step>),
    Refuted,
    /// No answer, but this many safe steps.
    Unknown(Vec<Step>),
}

/// Searches `pile`, calling `on_round` between rounds.
pub(crate) fn search(
    pile: &Pile,
    options: &SolveOptions,
    meter: &Meter,
    workers: &Workers,
    on_round: &mut dyn FnMut(),
) -> Finding {
    // Each width of bitset has its own code, so that large levels cost small ones nothing.
    let search = match pile.len().div_ceil(64) {
        0..=1 => search_with::<1>,
        2..=3 => search_with::<3>,
        4 => search_with::<4>,
        5 => search_with::<5>,
        6..=8 => search_with::<8>,
        _ => search_with::<16>,
    };
    search(pile, options, meter, workers, on_round)
}

fn search_with<const W: usize>(
    pile: &Pile,
    options: &SolveOptions,
    meter: &Meter,
    workers: &Workers,
    on_round: &mut dyn FnMut(),
) -> Finding {
    let (backward, forward) = (Backward::<W>::new(pile), Forward::<W>::new(pile));
    let mut portfolio = Portfolio::default();
    let memory = options.memory - OTHER_MEMORY;
    let (backward_memory, forward_memory) = match options.direction {
        Direction::Backward => (memory, 0),
        Direction::Forward => (0, memory),
        Direction::Both => (memory / 8 * 7, memory / 8),
    };
    portfolio.enlist(&backward, false, options.strategy, backward_memory);
    portfolio.enlist(&forward, true, options.strategy, forward_memory);
    match portfolio.run(meter, workers, on_round) {
        Finding::Unknown(line) => {
            let mut last_look = Beam::new(&forward, memory);
            last_look.run(LAST_LOOK_NODES, &Workers::new(1));
            let other = last_look.deepest();
            match longer(line, other) {
                line if line.len() == pile.len() => Finding::Solved(line),
                line => Finding::Unknown(line),
            }
        }
        finding => finding,
    }
}

fn longer(line: Vec<Step>, other: Vec<Step>) -> Vec<Step> {
    if other.len() > line.len() { other } else { line }
}

struct Entrant<'a> {
    search: Box<dyn Search + 'a>,
    is_forward: bool,
    is_beam: bool,
    memory: usize,
    /// The nodes that it has been given so far. It may have overshot them a little.
    allowance: u64,
}

#[derive(Default)]
struct Portfolio<'a> {
    entrants: Vec<Entrant<'a>>,
    /// The furthest line of the searches that have given up.
    furthest: Vec<Step>,
}

impl<'a> Portfolio<'a> {
    /// Adds the strategy's searches of one space, if there is memory for it.
    fn enlist(
        &mut self,
        space: &'a impl Space,
        is_forward: bool,
        strategy: Strategy,
        memory: usize,
    ) {
        let (beam_memory, dfs_memory) = match strategy {
            Strategy::Auto => (memory / 16 * 15, memory / 16),
            Strategy::Dfs => (0, memory),
            Strategy::Beam => (memory, 0),
        };
        let mut add = |search: Box<dyn Search + 'a>, is_beam: bool, memory: usize| {
            self.entrants.push(Entrant { search, is_forward, is_beam, memory, allowance: 0 });
        };
        if beam_memory > 0 {
            add(Box::new(Beam::new(space, beam_memory)), true, beam_memory);
        }
        if dfs_memory > 0 {
            add(Box::new(Dfs::new(space, dfs_memory)), false, dfs_memory);
        }
    }

    fn run(mut self, meter: &Meter, workers: &Workers, on_round: &mut dyn FnMut()) -> Finding {
        let (mut round_nodes, alone) = (FIRST_ROUND_NODES, Workers::new(1));
        while !self.entrants.is_empty() && !meter.is_exhausted() {
            self.share_out(round_nodes);
            // An easy level is solved before threads could start.
            let workers = if round_nodes < MAX_ROUND_NODES / 16 { &alone } else { workers };
            let results = workers.map(self.entrants.iter_mut(), |entrant| {
                let before = entrant.search.nodes();
                let end = entrant.search.run(entrant.allowance.saturating_sub(before), workers);
                (end, entrant.search.nodes() - before)
            });
            meter.add(results.iter().map(|(_, nodes)| nodes).sum());
            for (index, (end, _)) in results.into_iter().enumerate().rev() {
                match end {
                    Some(End::Solved(steps)) => return Finding::Solved(steps),
                    Some(End::Refuted) => return Finding::Refuted,
                    Some(End::GaveUp) => self.retire(index),
                    None => {}
                }
            }
            on_round();
            round_nodes = (round_nodes * 5 / 4).min(MAX_ROUND_NODES);
        }
        let forward = self.entrants.iter().filter(|entrant| entrant.is_forward);
        Finding::Unknown(
            forward.map(|entrant| entrant.search.deepest()).fold(self.furthest, longer),
        )
    }

    fn share_out(&mut self, nodes: u64) {
        let weight =
            |entrant: &Entrant<'_>| if nodes < EVEN_ROUND_NODES { 1 } else { self.weight(entrant) };
        let weights: Vec<u64> = self.entrants.iter().map(weight).collect();
        let total: u64 = weights.iter().sum();
        for (entrant, weight) in self.entrants.iter_mut().zip(weights) {
            entrant.allowance += (nodes * weight).div_ceil(total);
        }
    }

    fn weight(&self, entrant: &Entrant<'_>) -> u64 {
        // Hard levels are narrow at the bottom. One that is narrow at the top ends early anyway.
        let by_direction = if entrant.is_forward { 1 } else { 16 };
        // While a beam is complete, it does all that the depth-first search does, in a better order.
        let has_complete_beam = self.entrants.iter().any(|other| {
            other.is_forward == entrant.is_forward && other.is_beam && other.search.is_complete()
        });
        let by_method = if !entrant.is_beam && has_complete_beam { 1 } else { 32 };
        by_direction * by_method
    }

    /// Drops a search that gave up, and hands some of its memory to the next one.
    fn retire(&mut self, index: usize) {
        let Entrant { search, is_forward, memory, .. } = self.entrants.remove(index);
        if is_forward {
            self.furthest = longer(std::mem::take(&mut self.furthest), search.deepest());
        }
        drop(search);
        let heir = index.min(self.entrants.len().saturating_sub(1));
        if let Some(heir) = self.entrants.get_mut(heir) {
            // The allocator may keep what the beam held, so only the beam's margin is safe to pass on.
            heir.search.add_memory(memory / 5);
        }
    }
}
