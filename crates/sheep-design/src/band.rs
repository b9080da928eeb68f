//! Bands of win rate.

use std::fmt;
use std::str::FromStr;

use base::{excerpt, fold};
use sheep::ParseError;

use crate::share::Share;

/// A range of win rates, with both ends.
///
/// It parses from `easy`, `normal` and `hard`, from their Chinese names, and from two rates such
/// as `0.2-0.4` or `20%-40%`. It displays in the last form.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band {
    low: f64,
    high: f64,
}

impl Band {
    /// From 70% to 100%.
    pub const EASY: Band = Band { low: 0.7, high: 1.0 };
    /// From 30% to 55%.
    pub const NORMAL: Band = Band { low: 0.3, high: 0.55 };
    /// From 1% to 15%.
    pub const HARD: Band = Band { low: 0.01, high: 0.15 };

    /// The band from `low` to `high`, if they are rates from 0 to 1 and `low` is the smaller.
    pub fn new(low: f64, high: f64) -> Option<Band> {
        (0.0 <= low && low < high && high <= 1.0).then_some(Band { low, high })
    }

    /// The rates within `reach` of `rate`, in whole hundredths of a percent.
    pub(crate) fn around(rate: f64, reach: f64) -> Band {
        let end = |end: f64| (end.clamp(0.0, 1.0) * 1e4).round() / 1e4;
        Band { low: end(rate - reach), high: end(rate + reach) }
    }

    /// The lowest and the highest rate.
    pub fn ends(self) -> [f64; 2] {
        [self.low, self.high]
    }

    /// Whether `rate` is in the band.
    pub fn contains(self, rate: f64) -> bool {
        (self.low..=self.high).contains(&rate)
    }

    /// How the rate of `wins` lies to the band.
    pub(crate) fn fit(self, wins: Share) -> Fit {
        match wins.ci95() {
            _ if wins.rate().is_some_and(|rate| self.contains(rate)) => Fit::Inside,
            [low, _] if low > self.high => Fit::TooEasy,
            [_, high] if high < self.low => Fit::TooHard,
            _ => Fit::Unclear,
        }
    }

    pub(crate) fn middle(self) -> f64 {
        (self.low + self.high) / 2.0
    }
}

/// How a measured win rate lies to a [`Band`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// The rate is in the band.
    Inside,
    /// The rate is not in the band, but a part of its 95% interval is; or no game was played.
    Unclear,
    /// The whole interval is above the band.
    TooEasy,
    /// The whole interval is below the band.
    TooHard,
}

impl fmt::Display for Band {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [low, high] = self.ends().map(|rate| (rate * 1e6).round() / 1e4);
        write!(f, "{low}%-{high}%")
    }
}

impl FromStr for Band {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Band, ParseError> {
        match fold(text).as_str() {
            "easy" | "简单" => Ok(Band::EASY),
            "normal" | "普通" => Ok(Band::NORMAL),
            "hard" | "困难" => Ok(Band::HARD),
            rates => parse_rates(rates).ok_or_else(|| ParseError::Band(excerpt(text))),
        }
    }
}

fn parse_rates(text: &str) -> Option<Band> {
    let (low, high) = text.split_once("..").or(text.split_once(['-', '–', '~']))?;
    let whole = if text.contains('%') { 100.0 } else { 1.0 };
    let rate = |end: &str| Some(end.trim().trim_end_matches('%').parse::<f64>().ok()? / whole);
    Band::new(rate(low)?, rate(high)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_miss_counts_only_if_the_whole_interval_misses() {
        let fits = [20, 28, 30, 55, 58, 70].map(|won| Band::NORMAL.fit(Share::new(won, 100)));
        use Fit::{Inside, TooEasy, TooHard, Unclear};
        assert_eq!(fits, [TooHard, Unclear, Inside, Inside, Unclear, TooEasy]);
        assert_eq!(Band::NORMAL.fit(Share::new(0, 0)), Unclear);
    }
}
