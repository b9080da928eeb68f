//! The level generator: it draws the places, chooses the triples, and deals them around a solution.

mod band;
mod construct;
mod deep;
mod error;
mod knobs;
mod options;
mod order;
mod places;
mod presets;
mod pyramid;
mod side_piles;
mod triples;
mod tune;
mod weave;

use std::sync::Arc;

use deck::Seed;

use crate::format;
use crate::layout::{Draft, Layout};
use crate::level::Level;
use crate::level_error::LevelError;

pub use band::{Band, Fit};
pub use error::GenerateError;
use knobs::Knobs;
pub use options::{GenerateOptions, Shape};
pub use tune::{TuneOptions, Tuned, tune};

/// A level file for the generator to fill. Unlike a [`Layout`], it needs no `blockTypeData`.
///
/// A file that is fully dealt gives only its places. Any other keeps its `blockTypeData` unless
/// [`GenerateOptions::kinds`] is set, and its preset kinds [where it can](Outline::moved_presets).
#[derive(Clone, Debug)]
pub struct Outline(Draft);

impl Outline {
    /// Reads a level file.
    ///
    /// # Errors
    ///
    /// Those of [`Layout::from_json`] that are not about how the kinds add up.
    pub fn from_json(text: &str) -> Result<Outline, LevelError> {
        let mut draft = format::read_level(text)?;
        if draft.undealt() == 0 {
            draft.presets.fill(None);
            draft.triples.clear();
        }
        // These describe the old kinds.
        for stale in ["operations", "seed", "layoutSeed", "difficulty"] {
            Arc::make_mut(&mut draft.header).remove(stale);
        }
        Ok(Outline(draft))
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

/// A level that is solvable by construction, with its solution as [`Level::operations`].
///
/// Its places and triples are those of [`generate_layout`] for the same seed, which its file
/// records as `seed`. No solver runs, and nothing is tried twice.
///
/// ```
/// use sheep_solver::{Game, GenerateOptions, generate};
///
/// let level = generate(&GenerateOptions::default().with_tiles(264), 7.into())?;
/// assert_eq!((level.tiles().len(), level.kinds().len()), (264, 14));
/// level.operations()?.expect("it carries its solution").verify(&Game::new(&level))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If no level has what `options` asks for.
pub fn generate(options: &GenerateOptions, seed: Seed) -> Result<Level, GenerateError> {
    let (draft, knobs) = (build(options, seed, "seed")?, Knobs::of(options)?);
    Ok(Level::new(construct::construct(&draft, knobs, seed.derive(1)), None))
}

/// A layout that is ready for any deal, which may or may not be solvable. Its file records the seed as `layoutSeed`.
///
/// # Errors
///
/// If no level has what `options` asks for.
pub fn generate_layout(options: &GenerateOptions, seed: Seed) -> Result<Layout, GenerateError> {
    Ok(Layout::new(build(options, seed, "layoutSeed")?)?)
}

/// The places and the triples, which are checked to add up.
fn build(options: &GenerateOptions, seed: Seed, seed_field: &str) -> Result<Draft, GenerateError> {
    let (mut draft, shape) = match &options.outline {
        Some(Outline(draft)) => (draft.clone(), None),
        None => {
            let (draft, shape) = places::draw(options, seed)?;
            (draft, Some(shape))
        }
    };
    if options.kinds.is_some() || draft.triples.values().all(|&triples| triples == 0) {
        draft.triples = triples::share(&draft, options.kinds, shape)?;
    }
    Arc::make_mut(&mut draft.header).push(seed_field, seed.value());
    Layout::new(draft.clone())?;
    Ok(draft)
}
