//! The level generator: it draws the places, chooses the triples, and deals at random.

mod deep;
mod error;
mod places;
mod pyramid;
mod triples;

use std::sync::Arc;

use deck::Seed;

use crate::format;
use crate::layout::{Draft, Layout};
use crate::level::Level;
use crate::level_error::LevelError;

pub use error::GenerateError;

const TEXTBOOK_TILES: usize = 45;

/// How the tiles of a generated level lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// The textbook level: a few layers, each smaller than the one below.
    Pyramid,
    /// Like the real levels: a small base, a long thin waist, a wide cap and two side piles.
    Deep,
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
}

impl Default for GenerateOptions {
    fn default() -> GenerateOptions {
        GenerateOptions {
            tiles: TEXTBOOK_TILES,
            kinds: None,
            layers: None,
            shape: None,
            outline: None,
        }
    }
}

/// A level file for the generator to fill. Unlike a [`Layout`], it needs no `blockTypeData`.
///
/// A file that is fully dealt gives only its places. Any other keeps its preset kinds, and its
/// `blockTypeData` too unless [`GenerateOptions::kinds`] is set.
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
        for stale in ["operations", "seed", "layoutSeed"] {
            Arc::make_mut(&mut draft.header).remove(stale);
        }
        Ok(Outline(draft))
    }
}

/// A level with kinds dealt at random, which may or may not be solvable.
///
/// Its tiles are those of [`generate_layout`] dealt with the same seed, and its file records the
/// seed as `seed`.
///
/// ```
/// use sheep_solver::{GenerateOptions, generate};
///
/// let mut options = GenerateOptions::default();
/// options.tiles = 264;
/// let level = generate(&options, 7.into())?;
/// assert_eq!((level.tiles().len(), level.kinds().len()), (264, 14));
/// # Ok::<(), sheep_solver::GenerateError>(())
/// ```
///
/// # Errors
///
/// If no level has what `options` asks for.
pub fn generate(options: &GenerateOptions, seed: Seed) -> Result<Level, GenerateError> {
    Ok(build(options, seed, "seed")?.deal(seed.into()))
}

/// A layout that is ready for any deal. Its file records the seed as `layoutSeed`.
///
/// # Errors
///
/// If no level has what `options` asks for.
pub fn generate_layout(options: &GenerateOptions, seed: Seed) -> Result<Layout, GenerateError> {
    build(options, seed, "layoutSeed")
}

fn build(options: &GenerateOptions, seed: Seed, seed_field: &str) -> Result<Layout, GenerateError> {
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
    Ok(Layout::new(draft)?)
}
