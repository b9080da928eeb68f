//! A short best-first search for clicks that leave given kinds in the tray, and nothing else.
//!
//! It plays whole triples from the top of the level, until the kinds still missing lie uncovered.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::ops::ControlFlow;

use deck::{Generator, below};
use sheep::Step;
use sheep::internal::Tray;

use crate::forward::Forward;
use crate::pile::Pile;
use crate::space::Space;

/// The words for the top of a level. Only that part is searched.
const WORDS: usize = 5;
const MAX_NODES: usize = 2_000;
/// Positions are taken in the order of the tiles clicked, plus this for each unwanted tile in the
/// tray, plus a random number below it.
const UNWANTED_COST: usize = 12;

/// Clicks after which the tray holds just `kinds`, if they are found, and the nodes that it took.
pub(crate) fn gather(
    pile: &Pile,
    kinds: &[usize],
    rng: &mut Generator,
) -> (Option<Vec<Step>>, u64) {
    if pile.len() > 64 * WORDS {
        return (None, 0);
    }
    let space = Forward::<WORDS>::new(pile);
    // Each position met, and the place here of the one before it.
    let mut met = vec![(space.start(), None)];
    let (mut seen, mut nodes) = (HashSet::new(), pile.len());
    let mut queue = BinaryHeap::from([(Reverse(0), 0)]);
    while nodes < MAX_NODES
        && let Some((_, place)) = queue.pop()
    {
        let position = met[place].0;
        if let (0, missing) = compare(position.tray, kinds)
            && let Some(last) =
                missing.into_iter().try_fold(position, |at, kind| space.click(&at, kind))
        {
            let places = std::iter::successors(Some(place), |&place| met[place].1);
            let mut path: Vec<_> = places.map(|place| met[place].0).collect();
            path.reverse();
            path.push(last);
            return (Some(space.steps(&path)), nodes as u64);
        }
        nodes += 1;
        let _ = space.expand(&position, &mut |next| {
            if seen.insert(next.state) {
                let cost =
                    UNWANTED_COST * compare(next.state.tray, kinds).0 + below(rng, UNWANTED_COST);
                queue.push((Reverse(next.state.taken.len() + cost), met.len()));
                met.push((next.state, Some(place)));
            }
            nodes += 1;
            if nodes < MAX_NODES { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    }
    (None, nodes as u64)
}

/// How many tiles of `tray` are not among `kinds`, and which of `kinds` it lacks.
fn compare(tray: Tray, kinds: &[usize]) -> (usize, Vec<u8>) {
    let is_missing = |&(place, &kind): &(usize, &usize)| {
        kinds[..place].iter().filter(|&&earlier| earlier == kind).count() >= tray.count(kind as u8)
    };
    let missing: Vec<u8> =
        kinds.iter().enumerate().filter(is_missing).map(|(_, &kind)| kind as u8).collect();
    (tray.len() + missing.len() - kinds.len(), missing)
}
