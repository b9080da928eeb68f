//! A level file whose places the generator fills.

use std::sync::Arc;

use crate::draft::Draft;
use crate::format;
use crate::level::Level;
use crate::level_error::LevelError;
use crate::solvable_shuffle::SHUFFLE_ORDER;

/// A level file for the generator to fill. Unlike a [`Layout`](crate::Layout), it needs no `blockTypeData`.
///
/// A file that is fully dealt gives only its places. Any other keeps its `blockTypeData` unless
/// [`kinds`](super::GenerateOptions::kinds) is set, and its preset kinds [where it can](Outline::moved_presets).
#[derive(Clone, Debug)]
pub struct Outline(pub(super) Draft);

impl Outline {
    /// Reads a level file.
    ///
    /// # Errors
    ///
    /// Those of [`Layout::from_json`](crate::Layout::from_json) that are not about how the kinds add up,
    /// and special tiles, which the generator's solution would not allow for.
    pub fn from_json(text: &str) -> Result<Outline, LevelError> {
        let mut draft = format::read_level(text)?;
        if let Some(special) = draft.special() {
            return Err(LevelError::SpecialOutline(special));
        }
        if draft.undealt() == 0 {
            draft.presets.fill(None);
            draft.triples.clear();
        }
        // These describe the old kinds.
        for stale in ["operations", "seed", "layoutSeed", "difficulty", "map_seed", SHUFFLE_ORDER] {
            Arc::make_mut(&mut draft.header).remove(stale);
        }
        Ok(Outline(draft))
    }

    /// Whether the file says how many triples each kind has.
    #[doc(hidden)]
    pub fn has_triples(&self) -> bool {
        self.0.triples.values().any(|&triples| triples > 0)
    }

    /// How many preset tiles have another kind in `level`, which was generated from this outline.
    ///
    /// Presets stay unless they would fill the tray in the solution's order of clicks. The kind
    /// that would lie there longest is then dealt like the rest. No kind gains or loses a tile.
    pub fn moved_presets(&self, level: &Level) -> usize {
        let tiles = self.0.presets.iter().zip(level.tiles());
        tiles.filter(|(preset, tile)| preset.is_some_and(|kind| kind != tile.kind())).count()
    }
}
