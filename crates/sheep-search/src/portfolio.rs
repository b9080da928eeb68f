//! Several searches of one problem, side by side, until one has the answer.
//!
//! Work is shared out by counting nodes and never by the clock, so the answer is the same on any
//! number of threads.

use base::Workers;
use sheep::Step;

use crate::space::{End, Search};

/// Until a portfolio has had this many nodes, all its searches get the same share.
const EVEN_NODES: u64 = 2_000;
/// A beam that has dropped no state covers the same states as the depth-first search from its end,
/// in a better order. Meanwhile that search's share is divided by this.
const BACKUP_DIVISOR: u64 = 32;
/// A forward search mostly decides a level early or never, and its nodes are slow. So after this
/// many nodes its share is cut.
const LATE_NODES: u64 = 500_000;
const LATE_FORWARD_DIVISOR: u64 = 4;

/// A search's kind, and its share of the portfolio's nodes and memory.
#[derive(Clone, Copy)]
pub(crate) struct Role {
    /// Its share of the nodes, against the others'.
    pub(crate) weight: u64,
    pub(crate) is_forward: bool,
    pub(crate) is_beam: bool,
    pub(crate) memory: usize,
}

/// A search, and the nodes that it has been given so far. It may have overshot them a little.
pub(crate) struct Funded<S: ?Sized> {
    allowance: u64,
    pub(crate) search: Box<S>,
}

impl<S: Search + ?Sized> Funded<S> {
    pub(crate) fn new(search: Box<S>) -> Funded<S> {
        Funded { allowance: 0, search }
    }

    /// Gives the search `nodes` more, less any that it owes. Returns its end, and what it spent.
    pub(crate) fn run(&mut self, nodes: u64, workers: &Workers) -> (Option<End>, u64) {
        self.allowance = self.allowance.saturating_add(nodes);
        let before = self.search.nodes();
        let end = self.search.run(self.allowance.saturating_sub(before), workers);
        (end, self.search.nodes() - before)
    }
}

#[derive(Default)]
pub(crate) struct Portfolio {
    entrants: Vec<(Funded<dyn Search>, Role)>,
    /// The furthest line of the searches that have given up.
    furthest: Vec<Step>,
    nodes: u64,
}

impl Portfolio {
    pub(crate) fn add(&mut self, search: impl Search + 'static, role: Role) {
        self.entrants.push((Funded::new(Box::new(search)), role));
    }

    fn weight(&self, role: Role) -> u64 {
        let leads = |(other, its_role): &(Funded<dyn Search>, Role)| {
            its_role.is_beam && its_role.is_forward == role.is_forward && other.search.is_complete()
        };
        if self.nodes < EVEN_NODES {
            1
        } else if !role.is_beam && self.entrants.iter().any(leads) {
            role.weight
        } else if role.is_forward && self.nodes >= LATE_NODES {
            role.weight * BACKUP_DIVISOR / LATE_FORWARD_DIVISOR
        } else {
            role.weight * BACKUP_DIVISOR
        }
    }

    /// Drops a search that gave up, and hands some of its memory to the next one.
    fn retire(&mut self, index: usize) {
        let (retired, role) = self.entrants.remove(index);
        if role.is_forward {
            self.furthest = longer(std::mem::take(&mut self.furthest), retired.search.deepest());
        }
        if let Some((heir, _)) = self.entrants.get_mut(index) {
            // The allocator may keep what the beam held, so only its unused fifth is passed on.
            heir.search.add_memory(role.memory / 5);
        }
    }
}

impl Search for Portfolio {
    fn run(&mut self, nodes: u64, workers: &Workers) -> Option<End> {
        let weights: Vec<u64> = self.entrants.iter().map(|&(_, role)| self.weight(role)).collect();
        let total: u64 = weights.iter().sum();
        let results = workers
            .map(self.entrants.iter_mut().zip(weights), |((entrant, _), weight)| {
                entrant.run((nodes * weight).div_ceil(total), workers)
            });
        self.nodes += results.iter().map(|(_, spent)| spent).sum::<u64>();
        for (index, (end, _)) in results.into_iter().enumerate().rev() {
            match end {
                Some(End::GaveUp) => self.retire(index),
                Some(end) => return Some(end),
                None => {}
            }
        }
        self.entrants.is_empty().then_some(End::GaveUp)
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn is_complete(&self) -> bool {
        self.entrants.iter().any(|(entrant, _)| entrant.search.is_complete())
    }

    fn deepest(&self) -> Vec<Step> {
        let forward = self.entrants.iter().filter(|(_, role)| role.is_forward);
        forward.map(|(entrant, _)| entrant.search.deepest()).fold(self.furthest.clone(), longer)
    }
}

pub(crate) fn longer(line: Vec<Step>, other: Vec<Step>) -> Vec<Step> {
    if other.len() > line.len() { other } else { line }
}
