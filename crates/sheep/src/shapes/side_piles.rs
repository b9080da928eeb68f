//! A pyramid with two side piles, each of which offers one tile at a time.

use std::ops::RangeInclusive;

use deck::Generator;

use super::places::Spot;
use super::pyramid;
use crate::tile::{Place, Tile};

/// The tallest pile whose steps of one unit still fit in half of the game's board.
const MOST_LAYERS: usize = 24;
/// The height of the piles in most real levels.
const USUAL_LAYERS: usize = 11;

/// The piles go through every layer, and leave the pyramid at least a third of the tiles.
pub(super) fn layer_range(tiles: usize) -> RangeInclusive<usize> {
    1..=(tiles / 3).min(MOST_LAYERS)
}

pub(super) fn spots(tiles: usize, layers: Option<usize>, rng: &mut Generator) -> Vec<Spot> {
    let height = layers.unwrap_or((tiles / 8).clamp(1, USUAL_LAYERS));
    let body = tiles - 2 * height;
    let mut spots = pyramid::spots(body, Some(height.min(*pyramid::layer_range(body).end())), rng);

    let right = spots.iter().map(|spot| spot.place.x).max().unwrap_or(0);
    let y = spots.iter().map(|spot| spot.place.y).max().unwrap_or(0) + Tile::SIZE * 3 / 2;
    // The pyramid moves right, by half tiles, until the piles under it cannot touch.
    let lacking = (2 * height as u32 + Tile::SIZE).saturating_sub(right);
    let margin = lacking.div_ceil(2).next_multiple_of(Tile::SIZE / 2);
    for spot in &mut spots {
        spot.place.x += margin;
    }
    spots.extend(pair(height, (0, right + 2 * margin), y));
    spots
}

/// Two piles that start at `left` and `right`, and creep towards each other as they rise.
pub(super) fn pair(height: usize, (left, right): (u32, u32), y: u32) -> Vec<Spot> {
    let layer = |step: u32| {
        [left + step, right - step]
            .map(|x| Spot { place: Place { layer: step + 1, x, y }, in_side_pile: true })
    };
    (0..height as u32).flat_map(layer).collect()
}
