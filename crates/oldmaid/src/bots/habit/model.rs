//! One hypothesis about how a player chooses positions.

use super::PerPosition;
use super::frame::{Frame, Scene};
use super::past::Past;

/// How often a player with a fixed habit strays from it.
const STRAYING: f64 = 0.04;

#[derive(Clone, Debug)]
pub(super) enum Model {
    /// No habit at all.
    Uniform,
    /// Nearly always the frame's anchor.
    Fixed(Frame),
    /// A liking for each of the frame's bins, which is learnt.
    Learnt(Counts),
}

/// How fast counts are learnt and forgotten.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    /// What is left of a count after one more choice.
    pub(super) retained: f64,
    /// The imagined choices with which each bin starts.
    pub(super) prior: f64,
    /// Whether choices count when no ghost is at stake, where a false habit costs nothing to show.
    pub(super) counts_idle: bool,
}

/// For each bin, how often it was chosen and how often chance would have had it. With a gamma
/// prior, their ratio is the posterior mean of the liking for it.
#[derive(Clone, Debug)]
pub(super) struct Counts {
    frame: Frame,
    pace: Pace,
    bins: Vec<Bin>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Bin {
    chosen: f64,
    by_chance: f64,
}

impl Model {
    pub(super) fn learnt(frame: Frame, pace: Pace) -> Model {
        Model::Learnt(Counts { frame, pace, bins: Vec::new() })
    }

    /// The chance of each position.
    pub(super) fn predict(&self, scene: &Scene, past: &Past) -> PerPosition {
        let liking = |position| match self {
            Model::Uniform => None,
            Model::Fixed(frame) => {
                let is_anchor = frame.bin(position, scene, past)? == 0;
                Some(STRAYING / scene.cards as f64 + if is_anchor { 1.0 - STRAYING } else { 0.0 })
            }
            Model::Learnt(Counts { frame, pace, bins }) => {
                let bin = bins.get(frame.bin(position, scene, past)?)?;
                Some((bin.chosen + pace.prior) / (bin.by_chance + pace.prior))
            }
        };
        normalised((0..scene.cards).map(|position| liking(position).unwrap_or(1.0)))
    }

    /// Counts a choice. `chosen` has the chance that it was each position.
    pub(super) fn count(&mut self, scene: &Scene, past: &Past, chosen: &[f64], is_at_stake: bool) {
        let Model::Learnt(Counts { frame, pace, bins }) = self else { return };
        if !is_at_stake && !pace.counts_idle {
            return;
        }
        for (position, chosen) in chosen.iter().enumerate() {
            let Some(index) = frame.bin(position, scene, past) else { return };
            bins.resize(bins.len().max(index + 1), Bin::default());
            let bin = &mut bins[index];
            bin.chosen = bin.chosen * pace.retained + chosen;
            bin.by_chance = bin.by_chance * pace.retained + 1.0 / scene.cards as f64;
        }
    }
}

/// The weights, scaled to add up to 1.
pub(in crate::bots) fn normalised(weights: impl Iterator<Item = f64>) -> PerPosition {
    let mut weights: PerPosition = weights.collect();
    let scale = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE).recip();
    weights.iter_mut().for_each(|weight| *weight *= scale);
    weights
}
