//! The shape of the real levels: a base, one or two towers on it, a cap, and two side piles.
//!
//! The towers are what makes such a level hard. They offer only a few tiles at a time.

use std::ops::RangeInclusive;

use deck::{Generator, below};

use super::places::{Spot, apportion};
use super::side_piles;
use crate::tile::{Place, Tile};

const HALF: u32 = Tile::SIZE / 2;
/// Where the corner of a tile may be, apart from the side piles. Any grid in it has 42 places.
const LEFT: u32 = 4;
const RIGHT: u32 = 52;
const BOTTOM: u32 = 52;
const MOST_IN_A_LAYER: usize = 30;

/// The side piles start at these corners, below the rest, and creep towards each other.
const PILE_X: (u32, u32) = (8, 48);
const PILE_Y: u32 = 64;
const MOST_IN_A_PILE: usize = 11;

/// The tiles in each layer of a full-size base and cap, from the bottom up, before they are varied.
const BASE: [usize; 4] = [10, 12, 9, 7];
const CAP: [usize; 6] = [9, 14, 21, 24, 16, 6];
/// The number of tiles from which the base and the cap have their full size.
const FULL_SIZE: usize = 210;
/// The width of a waist, in tiles a layer, from which it is split into two towers.
const TWO_TOWERS_FROM: usize = 5;

/// How far the tiles of a layer stray from the towers, as noise on the squared distance.
const BASE_SCATTER: usize = 700;
const WAIST_SCATTER: usize = 24;
const CAP_SCATTER: usize = 160;

pub(super) fn layer_range(tiles: usize) -> RangeInclusive<usize> {
    tiles.div_ceil(MOST_IN_A_LAYER)..=tiles - 2 * pile_height(tiles)
}

pub(super) fn spots(tiles: usize, layers: Option<usize>, rng: &mut Generator) -> Vec<Spot> {
    let waist_width = (tiles / 32 + below(rng, 3)).clamp(3, 10) - 1;
    let layers = layers.unwrap_or_else(|| usual_layers(tiles, waist_width));
    let mut spots = side_piles::pair(pile_height(tiles).min(layers), PILE_X, PILE_Y);

    let (weights, scatters): (Vec<_>, Vec<_>) =
        profile(tiles, layers, waist_width, rng).into_iter().unzip();
    let counts = apportion(tiles - spots.len(), &weights, MOST_IN_A_LAYER);
    let towers = towers(waist_width, rng);
    let mut grid = 0;
    for (layer, (count, scatter)) in (1..).zip(counts.into_iter().zip(scatters)) {
        // Never the grid of the layer below, so that a tile straddles those under it.
        grid = (grid + 1 + below(rng, 3) as u32) % 4;
        let mut ranked: Vec<_> = grid_places(layer, grid)
            .map(|place| (distance_squared(place, &towers) + below(rng, scatter), place))
            .collect();
        ranked.sort_unstable();
        spots.extend(ranked[..count].iter().map(|&(_, place)| Spot { place, in_side_pile: false }));
    }
    spots
}

fn pile_height(tiles: usize) -> usize {
    (tiles / 18).min(MOST_IN_A_PILE)
}

/// The base and the cap stop growing at their real sizes. From there on only the waist does.
fn usual_layers(tiles: usize, waist_width: usize) -> usize {
    let body = tiles - 2 * pile_height(tiles);
    let ends: usize = BASE.iter().chain(&CAP).sum();
    let waist = body.saturating_sub(ends).max(body / 3);
    (BASE.len() + CAP.len() + waist / waist_width).min(body.div_ceil(5))
}

/// The weight and the scatter of each layer, from the bottom up.
fn profile(
    tiles: usize,
    layers: usize,
    waist_width: usize,
    rng: &mut Generator,
) -> Vec<(usize, usize)> {
    let base = (layers / 5).clamp(1, BASE.len());
    let cap = (layers / 4).clamp(1, CAP.len()).min(layers - base);
    // A cap with fewer layers takes the middle of `CAP`, where the layers are widest.
    let cap_weights = &CAP[(CAP.len() - cap).div_ceil(2)..][..cap];
    let mut varied = |weight: usize, by: usize| weight - by + below(rng, 2 * by + 1);
    // In a small level the ends are narrower, or they would leave the waist nothing.
    let (ends, waist) = (tiles.min(FULL_SIZE), FULL_SIZE);

    let mut profile = Vec::new();
    profile.extend(BASE[..base].iter().map(|&weight| (ends * varied(weight, 2), BASE_SCATTER)));
    profile.extend((base + cap..layers).map(|_| (waist * varied(waist_width, 1), WAIST_SCATTER)));
    profile.extend(cap_weights.iter().map(|&weight| (ends * varied(weight, 3), CAP_SCATTER)));
    profile
}

/// The x and y of each tower's axis. Two towers mirror each other.
fn towers(waist_width: usize, rng: &mut Generator) -> Vec<(u32, u32)> {
    let mut stepped = |from: u32, choices: usize| from + HALF * below(rng, choices) as u32;
    let y = stepped(16, 6);
    if waist_width < TWO_TOWERS_FROM {
        return vec![(stepped(20, 5), y)];
    }
    let x = stepped(12, 2);
    vec![(x, y), (LEFT + RIGHT - x, y)]
}

/// One of the four grids that lie half a tile apart.
fn grid_places(layer: u32, grid: u32) -> impl Iterator<Item = Place> {
    let row = move |y| {
        let columns = (LEFT + grid % 2 * HALF..=RIGHT).step_by(Tile::SIZE as usize);
        columns.map(move |x| Place { layer, x, y })
    };
    (grid / 2 * HALF..=BOTTOM).step_by(Tile::SIZE as usize).flat_map(row)
}

fn distance_squared(place: Place, towers: &[(u32, u32)]) -> usize {
    let to_tower = |&(x, y): &(u32, u32)| place.x.abs_diff(x).pow(2) + place.y.abs_diff(y).pow(2);
    towers.iter().map(to_tower).min().unwrap_or(0) as usize
}
