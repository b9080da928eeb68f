//! Tiles, and where they lie.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::kind::Kind;

/// The most tiles in a level.
pub(crate) const MAX_TILES: usize = 1_024;

/// A tile's index in its level. Tiles are ordered by ascending layer, then as in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(transparent)]
pub struct TileId(u16);

impl TileId {
    /// The tile at `index`, which is below [`Level::MAX_TILES`](crate::Level::MAX_TILES).
    #[doc(hidden)]
    #[inline]
    pub const fn new(index: usize) -> TileId {
        TileId(index as u16)
    }

    /// The tile's position in [`Level::tiles`](crate::Level::tiles).
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A layer and a top left corner. It displays as the game's id, `layer-x-y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(hidden)]
pub struct Place {
    pub layer: u32,
    pub x: u32,
    pub y: u32,
}

impl Place {
    /// Whether tiles here and at `other` would overlap, seen from above.
    #[inline]
    pub(crate) fn overlaps(self, other: Place) -> bool {
        self.x.abs_diff(other.x) < Tile::SIZE && self.y.abs_diff(other.y) < Tile::SIZE
    }

    #[doc(hidden)]
    #[inline]
    pub fn covers(self, other: Place) -> bool {
        self.layer > other.layer && self.overlaps(other)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.layer, self.x, self.y)
    }
}

/// A tile of a [`Level`](crate::Level).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    pub(crate) id: Arc<str>,
    pub(crate) place: Place,
    pub(crate) kind: Kind,
}

impl Tile {
    /// The width and the height of a tile, in the units of [`x`](Tile::x) and [`y`](Tile::y).
    pub const SIZE: u32 = 8;

    /// The id in the level file, or `layer-x-y` if the file gives none.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The layer. Higher layers lie on lower ones.
    #[inline]
    pub fn layer(&self) -> u32 {
        self.place.layer
    }

    /// The distance of the tile's left edge from the left of the board.
    #[inline]
    pub fn x(&self) -> u32 {
        self.place.x
    }

    /// The distance of the tile's top edge from the top of the board.
    #[inline]
    pub fn y(&self) -> u32 {
        self.place.y
    }

    /// The picture that the tile was dealt. [`Game::kind`](crate::Game::kind) has the one that it shows.
    #[inline]
    pub fn kind(&self) -> Kind {
        self.kind
    }
}
