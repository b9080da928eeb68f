//! What makes a constructed level easier or harder.

use deck::{Generator, below};
use sheep::internal::SOLUTION_TRAYS;
use sheep::{GenerateError, GenerateOptions};

/// The checked settings of one construction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Knobs {
    /// How full the tray runs. 4.25 is five tiles for a quarter of the time, and else four.
    pub(super) tray: f64,
    /// How far apart a triple's tiles lie, and a kind's triples, from 0 to 1.
    pub(super) spread: f64,
}

impl Knobs {
    pub(super) fn of(options: &GenerateOptions) -> Result<Knobs, GenerateError> {
        let GenerateOptions { tray, spread, .. } = *options;
        if !SOLUTION_TRAYS.contains(&tray) {
            return Err(GenerateError::Tray { tray });
        }
        if spread > 100 {
            return Err(GenerateError::Spread { spread });
        }
        Ok(Knobs { tray: tray as f64, spread: spread as f64 / 100.0 })
    }

    /// Both knobs turned together, from the easiest at 0 to the hardest at 1.
    pub(crate) fn at(tension: f64) -> Knobs {
        let (least, most) = (*SOLUTION_TRAYS.start() as f64, *SOLUTION_TRAYS.end() as f64);
        Knobs { tray: least + tension * (most - least), spread: tension }
    }
}

/// A uniform number from 0 up to 1.
pub(super) fn fraction(rng: &mut Generator) -> f64 {
    const STEPS: usize = 1 << 24;
    below(rng, STEPS) as f64 / STEPS as f64
}
