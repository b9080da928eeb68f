//! A network with one hidden layer, from a position's inputs to the log odds of winning.
//!
//! `examples/tune.rs` writes `weights.bin`: a line of text that gives the format and names the
//! inputs, and then each weight as a little-endian `i16`.

use std::sync::LazyLock;

use sheep::Game;

use super::features::{GROUPS, Inputs, ROWS};

pub(super) const HIDDEN: usize = 48;
/// The inputs' rows are followed by one output row for each number of tiles in the tray.
pub(super) const ALL_ROWS: usize = ROWS + Game::TRAY_SIZE + 1;
/// A weight is stored as this many times its value.
pub(super) const SCALE: f32 = 4096.0;

/// The whole steps in a weight of 1. A sum stops at 32.
const STEPS: f32 = 1024.0;

pub(super) type Row = [f32; HIDDEN];

pub(super) static TUNED: LazyLock<Network> = LazyLock::new(|| {
    Network::read(include_bytes!("weights.bin"))
        .expect("a test checks that the weights fit the inputs")
});

pub(super) struct Network {
    pub(super) rows: Vec<Row>,
    /// The same in whole steps. Adding these up is most of the player's work, and takes half the time.
    coarse: Vec<[i16; HIDDEN]>,
}

impl Network {
    pub(super) fn new(rows: Vec<Row>) -> Network {
        let step = |weight: f32| (weight * STEPS + 0.5_f32.copysign(weight)) as i16;
        Network { coarse: rows.iter().map(|row| row.map(step)).collect(), rows }
    }

    pub(super) fn header() -> String {
        let inputs = GROUPS.iter().map(|(name, rows)| format!(" {name}={rows}"));
        format!(
            "paiju sheep value, format 1, hidden={HIDDEN}, inputs:{}\n",
            String::from_iter(inputs)
        )
    }

    /// Reads weights, unless they were trained on other inputs.
    pub(super) fn read(file: &[u8]) -> Option<Network> {
        let (weights, []) = file.strip_prefix(Network::header().as_bytes())?.as_chunks() else {
            return None;
        };
        let (rows, rest) = weights.as_chunks::<HIDDEN>();
        let row = |row: &[[u8; 2]; HIDDEN]| row.map(|it| f32::from(i16::from_le_bytes(it)) / SCALE);
        (rows.len() == ALL_ROWS && rest.is_empty())
            .then(|| Network::new(rows.iter().map(row).collect()))
    }

    // Inlined, these loops lose their vector registers.
    #[inline(never)]
    pub(super) fn hidden(&self, inputs: &Inputs) -> Row {
        let mut steps = [0_i16; HIDDEN];
        for &row in &inputs.rows {
            let row = &self.coarse[usize::from(row)];
            (0..HIDDEN).for_each(|unit| steps[unit] = steps[unit].saturating_add(row[unit]));
        }
        let mut sum: Row = std::array::from_fn(|unit| f32::from(steps[unit]) / STEPS);
        for &(row, along) in &inputs.scales {
            let (low, high) = (&self.rows[usize::from(row)], &self.rows[usize::from(row) + 1]);
            (0..HIDDEN).for_each(|unit| sum[unit] += low[unit] + along * (high[unit] - low[unit]));
        }
        sum.iter_mut().for_each(|sum| *sum = sum.max(0.0));
        sum
    }

    #[inline]
    pub(super) fn log_odds(&self, hidden: &Row, head: usize) -> f32 {
        // Eight sums side by side, which the compiler can keep in vector registers.
        let mut sums = [0.0; 8];
        let weights = self.rows[ROWS + head].as_chunks::<8>().0;
        for (weights, hidden) in weights.iter().zip(hidden.as_chunks::<8>().0) {
            (0..8).for_each(|lane| sums[lane] += weights[lane] * hidden[lane]);
        }
        sums.iter().sum()
    }
}

pub(super) fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
