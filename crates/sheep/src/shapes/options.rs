//! What the generator is asked for.

use serde::{Deserialize, Serialize};

use super::{Mask, Outline};

const TEXTBOOK_TILES: usize = 45;

/// How the tiles of a generated level lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SheepShape"))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shape {
    /// The textbook level: a few layers, each smaller than the one below.
    Pyramid,
    /// Like the real levels: a small base, a long thin waist, a wide cap and two side piles.
    Deep,
    /// A pyramid and two side piles, which are as high as the level has layers.
    SidePiles,
}

/// What to generate. The default is the textbook level: 45 tiles of 15 kinds in five layers.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GenerateOptions {
    /// How many tiles: a multiple of three, up to [`Level::MAX_TILES`](crate::Level::MAX_TILES).
    pub tiles: usize,
    /// How many kinds. The default is 15 in a pyramid and else 14, or fewer in a small level.
    pub kinds: Option<usize>,
    /// How many layers. The default suits the shape and the tiles.
    pub layers: Option<usize>,
    /// The default is a pyramid below 90 tiles and else deep, unless `layers` fits only the other.
    pub shape: Option<Shape>,
    /// Places to fill. With these, `tiles`, `layers` and `shape` are not used.
    pub outline: Option<Outline>,
    /// A silhouette to stack the tiles in. With it, `layers` and `shape` are not used.
    pub mask: Option<Mask>,
    /// How full the solution runs the tray: from 3 to 6 tiles, and 5 by default. Preset tiles may
    /// come on top of these.
    pub tray: usize,
    /// How far apart the tiles of a triple lie, and the triples of a kind: from 0, where the
    /// solution peels the level evenly, to 100, where it digs anywhere. The default is 50.
    pub spread: usize,
}

impl Default for GenerateOptions {
    fn default() -> GenerateOptions {
        GenerateOptions {
            tiles: TEXTBOOK_TILES,
            kinds: None,
            layers: None,
            shape: None,
            outline: None,
            mask: None,
            tray: 5,
            spread: 50,
        }
    }
}

impl GenerateOptions {
    crate::setters! {
        with_tiles(tiles: usize);
        with_kinds(kinds: usize);
        with_layers(layers: usize);
        with_shape(shape: Shape);
        with_outline(outline: Outline);
        with_mask(mask: Mask);
        with_tray(tray: usize);
        with_spread(spread: usize);
    }
}
