//! How the layers, the kinds or the tiles of generated levels drive their difficulty.

use std::str::FromStr;

use base::{excerpt, fold};
use deck::{Lang, Seed};
use sheep::internal::TRIPLE;
use sheep::{GenerateOptions, ParseError, generate_layout};

use super::series::Series;
use super::{RateError, RateOptions, RateProgress, Rating};
use crate::chart::{self, Chart, DASHED, Line, SOLID};
use crate::generate::generate;
use crate::share::Share;

/// A count that a [`Sweep`] can vary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dimension {
    /// [`GenerateOptions::layers`].
    Layers,
    /// [`GenerateOptions::kinds`].
    Kinds,
    /// [`GenerateOptions::tiles`].
    Tiles,
}

impl Dimension {
    /// The name in `lang`. The English one is also that in files and on the command line.
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Dimension::Layers => lang.pick("layers", "层数"),
            Dimension::Kinds => lang.pick("kinds", "图案数"),
            Dimension::Tiles => lang.pick("tiles", "张数"),
        }
    }
}

/// Generated levels that differ in one count.
///
/// It parses from a range with both ends, as in `kinds=6..15`, a range with a step, as in
/// `tiles=30..300:30`, or a list, as in `layers=3,5,8`. The step of tiles is 3 unless it is given.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sweep {
    /// What varies.
    pub dimension: Dimension,
    /// The values that it takes, in any order.
    pub values: Vec<usize>,
    /// Everything else about the levels. Without a shape, all take that of the largest value.
    pub levels: GenerateOptions,
    /// Whether the levels are solvable by construction. By default they are dealt at random, as
    /// the game deals them, and the solver tries each.
    pub solvable: bool,
}

impl Sweep {
    /// The most [`values`](Sweep::values).
    pub const MAX_VALUES: usize = 400;

    /// A sweep of random deals that are otherwise like the textbook level.
    pub fn new(dimension: Dimension, values: impl IntoIterator<Item = usize>) -> Sweep {
        // `values` may be endless. One more than the limit is kept, so that the check still fails.
        let values = values.into_iter().take(Sweep::MAX_VALUES + 1).collect();
        Sweep { dimension, values, levels: GenerateOptions::default(), solvable: false }
    }

    sheep::setters! {
        with_levels(levels: GenerateOptions);
        with_solvable(solvable: bool);
    }

    fn levels_at(&self, value: usize) -> GenerateOptions {
        let mut levels = self.levels.clone();
        match self.dimension {
            Dimension::Layers => levels.layers = Some(value),
            Dimension::Kinds => levels.kinds = Some(value),
            Dimension::Tiles => levels.tiles = value,
        }
        levels
    }
}

impl FromStr for Sweep {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Sweep, ParseError> {
        parse(&fold(text)).ok_or_else(|| ParseError::Sweep(excerpt(text)))
    }
}

fn parse(text: &str) -> Option<Sweep> {
    let (name, values) = text.split_once('=')?;
    let name = name.trim();
    let is_named = |it: &Dimension| name == it.name(Lang::En) || name == it.name(Lang::Zh);
    let dimension =
        [Dimension::Layers, Dimension::Kinds, Dimension::Tiles].into_iter().find(is_named)?;
    let number = |text: &str| text.trim().parse::<usize>().ok();
    let Some((first, rest)) = values.split_once("..=").or(values.split_once("..")) else {
        let list: Option<Vec<usize>> = values.split([',', '、']).map(number).collect();
        return Some(Sweep::new(dimension, list?));
    };
    let (last, step) = match rest.split_once(':') {
        Some((last, step)) => (last, number(step).filter(|&step| step > 0)?),
        None => (rest, if dimension == Dimension::Tiles { TRIPLE } else { 1 }),
    };
    Some(Sweep::new(dimension, (number(first)?..=number(last)?).step_by(step)))
}

/// The result of [`rate_sweep`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SweepRating {
    /// What varied.
    pub dimension: Dimension,
    /// Each value and its rating, in ascending order.
    pub points: Vec<(usize, Rating)>,
}

impl SweepRating {
    /// A row for each value. Each player, and each verdict of the solver, has three columns: the
    /// rate and the ends of its 95% interval. They are empty if no game was played.
    pub fn to_csv(&self) -> String {
        let mut csv = format!("{},games", self.dimension.name(Lang::En));
        for (name, _) in self.points.iter().take(1).flat_map(|(_, rating)| columns(rating)) {
            csv += &format!(",{name},{name}_low,{name}_high");
        }
        for (value, rating) in &self.points {
            csv += &format!("\n{value},{}", rating.games);
            for (_, share) in columns(rating) {
                let [low, high] = share.ci95();
                let cells = share.rate().map(|rate| format!(",{rate:.6},{low:.6},{high:.6}"));
                csv += cells.as_deref().unwrap_or(",,,");
            }
        }
        csv + "\n"
    }

    /// A chart of the rates and their intervals, as an SVG file that needs nothing else.
    pub fn to_svg(&self, title: &str, lang: Lang) -> String {
        let first = self.points.first().map(|(_, rating)| rating);
        let mut lines = Vec::new();
        if first.is_some_and(|first| first.deals.is_some()) {
            let deals = || self.points.iter().filter_map(|(value, it)| Some((*value, it.deals?)));
            let (solvable, undecided) = lang.pick(("solvable", "undecided"), ("有解", "未定"));
            lines.push(Line::of(solvable, SOLID, deals().map(|(value, it)| (value, it.solvable))));
            lines.push(Line::of(
                undecided,
                DASHED,
                deals().map(|(value, it)| (value, it.undecided)),
            ));
        }
        for (index, rating) in first.iter().flat_map(|first| &first.players).enumerate() {
            let wins = |(value, it): &(usize, Rating)| Some((*value, it.players.get(index)?.wins));
            lines.push(Line::of_player(rating.player, lang, self.points.iter().filter_map(wins)));
        }
        let values = self.points.iter().map(|&(value, _)| value).collect();
        chart::draw(&Chart { title, axis: self.dimension.name(lang), values, lines }, lang)
    }
}

fn columns(rating: &Rating) -> impl Iterator<Item = (&'static str, Share)> {
    let players = rating.players.iter().map(|rating| (rating.player.name(), rating.wins));
    players.chain(rating.deals.into_iter().flat_map(|deals| {
        [("solvable", deals.solvable), ("dead", deals.dead), ("undecided", deals.undecided)]
    }))
}

/// Rates each value of `sweep`. Every game is on a new level, with places of its own, so the
/// rates belong to the counts and not to one board. Game `i` of each value takes the
/// [seed](RateOptions::seed)'s `derive(i)`.
///
/// # Errors
///
/// Those of [`rate`](super::rate()), or if there are no values or too many, or if one of them
/// gives no level. All are found before any game is played.
pub fn rate_sweep(
    sweep: &Sweep,
    options: &RateOptions,
    on_progress: impl FnMut(RateProgress) + Send,
) -> Result<SweepRating, RateError> {
    if sweep.levels.outline.is_some() && sweep.dimension != Dimension::Kinds {
        return Err(RateError::FixedPlaces);
    }
    if sweep.levels.mask.is_some() && sweep.dimension == Dimension::Layers {
        return Err(RateError::MaskLayers);
    }
    let mut values = sweep.values.clone();
    values.sort_unstable();
    let Some(&largest) = values.last().filter(|_| values.len() <= Sweep::MAX_VALUES) else {
        return Err(RateError::SweepSize);
    };
    values.dedup();
    // A change of shape along the way would be taken for the effect of the count.
    let shape = sweep.levels_at(largest).chosen_shape()?;
    let levels: Vec<_> =
        values.iter().map(|&value| sweep.levels_at(value).with_shape(shape)).collect();
    let level = |point: usize, seed: Seed| {
        Ok(if sweep.solvable {
            generate(&levels[point], seed)?
        } else {
            generate_layout(&levels[point], seed)?.deal(seed.into())
        })
    };
    (0..levels.len()).try_for_each(|point| level(point, options.seed).map(drop))?;

    let series = Series { ratings: levels.len(), level, has_deals: &|_| !sweep.solvable };
    let ratings = series.play(options, on_progress)?.each;
    Ok(SweepRating {
        dimension: sweep.dimension,
        points: values.into_iter().zip(ratings).collect(),
    })
}
