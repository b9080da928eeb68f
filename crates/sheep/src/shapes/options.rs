//! What the generator is asked for.

use serde::{Deserialize, Serialize};

use super::Outline;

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
            tray: 5,
            spread: 50,
        }
    }
}

impl GenerateOptions {
    /// Sets [`tiles`](Self::tiles).
    #[must_use]
    pub fn with_tiles(self, tiles: usize) -> GenerateOptions {
        GenerateOptions { tiles, ..self }
    }

    /// Sets [`kinds`](Self::kinds).
    #[must_use]
    pub fn with_kinds(self, kinds: usize) -> GenerateOptions {
        GenerateOptions { kinds: Some(kinds), ..self }
    }

    /// Sets [`layers`](Self::layers).
    #[must_use]
    pub fn with_layers(self, layers: usize) -> GenerateOptions {
        GenerateOptions { layers: Some(layers), ..self }
    }

    /// Sets [`shape`](Self::shape).
    #[must_use]
    pub fn with_shape(self, shape: Shape) -> GenerateOptions {
        GenerateOptions { shape: Some(shape), ..self }
    }

    /// Sets [`outline`](Self::outline).
    #[must_use]
    pub fn with_outline(self, outline: Outline) -> GenerateOptions {
        GenerateOptions { outline: Some(outline), ..self }
    }

    /// Sets [`tray`](Self::tray).
    #[must_use]
    pub fn with_tray(self, tray: usize) -> GenerateOptions {
        GenerateOptions { tray, ..self }
    }

    /// Sets [`spread`](Self::spread).
    #[must_use]
    pub fn with_spread(self, spread: usize) -> GenerateOptions {
        GenerateOptions { spread, ..self }
    }
}
