//! The level generator: it takes a random layout, and deals it around a solution.

mod construct;
mod knobs;
mod order;
mod presets;
mod weave;

use deck::Seed;
use sheep::internal::draw_layout;
use sheep::{GenerateError, GenerateOptions, Level};

pub(crate) use construct::{construct, with_solution};
pub(crate) use knobs::Knobs;

/// A level that is solvable by construction, with its solution as [`Level::operations`].
///
/// Its places and triples are those of [`generate_layout`](sheep::generate_layout) for the same seed, which its file
/// records as `seed`. No solver runs, and nothing is tried twice.
///
/// ```
/// use sheep::{Game, GenerateOptions};
/// use sheep_design::generate;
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
    let (draft, knobs) = (draw_layout(options, seed, "seed")?, Knobs::of(options)?);
    Ok(Level::new(construct(&draft, knobs, seed.derive(1)), None))
}
