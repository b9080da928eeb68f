//! The random and the greedy player.

use std::cmp::Ordering;

use deck::{Generator, below};
use sheep::{Level, TileId};

use crate::tray::Tray;

/// A tile, and the dense index of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Face {
    pub(crate) tile: TileId,
    pub(crate) kind: u8,
}

/// The part of the view that these players use, and all that they are given.
#[derive(Clone, Copy)]
pub(crate) struct Surface<'a> {
    pub(crate) clickable: &'a [Face],
    pub(crate) tray: Tray,
}

pub(crate) fn random(surface: Surface, rng: &mut Generator) -> usize {
    below(rng, surface.clickable.len())
}

pub(crate) fn greedy(Surface { clickable, tray }: Surface, rng: &mut Generator) -> usize {
    let mut alike = [0_u16; Level::MAX_KINDS];
    for face in clickable {
        alike[usize::from(face.kind)] += 1;
    }
    let scores =
        clickable.iter().map(|face| (tray.count(face.kind), alike[usize::from(face.kind)]));
    any_best(scores, rng)
}

/// The position of the highest score. Each of several that tie is as likely.
pub(crate) fn any_best<T: Ord>(scores: impl Iterator<Item = T>, rng: &mut Generator) -> usize {
    let (mut best, mut chosen, mut ties) = (None, 0, 0);
    for (position, score) in scores.map(Some).enumerate() {
        match score.cmp(&best) {
            Ordering::Greater => (best, chosen, ties) = (score, position, 1),
            Ordering::Equal => {
                ties += 1;
                if below(rng, ties) == 0 {
                    chosen = position;
                }
            }
            Ordering::Less => {}
        }
    }
    chosen
}
