//! The tuned weights. `examples/tune.rs` writes `weights.bin`.

use std::sync::LazyLock;

use doudizhu::SEATS;
use doudizhu_split::{Hand, Rules};

use super::bidding::hand_features;
use super::features::Outlook;
use super::net::Net;
use super::plan::Plan;
use super::situation::Situation;

/// A weight is stored as this many times its value, in a little-endian `i16`.
const SCALE: f32 = 1024.0;

const TUNED_BYTES: &[u8] = include_bytes!("weights.bin");

pub(crate) static TUNED: LazyLock<Weights> = LazyLock::new(|| Weights::from_bytes(TUNED_BYTES));

/// All the networks of the heuristic.
#[derive(Clone, Debug)]
pub(crate) struct Weights {
    /// For each role, the one that scores plays.
    pub(crate) play: [Net; SEATS],
    /// The one that gives the log odds that a fresh hand wins as the landlord.
    pub(crate) strength: Net,
}

impl Weights {
    pub(crate) fn zeros() -> Weights {
        let (situation, plan) =
            (Situation::opening(Rules::default(), Hand::EMPTY), Plan::default());
        let outlook = Outlook::new(&situation, Hand::EMPTY, plan);
        let play = Net::zeros(&outlook.context(), &outlook.option(None, Hand::EMPTY, &plan));
        let (context, option) = hand_features(Hand::EMPTY, &plan);
        Weights {
            play: [(); SEATS].map(|()| play.clone()),
            strength: Net::zeros(&context, &option),
        }
    }

    /// The network of the player to act.
    #[inline]
    pub(crate) fn for_turn(&self, situation: &Situation) -> &Net {
        // A lone peasant plays just before the landlord, as the second of two does.
        &self.play[situation.turn << u8::from(situation.is_for_two)]
    }

    pub(crate) fn nets_mut(&mut self) -> impl Iterator<Item = &mut Net> {
        self.play.iter_mut().chain([&mut self.strength])
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Weights {
        let mut weights = Weights::zeros();
        let stored = bytes.chunks_exact(2).map(|pair| i16::from_le_bytes([pair[0], pair[1]]));
        for (weight, stored) in weights.nets_mut().flat_map(Net::weights_mut).zip(stored) {
            *weight = f32::from(stored) / SCALE;
        }
        weights
    }

    #[cfg(any(test, feature = "tuner"))]
    pub(crate) fn into_bytes(mut self) -> Vec<u8> {
        let weights = self.nets_mut().flat_map(Net::weights_mut);
        weights.flat_map(|weight| ((*weight * SCALE).round() as i16).to_le_bytes()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_weights_fit_the_features() {
        assert!(TUNED.clone().into_bytes() == TUNED_BYTES, "run examples/tune.rs");
    }
}
