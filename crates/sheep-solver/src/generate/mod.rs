//! The level generator: it draws the places, chooses the triples, and deals them around a solution.

mod band;
mod construct;
mod deep;
mod error;
mod knobs;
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
pub use tune::{TuneOptions, Tuned, tune};

const TEXTBOOK_TILES: usize = 45;

/// How the tiles of a generated level lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// How many tiles: a multiple of three, up to [`Level::MAX_TILES`].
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
/// use sheep_solver::{GenerateOptions, generate};
///
/// let mut options = GenerateOptions::default();
/// options.tiles = 264;
/// let level = generate(&options, 7.into())?;
/// assert_eq!((level.tiles().len(), level.kinds().len()), (264, 14));
/// assert!(level.operations()?.is_some_and(|solution| solution.verify(&level).is_ok()));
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
