//! The first half of the construction: the order in which the solution clicks the places.

use std::collections::BTreeMap;

use deck::Generator;
use sheep::internal::{Draft, TRIPLE};
use sheep::{Kind, TileId};

use super::knobs::{Knobs, fraction};

/// Every place, each after all that cover it.
pub(super) fn clicks(draft: &Draft, knobs: Knobs, rng: &mut Generator) -> Vec<TileId> {
    let board = &draft.board;
    let tiles = || (0..board.slots().len()).map(TileId::new);
    let turns = turns(draft, knobs, rng);
    let mut covers: Vec<usize> = tiles().map(|tile| board.above(tile).len()).collect();
    let mut uncovered: Vec<TileId> = tiles().filter(|tile| covers[tile.index()] == 0).collect();
    let mut presets = Presets::default();
    let mut order = Vec::with_capacity(covers.len());
    loop {
        let preset = |tile: TileId| draft.presets[tile.index()];
        presets.look(uncovered.iter().filter_map(|&tile| preset(tile)));
        let rank =
            |&at: &usize| (presets.urgency(preset(uncovered[at])), turns[uncovered[at].index()]);
        let Some(next) = (0..uncovered.len()).min_by_key(rank) else { return order };
        let tile = uncovered.swap_remove(next);
        presets.click(preset(tile));
        order.push(tile);
        for &lower in board.below(tile) {
            covers[lower.index()] -= 1;
            if covers[lower.index()] == 0 {
                uncovered.push(lower);
            }
        }
    }
}

/// Each tile's priority: its depth, plus a random delay. The longer the delays,
/// the more the solution digs in one place and leaves tiles lying in another.
fn turns(draft: &Draft, knobs: Knobs, rng: &mut Generator) -> Vec<u64> {
    const FINE: f64 = 1_024.0;
    let depths = depths(draft);
    let deepest = depths.iter().copied().max().unwrap_or(0);
    let delay = 1.0 + knobs.spread * knobs.spread * 2.0 * f64::from(deepest);
    let turn = |depth| (FINE * (f64::from(depth) + delay * fraction(rng))) as u64;
    depths.into_iter().map(turn).collect()
}

/// The longest chain of tiles that lies on each tile.
fn depths(draft: &Draft) -> Vec<u32> {
    let mut depths = vec![0; draft.presets.len()];
    for tile in (0..depths.len()).rev() {
        let above = draft.board.above(TileId::new(tile));
        depths[tile] = above.iter().map(|cover| depths[cover.index()] + 1).max().unwrap_or(0);
    }
    depths
}

/// Preset tiles cannot be given the kind that suits the tray, so their turn depends on it.
#[derive(Default)]
struct Presets {
    held: BTreeMap<Kind, usize>,
    uncovered: BTreeMap<Kind, usize>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    /// Its triple can be finished now, and lacks this many tiles.
    Finishes(usize),
    /// The tile has no preset kind.
    InTurn,
    /// It would wait in the tray for this many tiles that are still covered.
    Waits(usize),
}

impl Presets {
    fn look(&mut self, uncovered: impl Iterator<Item = Kind>) {
        self.uncovered.clear();
        for kind in uncovered {
            *self.uncovered.entry(kind).or_default() += 1;
        }
    }

    fn urgency(&self, preset: Option<Kind>) -> Urgency {
        let Some(kind) = preset else { return Urgency::InTurn };
        let count = |counts: &BTreeMap<Kind, usize>| counts.get(&kind).copied().unwrap_or(0);
        let lacking = TRIPLE - count(&self.held);
        match lacking.saturating_sub(count(&self.uncovered)) {
            0 => Urgency::Finishes(lacking),
            covered => Urgency::Waits(covered),
        }
    }

    fn click(&mut self, preset: Option<Kind>) {
        if let Some(kind) = preset {
            let held = self.held.entry(kind).or_default();
            *held = (*held + 1) % TRIPLE;
        }
    }
}
