//! A plain solution for the beam to stay close to.
//!
//! A forward search does not know which tiles the narrow bottom of a level will need. The plain
//! solver does. So it solves the level as if no saucer came, and with a guess at the kind that each
//! colour-changing tile will have. That proves nothing, but a real solution often lies near.

use sheep::{Level, Step};

use super::marks::Specials;
use crate::bits::Bits;
use crate::graph::Graph;

/// The cost of a tile that is out of turn. It grows with the root of how early or late it is.
const ASTRAY_COST: f32 = 300.0;
/// The cost of a colour-changing tile that was taken as a kind which the solution needs later.
const DEBT_COST: i32 = 10_000;

pub(super) struct Guide<const W: usize> {
    /// When the solution clicks each tile.
    turns: Vec<usize>,
    /// The tiles that it has clicked after each number of clicks.
    taken: Vec<Bits<W>>,
    /// The kind that it supposes for each tile.
    kinds: Vec<u8>,
    /// The cost of a tile that is so many clicks early or late.
    costs: Vec<i32>,
}

impl<const W: usize> Guide<W> {
    /// `graph` has the kinds that `solution` supposes.
    pub(super) fn new(graph: &Graph<W>, specials: &Specials<W>, solution: &[Step]) -> Guide<W> {
        let (mut turns, mut taken) = (vec![0; graph.nodes.len()], vec![Bits::EMPTY]);
        for (turn, step) in solution.iter().enumerate() {
            let mut so_far = taken[turn];
            if let &Step::Click(tile) = step {
                turns[specials.number(tile)] = turn;
                so_far.insert(specials.number(tile));
            }
            taken.push(so_far);
        }
        let costs =
            (0..taken.len()).map(|turns| (ASTRAY_COST * (1.0 + turns as f32).sqrt()) as i32);
        let kinds = graph.nodes.iter().map(|node| node.kind).collect();
        Guide { turns, costs: costs.collect(), taken, kinds }
    }

    /// How far `taken` is from what the solution has taken at the same depth.
    pub(super) fn distance(&self, taken: Bits<W>, depth: usize) -> i32 {
        let astray = (taken - self.taken[depth]) | (self.taken[depth] - taken);
        astray.map(|tile| self.costs[self.turns[tile].abs_diff(depth)]).sum()
    }

    /// The cost of the kinds that the colour-changing tiles of the board have too few of.
    pub(super) fn debt(&self, colours: impl Iterator<Item = (usize, u8)>) -> i32 {
        let mut owed = [0_i16; Level::MAX_KINDS];
        for (tile, kind) in colours {
            owed[usize::from(self.kinds[tile])] += 1;
            owed[usize::from(kind)] -= 1;
        }
        DEBT_COST * owed.iter().map(|&owed| i32::from(owed.max(0))).sum::<i32>()
    }
}
