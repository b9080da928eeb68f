//! Random layouts: drawing the places in one of three shapes, and choosing the triples.

mod deep;
mod error;
mod mask;
mod options;
mod outline;
mod places;
mod pyramid;
mod side_piles;
mod triples;

use std::sync::Arc;

use deck::Seed;

use crate::draft::Draft;
use crate::layout::Layout;

pub use error::{GenerateError, MAX_PACK_LEVELS, MAX_TUNING_GAMES, SOLUTION_TRAYS};
pub use mask::Mask;
pub use options::{GenerateOptions, Shape};
pub use outline::Outline;

/// A layout that is ready for any deal, which may or may not be solvable. Its file records the seed as `layoutSeed`.
///
/// # Errors
///
/// If no level has what `options` asks for.
pub fn generate_layout(options: &GenerateOptions, seed: Seed) -> Result<Layout, GenerateError> {
    Ok(Layout::new(draw_layout(options, seed, "layoutSeed")?)?)
}

/// The places and the triples, which are checked to add up. `seed_field` records the seed.
#[doc(hidden)]
pub fn draw_layout(
    options: &GenerateOptions,
    seed: Seed,
    seed_field: &str,
) -> Result<Draft, GenerateError> {
    let (mut draft, shape) = match &options.outline {
        Some(Outline(draft)) => (draft.clone(), None),
        None => places::draw(options, seed)?,
    };
    if options.kinds.is_some() || draft.triples.values().all(|&triples| triples == 0) {
        draft.triples = triples::share(&draft, options.kinds, shape)?;
    }
    Arc::make_mut(&mut draft.header).push(seed_field, seed.value());
    Layout::new(draft.clone())?;
    Ok(draft)
}
