//! The textbook shape: centred layers that shrink towards the top.

use std::ops::RangeInclusive;

use deck::Generator;

use super::places::{Spot, apportion};
use crate::tile::{Place, Tile};

const TEXTBOOK_LAYERS: usize = 5;

/// Each layer has more tiles than the one above, so `n` layers take at least 1 + 2 + … + `n`.
pub(super) fn layer_range(tiles: usize) -> RangeInclusive<usize> {
    1..=((8 * tiles + 1).isqrt() - 1) / 2
}

pub(super) fn spots(tiles: usize, layers: Option<usize>, rng: &mut Generator) -> Vec<Spot> {
    let layers = layers.unwrap_or(TEXTBOOK_LAYERS.min(*layer_range(tiles).end()));
    let weights: Vec<usize> = (1..=layers).rev().collect();
    let counts = apportion(tiles, &weights, tiles);

    // From the top down, each frame is larger than the last and leaves a gap to vary the level.
    let mut frame = Frame { columns: 1, rows: 1 };
    let mut frames = vec![frame; layers];
    for (layer, &count) in counts.iter().enumerate().rev() {
        frame = frame.grown();
        while frame.cells() <= count {
            frame = frame.grown();
        }
        frames[layer] = frame;
    }

    let mut spots = Vec::new();
    for (layer, (frame, count)) in (1..).zip(frames.iter().zip(counts)) {
        let mut places = frame.places(layer, frames[0]);
        deck::shuffle(&mut places, rng);
        spots.extend(places[..count].iter().map(|&place| Spot { place, in_side_pile: false }));
    }
    spots
}

/// The rectangle that a layer lies in, measured in tiles.
#[derive(Clone, Copy)]
struct Frame {
    columns: u32,
    rows: u32,
}

impl Frame {
    fn cells(self) -> usize {
        (self.columns * self.rows) as usize
    }

    /// One row or column more, which about the same centre shifts the grid by half a tile.
    fn grown(self) -> Frame {
        if self.rows == self.columns {
            Frame { rows: self.rows + 1, ..self }
        } else {
            Frame { columns: self.columns + 1, ..self }
        }
    }

    /// The places of this frame when it is centred on `bottom`.
    fn places(self, layer: u32, bottom: Frame) -> Vec<Place> {
        let left = (bottom.columns - self.columns) * Tile::SIZE / 2;
        let top = (bottom.rows - self.rows) * Tile::SIZE / 2;
        let place = |cell| Place {
            layer,
            x: left + cell % self.columns * Tile::SIZE,
            y: top + cell / self.columns * Tile::SIZE,
        };
        (0..self.columns * self.rows).map(place).collect()
    }
}
