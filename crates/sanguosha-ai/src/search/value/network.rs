//! A network with one hidden layer, from features to each camp's chance of winning.

use std::array::from_fn;
use std::collections::HashMap;

pub(super) const HIDDEN: usize = 32;
/// The most camps that can win: the lord's, the rebels and the renegade.
pub(super) const CAMPS: usize = 3;
/// Weights are stored as whole multiples of one over this.
pub(super) const SCALE: f32 = 256.0;

pub(super) type Row = [f32; HIDDEN];
pub(super) type Chances = [f32; CAMPS];

/// A row of weights for each camp, and then one for each input.
pub(super) struct Network {
    pub(super) rows: Vec<Row>,
}

impl Network {
    /// Reads lines of a name and a row. A name that `text` lacks gets zeros.
    pub(super) fn read(text: &str, names: &[String]) -> Network {
        let stored: HashMap<&str, &str> =
            text.lines().filter_map(|line| line.split_once(' ')).collect();
        let row = |name: &String| {
            let mut weights = stored.get(name.as_str()).unwrap_or(&"").split_whitespace();
            from_fn(|_| {
                weights.next().and_then(|weight| weight.parse().ok()).unwrap_or(0.0) / SCALE
            })
        };
        Network { rows: names.iter().map(row).collect() }
    }

    /// The hidden layer, for the inputs that have these rows.
    pub(super) fn hidden(&self, inputs: &[usize]) -> Row {
        let mut sum = [0.0; HIDDEN];
        for &input in inputs {
            add(&mut sum, &self.rows[input], 1.0);
        }
        sum.map(|sum| sum.max(0.0))
    }

    pub(super) fn chances(&self, hidden: &Row) -> Chances {
        let logit =
            |camp: usize| self.rows[camp].iter().zip(hidden).map(|(a, b)| a * b).sum::<f32>();
        let odds: Chances = from_fn(|camp| logit(camp).clamp(-30.0, 30.0).exp());
        let total: f32 = odds.iter().sum();
        odds.map(|odds| odds / total)
    }
}

pub(super) fn add(sum: &mut Row, row: &Row, factor: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += factor * weight);
}
