//! Playing on in one sample, by a policy that looks only at the tiles that would show.
//!
//! A policy that saw the whole sample would find a way out of nearly every position, a different
//! one in each sample, and so would call every gamble safe.

use sheep::Level;
use sheep::internal::TRIPLE;

use crate::tray::Tray;
use crate::window::{Deal, Node, Set, Window, members};

/// The triples after which a rollout stops, unless the window holds the rest of the game.
const HORIZON: usize = 6;

/// A rollout that lasts is worth 1. One that loses just short of the horizon is worth this.
const NEAR_MISS: f32 = 0.5;
/// At the horizon: the worth of the weight that was dug out, and the cost of a tile in the tray.
const DUG_VALUE: f32 = 0.006;
const TRAY_TILE_COST: f32 = 0.03;

/// What the policy pays for each click of a triple, in weight.
const CLICK_COST: f32 = 6.0;
/// What a gamble gains for each tile of its kind in the tray, and for each in reach.
const HELD_PROMISE: f32 = 4.0;
const REACH_PROMISE: f32 = 2.0;

/// How a rollout ended.
pub(crate) struct Ending {
    pub(crate) survived: bool,
    pub(crate) value: f32,
}

pub(crate) struct Rollout<'a> {
    window: &'a Window,
    deal: &'a Deal,
    left: Set,
    tray: Tray,
    triples: usize,
    /// The weight of the tiles taken.
    dug: f32,
}

/// The tiles that the policy knows and that the tray has room to dig out, by kind.
struct InReach {
    of_kind: [Set; Level::MAX_KINDS],
    kinds: Set,
    clickable: Set,
}

impl Rollout<'_> {
    /// Clicks `first`, if there is one, and plays on to the horizon.
    pub(crate) fn run(window: &Window, deal: &Deal, first: Option<usize>) -> Ending {
        let mut rollout =
            Rollout { window, deal, left: window.all(), tray: window.tray, triples: 0, dug: 0.0 };
        let mut clicks = first.map_or(0, |tile| 1 << tile);
        loop {
            if !rollout.click(clicks) {
                let value = NEAR_MISS * rollout.triples.min(HORIZON) as f32 / HORIZON as f32;
                return Ending { survived: false, value };
            }
            if window.is_whole && rollout.left == 0 {
                return Ending { survived: true, value: 1.0 };
            }
            if !window.is_whole && (rollout.triples >= HORIZON || rollout.left == 0) {
                let outlook = DUG_VALUE * rollout.dug - TRAY_TILE_COST * rollout.tray.len() as f32;
                return Ending { survived: true, value: 1.0 + outlook };
            }
            let reach = rollout.in_reach();
            clicks = rollout.best_triple(&reach).unwrap_or_else(|| rollout.best_gamble(&reach));
        }
    }

    /// Clicks tiles from the top down, and tells whether the tray still has room.
    fn click(&mut self, tiles: Set) -> bool {
        self.left &= !tiles;
        members(tiles).all(|tile| {
            self.triples += usize::from(self.tray.awaits(self.deal[tile]));
            self.tray = self.tray.with(self.deal[tile]);
            self.dug += self.window.nodes[tile].weight;
            !self.tray.is_full()
        })
    }

    fn in_reach(&self) -> InReach {
        let mut reach = InReach { of_kind: [0; Level::MAX_KINDS], kinds: 0, clickable: 0 };
        let mut unsorted = self.left;
        while unsorted != 0 {
            let tile = unsorted.trailing_zeros() as usize;
            let node = &self.window.nodes[tile];
            let on_top = (node.before & self.left).count_ones() as usize;
            unsorted &= !if on_top + 1 >= self.tray.room() { node.blocked } else { 1 << tile };
            if on_top < self.tray.room() && self.knows(tile, node) {
                reach.of_kind[usize::from(self.deal[tile])] |= 1 << tile;
                reach.kinds |= 1 << self.deal[tile];
                reach.clickable |= Set::from(on_top == 0) << tile;
            }
        }
        reach
    }

    /// A bare quarter is the exact rule where tiles lie half a tile apart, and cautious elsewhere.
    fn knows(&self, tile: usize, node: &Node) -> bool {
        self.window.known >> tile & 1 == 1
            || node.on_quarter.iter().any(|covers| covers & self.left == 0)
    }

    /// The clicks of the best triple that is sure to fit in the tray.
    fn best_triple(&self, reach: &InReach) -> Option<Set> {
        let triples = members(reach.kinds).filter_map(|kind| {
            let clicks = self.dig_out(reach.of_kind[kind], TRIPLE - self.tray.count(kind as u8))?;
            let weight: f32 = members(clicks).map(|tile| self.window.nodes[tile].weight).sum();
            Some((clicks, weight - CLICK_COST * clicks.count_ones() as f32))
        });
        best(triples)
    }

    /// Picks `missing` of `targets`, each time the one that adds the fewest clicks.
    fn dig_out(&self, mut targets: Set, missing: usize) -> Option<Set> {
        if (targets.count_ones() as usize) < missing {
            return None;
        }
        let mut clicks: Set = 0;
        for _ in 0..missing {
            let with =
                |tile: usize| clicks | (self.window.nodes[tile].before & self.left) | 1 << tile;
            let tile = members(targets).min_by_key(|&tile| with(tile).count_ones())?;
            clicks = with(tile);
            targets &= !(1 << tile);
        }
        (clicks.count_ones() as usize <= self.tray.room()).then_some(clicks)
    }

    /// With no triple in sight: a click that opens up the level, of a kind that is nearly a triple.
    fn best_gamble(&self, reach: &InReach) -> Set {
        let clicks = members(reach.clickable).map(|tile| {
            let (kind, node) = (self.deal[tile], &self.window.nodes[tile]);
            let in_sight = reach.of_kind[usize::from(kind)].count_ones() as f32;
            let promise = HELD_PROMISE * self.tray.count(kind) as f32 + REACH_PROMISE * in_sight;
            (1 << tile, node.weight.sqrt() + promise)
        });
        best(clicks).unwrap_or(0)
    }
}

fn best(scored: impl Iterator<Item = (Set, f32)>) -> Option<Set> {
    scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(clicks, _)| clicks)
}
