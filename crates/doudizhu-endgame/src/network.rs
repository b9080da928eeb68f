//! A small neural network that orders the moves of three-player positions. It cannot change a verdict.
//!
//! Each seat has its own, with one hidden layer of rectified units. From the [inputs](crate::inputs)
//! of a move it guesses the log-odds that the move wins, and the logarithm of the nodes that the
//! proof takes. It counts in integers, so every machine orders the moves alike. `trainer.rs` makes
//! `network.bin`.

use std::sync::LazyLock;

use crate::inputs::INPUTS;

pub(crate) const HIDDEN: usize = 32;
/// A row of weights for each input, and then one for each of the two guesses.
pub(crate) const ROWS: usize = INPUTS + 2;
/// The integer that stands for a weight of one.
pub(crate) const ONE: i32 = 256;

/// What it costs a move to have a proof that is e times as large, or odds that are e times as poor.
const SIZE_COST: i32 = 200;
const ODDS_COST: i32 = 100;

/// A number for each hidden unit.
pub(crate) type Row = [i16; HIDDEN];

/// The rows of the three seats.
static WEIGHTS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let (weights, _) = include_bytes!("network.bin").as_chunks();
    weights.as_chunks().0.iter().map(|row: &[_; HIDDEN]| row.map(i16::from_le_bytes)).collect()
});

#[derive(Clone, Copy)]
pub(crate) struct Network(&'static [Row; ROWS]);

impl Network {
    #[inline]
    pub(crate) fn of(seat: usize) -> Network {
        Network(&WEIGHTS.as_chunks().0[seat])
    }

    /// Adds `value` times the weights of `input` to `sums`.
    #[inline(always)]
    pub(crate) fn add(self, sums: &mut Row, input: usize, value: i16) {
        for (sum, weight) in sums.iter_mut().zip(&self.0[input]) {
            *sum = sum.wrapping_add(weight.wrapping_mul(value));
        }
    }

    /// The cost of a move, from the sums of its own inputs and of those that it shares.
    #[inline]
    pub(crate) fn cost(self, own: &Row, shared: &Row) -> i32 {
        let units: Row = std::array::from_fn(|unit| own[unit].wrapping_add(shared[unit]).max(0));
        let guess = |row: &Row| {
            let terms =
                units.iter().zip(row).map(|(&unit, &weight)| i32::from(unit) * i32::from(weight));
            terms.fold(0, i32::wrapping_add) / ONE
        };
        let (odds, size) = (guess(&self.0[INPUTS]), guess(&self.0[INPUTS + 1]));
        (SIZE_COST * size - ODDS_COST * odds) / ONE
    }
}
