//! The win rates that a pack aims at.

use std::str::FromStr;

use base::{excerpt, fold};
use sheep::ParseError;

use crate::band::Band;

/// Win rates that lie evenly along a pack, with straight lines between them.
///
/// It parses from a list such as `0.9,0.1` or `90%,40%,70%,10%`. The name of a [`Band`] stands for
/// its middle.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve(Vec<f64>);

impl Curve {
    /// The curve through `rates`, if there are any and all are from 0 to 1.
    pub fn new(rates: impl IntoIterator<Item = f64>) -> Option<Curve> {
        let rates = Vec::from_iter(rates);
        let is_valid = !rates.is_empty() && rates.iter().all(|rate| (0.0..=1.0).contains(rate));
        is_valid.then_some(Curve(rates))
    }

    /// The rate for one of `count` levels, which are counted from 0.
    pub(super) fn at(&self, level: usize, count: usize) -> f64 {
        let last = self.0.len() - 1;
        let along = (level * last) as f64 / (count - 1).max(1) as f64;
        let (from, to) = (self.0[along as usize], self.0[last.min(along as usize + 1)]);
        ((from + along.fract() * (to - from)) * 1e4).round() / 1e4
    }
}

/// From 90% down to 10%.
impl Default for Curve {
    fn default() -> Curve {
        Curve(vec![0.9, 0.1])
    }
}

impl FromStr for Curve {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Curve, ParseError> {
        let whole = if fold(text).contains('%') { 100.0 } else { 1.0 };
        let rate = |word: &str| match word.trim().trim_end_matches('%').parse::<f64>() {
            Ok(rate) => Some(rate / whole),
            Err(_) => word.parse().ok().map(Band::middle),
        };
        let list = fold(text).replace("..", ",");
        let rates: Option<Vec<f64>> = list.split([',', '、', '-', '–', '~']).map(rate).collect();
        rates.and_then(Curve::new).ok_or_else(|| ParseError::Curve(excerpt(text)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rates(curve: &str, count: usize) -> Vec<f64> {
        let curve: Curve = curve.parse().unwrap();
        (0..count).map(|level| curve.at(level, count)).collect()
    }

    #[test]
    fn it_runs_straight_through_its_rates() {
        assert_eq!(rates("0.9,0.1", 5), [0.9, 0.7, 0.5, 0.3, 0.1]);
        assert_eq!(rates("９０，30、 70%", 5), [0.9, 0.6, 0.3, 0.5, 0.7]);
        assert_eq!(rates("easy..困难", 2), [0.85, 0.08]);
        assert_eq!([rates("0.4", 2), rates("1-0", 1)], [vec![0.4, 0.4], vec![1.0]]);
        for wrong in ["", "90,10", "0.5,", "-0.5", "nan", "steep"] {
            assert!(wrong.parse::<Curve>().is_err(), "{wrong}");
        }
    }
}
