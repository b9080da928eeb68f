//! Drawing the places of a generated level: what the shapes have in common.

use std::collections::BTreeMap;
use std::sync::Arc;

use deck::Seed;

use super::{GenerateError, GenerateOptions, Shape, deep, pyramid, side_piles};
use crate::board::{Board, Slot};
use crate::draft::Draft;
use crate::json::{Fields, Json};
use crate::kind::TRIPLE;
use crate::level::Level;
use crate::tile::{Place, Tile};

/// The size from which a level is deep unless the options say otherwise.
const DEEP_FROM_TILES: usize = 90;
/// The game's `widthNum` and `heightNum`, in tiles.
const REAL_BOARD: (u32, u32) = (8, 10);

/// A place that a shape has chosen.
pub(super) struct Spot {
    pub(super) place: Place,
    pub(super) in_side_pile: bool,
}

/// Draws the places, and makes of them a file in which nothing is dealt.
pub(super) fn draw(
    options: &GenerateOptions,
    seed: Seed,
) -> Result<(Draft, Option<Shape>), GenerateError> {
    let GenerateOptions { tiles, layers, .. } = *options;
    let shape = options.chosen_shape()?;
    // The deal draws from the seed itself, so the places take a stream of their own.
    let rng = &mut seed.derive(0).generator();
    let mut spots = match (&options.mask, shape) {
        (Some(mask), _) => mask.spots(tiles, rng)?,
        (_, Shape::Pyramid) => pyramid::spots(tiles, layers, rng),
        (_, Shape::Deep) => deep::spots(tiles, layers, rng),
        (_, Shape::SidePiles) => side_piles::spots(tiles, layers, rng),
    };
    spots.sort_by_key(|Spot { place, .. }| (place.layer, place.y, place.x));
    let draft = Draft {
        header: Arc::new(header(&spots)),
        board: Arc::new(Board::new(spots.iter().map(slot).collect())?),
        presets: vec![None; tiles],
        triples: BTreeMap::new(),
    };
    Ok((draft, options.mask.is_none().then_some(shape)))
}

impl GenerateOptions {
    /// The shape that was asked for, or else the usual one that can have the layers.
    #[doc(hidden)]
    pub fn chosen_shape(&self) -> Result<Shape, GenerateError> {
        let tiles = self.tiles;
        if !(TRIPLE..=Level::MAX_TILES).contains(&tiles) || !tiles.is_multiple_of(TRIPLE) {
            return Err(GenerateError::Tiles { tiles });
        }
        fitting_shape(self)
    }
}

fn fitting_shape(options: &GenerateOptions) -> Result<Shape, GenerateError> {
    let tiles = options.tiles;
    let [first, second] = match options.shape {
        Some(shape) => [shape; 2],
        None if tiles < DEEP_FROM_TILES => [Shape::Pyramid, Shape::Deep],
        None => [Shape::Deep, Shape::Pyramid],
    };
    let (Some(layers), None) = (options.layers, &options.mask) else { return Ok(first) };
    let check = |shape| {
        let (min, max) = match shape {
            Shape::Pyramid => pyramid::layer_range(tiles).into_inner(),
            Shape::Deep => deep::layer_range(tiles).into_inner(),
            Shape::SidePiles => side_piles::layer_range(tiles).into_inner(),
        };
        let fits = (min..=max).contains(&layers);
        fits.then_some(shape).ok_or(GenerateError::Layers { layers, shape, tiles, min, max })
    };
    check(first).or_else(|error| check(second).map_err(|_| error))
}

fn header(spots: &[Spot]) -> Fields {
    let extent = |edge: fn(&Spot) -> u32, least: u32| {
        let tiles = spots.iter().map(|spot| edge(spot).div_ceil(Tile::SIZE) + 1);
        u64::from(tiles.fold(least, u32::max))
    };
    let mut header = Fields::default();
    header.push("widthNum", extent(|spot| spot.place.x, REAL_BOARD.0));
    header.push("heightNum", extent(|spot| spot.place.y, REAL_BOARD.1));
    header.push("levelKey", 0);
    header
}

fn slot(&Spot { place, in_side_pile }: &Spot) -> Slot {
    let mut extra = Fields::default();
    extra.push("moldType", if in_side_pile { 2 } else { 1 });
    extra.push("blockNode", Json::Null);
    Slot {
        id: place.to_string().into(),
        place,
        is_face_down: in_side_pile,
        changes_colour: false,
        extra,
    }
}

/// Shares `total` tiles among layers in proportion to `weights`, giving each from 1 to `most`.
pub(super) fn apportion(total: usize, weights: &[usize], most: usize) -> Vec<usize> {
    let mut counts = vec![1; weights.len()];
    for _ in weights.len()..total {
        // D'Hondt's rule: the next tile goes where it is the smallest share of the weight.
        let neediest = (0..weights.len())
            .filter(|&layer| counts[layer] < most)
            .min_by(|&a, &b| ((counts[a] + 1) * weights[b]).cmp(&((counts[b] + 1) * weights[a])));
        if let Some(layer) = neediest {
            counts[layer] += 1;
        }
    }
    counts
}
