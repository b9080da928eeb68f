//! The least buried tiles of a world, as the player knows them. No guessed kind gets in here.

use arrayvec::ArrayVec;
use sheep::{Level, Props};

use super::world::{Totals, World};
use crate::tray::Tray;

/// A set of a window's tiles.
pub(super) type Set = u64;
pub(super) const SIZE: usize = Set::BITS as usize;
/// A tile with more than this on it is left out.
const DEEPEST: usize = 9;
/// How many tiles of each holding stack are taken in.
const HELD_TILES: usize = 3;

pub(super) struct Window {
    /// Each comes after all that lie on it.
    pub(super) nodes: ArrayVec<Node, SIZE>,
    pub(super) tray: Tray,
    pub(super) totals: Totals,
    pub(super) props: Props,
    pub(super) can_undo: bool,
    pub(super) unseen: [u16; Level::MAX_KINDS],
}

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// The tiles that must go before this one, directly or not.
    pub(super) before: Set,
    /// For a hidden tile: it shows once any of these has gone.
    pub(super) shades: Set,
    /// For a hidden tile: whether it shows already, as after a shuffle.
    pub(super) shows: bool,
    pub(super) kind: Option<u8>,
    /// The position in the pile.
    pub(super) tile: u16,
    pub(super) class: u8,
    pub(super) height: u16,
    pub(super) buried: u16,
}

/// The positions in a set, in ascending order.
pub(super) fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

impl Window {
    pub(super) fn of(world: &World) -> Window {
        let mut nodes = ArrayVec::<Node, SIZE>::new();
        for stack in &world.stacks {
            let mut before = 0;
            for &tile in stack.iter().rev().take(HELD_TILES) {
                nodes.push(Node { before, kind: Some(world.kind(tile)), tile, ..Node::default() });
                before |= 1 << (nodes.len() - 1);
            }
        }

        // How many tiles of each depth there is room for, the shallowest first.
        let mut quotas = [0; DEEPEST + 2];
        world.tiles.iter().for_each(|it| quotas[usize::from(it.depth).min(DEEPEST + 1)] += 1);
        quotas[DEEPEST + 1] = 0;
        quotas.iter_mut().fold(nodes.remaining_capacity(), |room, quota| {
            *quota = room.min(*quota);
            room - *quota
        });

        const ABSENT: u8 = u8::MAX;
        let mut positions = [ABSENT; Level::MAX_TILES];
        for (tile, (entry, spot)) in world.tiles.iter().zip(&world.pile.spots).enumerate() {
            let quota = &mut quotas[usize::from(entry.depth).min(DEEPEST + 1)];
            if *quota == 0 {
                continue;
            }
            *quota -= 1;
            let position =
                |tile: &u16| Some(positions[usize::from(*tile)]).filter(|&at| at != ABSENT);
            let with_covers = |at: u8| nodes[usize::from(at)].before | 1 << at;
            let mut node = Node {
                before: spot
                    .covers
                    .iter()
                    .filter_map(position)
                    .fold(0, |set, at| set | with_covers(at)),
                tile: tile as u16,
                class: spot.class,
                height: spot.height,
                buried: spot.buried.len() as u16,
                ..Node::default()
            };
            if entry.is_known {
                node.kind = Some(entry.kind);
            } else {
                node.shades =
                    spot.shades.iter().filter_map(position).fold(0, |set, at| set | 1 << at);
                node.shows = world.shows(tile);
            }
            positions[tile] = nodes.len() as u8;
            nodes.push(node);
        }
        Window {
            nodes,
            tray: world.tray.iter().map(|&tile| world.kind(tile)).collect(),
            totals: world.totals,
            props: world.props,
            can_undo: !world.undoable.is_empty(),
            unseen: world.unseen,
        }
    }

    pub(super) fn all(&self) -> Set {
        Set::MAX.checked_shr((SIZE - self.nodes.len()) as u32).unwrap_or(0)
    }

    /// The tiles that can be clicked at once.
    pub(super) fn free(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|&node| self.nodes[node].before == 0)
    }

    /// The tray after these clicks from the top down, unless one is on a hidden tile or finds it full.
    pub(super) fn tray_after(&self, clicks: Set) -> Option<Tray> {
        members(clicks).try_fold(self.tray, |tray, node| {
            self.nodes[node].kind.filter(|_| !tray.is_full()).map(|kind| tray.with(kind))
        })
    }
}
