//! The places of a level and what covers what. Every deal of a layout shares one board.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::json::Fields;
use crate::level_error::LevelError;
use crate::tile::{MAX_TILES, Place, TileId};

/// A tile, apart from its kind.
#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    pub id: Arc<str>,
    pub place: Place,
    /// `moldType` 2: the picture is not drawn while any tile covers this one.
    pub is_face_down: bool,
    /// `metaType` 2: the place takes part in the mixes of colour-changing tiles.
    pub changes_colour: bool,
    /// The fields besides the id, the place and the kind, kept for writing.
    pub(crate) extra: Fields,
}

/// From 1 to 1,024 slots, each with its own place and id.
#[derive(Debug, PartialEq)]
pub struct Board {
    slots: Vec<Slot>,
    by_id: HashMap<Arc<str>, TileId>,
    above: Vec<Vec<TileId>>,
    below: Vec<Vec<TileId>>,
}

impl Board {
    /// Checks `slots`, which come in ascending order of layer.
    pub(crate) fn new(slots: Vec<Slot>) -> Result<Board, LevelError> {
        Board::check_size(slots.len())?;
        let (mut places, mut by_id) = (HashSet::new(), HashMap::new());
        for (index, Slot { id, place, .. }) in slots.iter().enumerate() {
            if !places.insert(place) {
                return Err(LevelError::SamePlace { layer: place.layer, x: place.x, y: place.y });
            }
            if by_id.insert(Arc::clone(id), TileId::new(index)).is_some() {
                return Err(LevelError::SameId { id: id.to_string() });
            }
        }

        let mut above = vec![Vec::new(); slots.len()];
        let mut below = above.clone();
        for (upper, slot) in slots.iter().enumerate() {
            for lower in (0..upper).filter(|&lower| slot.place.covers(slots[lower].place)) {
                above[lower].push(TileId::new(upper));
                below[upper].push(TileId::new(lower));
            }
        }
        Ok(Board { slots, by_id, above, below })
    }

    pub(crate) fn check_size(tiles: usize) -> Result<(), LevelError> {
        match tiles {
            0 => Err(LevelError::NoTiles),
            1..=MAX_TILES => Ok(()),
            _ => Err(LevelError::TooManyTiles { tiles }),
        }
    }

    #[inline]
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    pub(crate) fn find(&self, id: &str) -> Option<TileId> {
        self.by_id.get(id).copied()
    }

    #[inline]
    pub fn above(&self, tile: TileId) -> &[TileId] {
        &self.above[tile.index()]
    }

    #[inline]
    pub fn below(&self, tile: TileId) -> &[TileId] {
        &self.below[tile.index()]
    }
}
