//! The search for one level of a pack.
//!
//! A good player's win rate differs far more between two levels with the same knobs than a weak
//! one's does. So most of the search is drawing levels and dropping them after a few games. As in
//! [`tune`](crate::tune()), a tension steers the draws.

use std::sync::Arc;

use deck::{Budget, Meter, Seed};
use sheep::internal::Draft;
use sheep::{GenerateError, Level};

use super::candidate::{MOST_TENSION, candidate};
use super::{PackLevel, PackOptions};
use crate::band::Band;
use crate::share::Share;
use crate::tune::{Judge, TuneOptions, record};

/// The search ends after this many times the games of one measurement.
const SEARCH_GAMES: u64 = 6;
const FIRST_ROUND: u64 = 5;
/// A level is dropped once its rate is this far from the target, and one standard error more.
const SLACK: f64 = 0.02;
/// How far the tension moves for a miss of the whole range of rates.
const GAIN: f64 = 0.2;

/// The level that came nearest to `target`, unless the meter ran out.
pub(super) fn aim(
    options: &PackOptions,
    target: f64,
    seed: Seed,
    meter: &Meter,
) -> Result<Option<PackLevel>, GenerateError> {
    let band = Band::around(target, PackOptions::TOLERANCE);
    let trial = (TuneOptions::default().with_band(band).with_players([options.player]))
        .with_props(options.props)
        .with_games(options.games)
        .with_budget(Budget::new().within(meter))
        .with_threads(1);
    let judge = Judge::new(&trial)?;

    let (mut tension, mut played) = (1.0 - 0.7 * target, 0);
    let mut best: Option<(f64, Draft)> = None;
    for seed in (1..).map(|number| seed.derive(number)) {
        let file = candidate(&options.levels, tension, seed, meter)?;
        let (wins, is_near) = screen(&judge, &file, target, options.games, seed.derive(2));
        let Some(rate) = wins.rate().filter(|_| !meter.is_exhausted()) else { return Ok(None) };
        // A few lucky games count for little.
        let worst_miss =
            wins.interval(1.0).map(|end| (end - target).abs()).into_iter().fold(0.0, f64::max);
        if is_near || best.as_ref().is_none_or(|(least, _)| worst_miss < *least) {
            best = Some((worst_miss, file));
        }
        played += wins.total();
        if is_near || played >= SEARCH_GAMES * options.games {
            break;
        }
        tension = (tension + GAIN * (rate - target)).clamp(0.0, MOST_TENSION);
    }

    let Some((_, mut file)) = best else { return Ok(None) };
    let wins = judge.measure(&Level::new(file.clone(), None), seed.derive(0), options.games);
    Arc::make_mut(&mut file.header).push("difficulty", record(&trial, wins));
    let level = PackLevel { level: Level::new(file, None), target, wins, fit: band.fit(wins) };
    Ok((wins.total() == options.games).then_some(level))
}

/// Plays in rounds that double. Gives the wins, and whether they stayed near `target` for all `games`.
fn screen(judge: &Judge, file: &Draft, target: f64, games: u64, seed: Seed) -> (Share, bool) {
    let (level, mut wins) = (Level::new(file.clone(), None), Share::new(0, 0));
    loop {
        let wanted = (2 * wins.total()).max(FIRST_ROUND).min(games);
        let round = judge.measure(&level, seed.derive(wanted), wanted - wins.total());
        wins = Share::new(wins.count() + round.count(), wins.total() + round.total());
        let reach = SLACK + (target * (1.0 - target) / wanted as f64).sqrt();
        let is_near = wins.rate().is_some_and(|rate| (rate - target).abs() <= reach);
        if !is_near || wins.total() < wanted || wanted == games {
            return (wins, is_near);
        }
    }
}
