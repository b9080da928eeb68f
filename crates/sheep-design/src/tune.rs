//! Aiming at a band of win rate.
//!
//! Levels made with the same knobs differ widely, so the search draws many. One number, the
//! tension, sets the knobs: it rises after a level that is too easy and falls after one too hard.

use std::sync::Arc;

use base::Workers;
use deck::{Budget, Meter, Seed};
use serde_json::Number;
use sheep::internal::{Draft, Fields, Json, MAX_TUNING_GAMES, draw_layout};
use sheep::{Game, GenerateError, GenerateOptions, Level, Props};
use sheep_players::Player;

use crate::band::{Band, Fit};
use crate::generate::{Knobs, construct};
use crate::share::Share;
use crate::trials::{self, play_unless_stopped};

/// A candidate's games come in rounds that end at these parts of [`TuneOptions::games`].
const ROUND_DIVISORS: [u64; 4] = [64, 16, 4, 1];
const FEWEST_GAMES_IN_A_ROUND: u64 = 8;
/// The standard errors by which a candidate must be inside the band. Many are tried, and one of
/// them would pass a test at 95% by luck.
const SURE: f64 = 3.0;
/// How far the tension moves for a miss of the whole range of rates, at first and in the end.
const FIRST_GAIN: f64 = 0.6;
const LEAST_GAIN: f64 = 0.1;

/// What [`tune`] aims at.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TuneOptions {
    /// The win rate to reach; by default, [`Band::NORMAL`].
    pub band: Band,
    /// Whose win rate: they take turns at the games. By default, [`Player::Greedy`].
    pub players: Vec<Player>,
    /// The props that they start with; by default, none.
    pub props: Props,
    /// The games of a full measurement: from 1 to 1,000,000, and 1,000 by default.
    pub games: u64,
    /// The most levels to try: 300 by default. The first is always made.
    pub candidates: u64,
    /// When to stop early; by default, never. Nodes are games, and are checked between rounds.
    /// A game that is still going a second after the time is up, or after a cancel, is dropped.
    pub budget: Budget,
    /// The most threads to use; 0, the default, means all cores. No result depends on it.
    pub threads: usize,
}

impl TuneOptions {
    /// The most [`games`](TuneOptions::games).
    pub const MAX_GAMES: u64 = MAX_TUNING_GAMES;

    sheep::setters! {
        with_band(band: Band);
        with_props(props: Props);
        with_games(games: u64);
        with_candidates(candidates: u64);
        with_budget(budget: Budget);
        with_threads(threads: usize);
    }

    /// Sets [`players`](Self::players).
    #[must_use]
    pub fn with_players(self, players: impl IntoIterator<Item = Player>) -> TuneOptions {
        TuneOptions { players: players.into_iter().collect(), ..self }
    }
}

impl Default for TuneOptions {
    fn default() -> TuneOptions {
        TuneOptions {
            band: Band::NORMAL,
            players: vec![Player::Greedy],
            props: Props::NONE,
            games: 1_000,
            candidates: 300,
            budget: Budget::new(),
            threads: 0,
        }
    }
}

/// The result of [`tune`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tuned {
    /// The level that came nearest. It is solvable, whatever its rate. Its file records the band
    /// and the rate as `difficulty`.
    pub level: Level,
    /// Its wins in fresh games, which had no part in choosing it.
    pub wins: Share,
    /// How that rate lies to the band.
    pub fit: Fit,
    /// How many levels were tried.
    pub candidates: u64,
    /// Whether the budget ran out. There are then fewer fresh games, and usually none.
    pub stopped: bool,
}

/// As [`generate`](crate::generate()), but chooses the tray and the spread to reach a band of win
/// rate. The places and the triples stay the same, so the band may be out of reach.
///
/// `on_progress` is given the number of each candidate, from 1.
///
/// ```
/// use sheep::GenerateOptions;
/// use sheep_design::{Band, Fit, TuneOptions, tune};
///
/// let target = TuneOptions::default().with_band(Band::HARD);
/// let tuned = tune(&GenerateOptions::default(), &target, 7.into(), |_| {})?;
/// assert_eq!((tuned.fit, tuned.wins.total()), (Fit::Inside, 1_000));
/// # Ok::<(), sheep::GenerateError>(())
/// ```
///
/// # Errors
///
/// Those of [`generate`](crate::generate()), or if there are no players, or no games or too many.
pub fn tune(
    options: &GenerateOptions,
    target: &TuneOptions,
    seed: Seed,
    mut on_progress: impl FnMut(u64),
) -> Result<Tuned, GenerateError> {
    let judge = Judge::new(target)?;
    let draft = draw_layout(options, seed, "seed")?;
    let mut try_candidate = |number: u64, tension: f64| {
        on_progress(number);
        let seed = seed.derive(1).derive(number);
        judge.screen(construct(&draft, Knobs::at(tension), seed), seed.derive(0))
    };

    let mut tension = 1.0 - target.band.middle();
    let mut best = try_candidate(1, tension);
    let (mut tried, mut excess) = (1, best.excess);
    while !best.is_sure && tried < target.candidates && !judge.meter.is_exhausted() {
        let gain = (FIRST_GAIN / (tried as f64).sqrt()).max(LEAST_GAIN);
        tension = (tension + gain * excess).clamp(0.0, 1.0);
        tried += 1;
        let candidate = try_candidate(tried, tension);
        excess = candidate.excess;
        if candidate.is_sure || candidate.worst_miss < best.worst_miss {
            best = candidate;
        }
    }

    let wins = judge.measure(&Level::new(best.file.clone(), None), seed.derive(2), target.games);
    let (fit, stopped) = (target.band.fit(wins), wins.total() < target.games);
    Arc::make_mut(&mut best.file.header).push("difficulty", record(target, wins));
    Ok(Tuned { level: Level::new(best.file, None), wins, fit, candidates: tried, stopped })
}

/// What the level's file says of its difficulty.
pub(crate) fn record(target: &TuneOptions, wins: Share) -> Json {
    let number = |rate: f64| Number::from_f64(rate).map_or(Json::Null, Json::Number);
    let names = target.players.iter().map(|player| Json::Text(player.to_string()));
    let mut fields = Fields::default();
    fields.push("band", Json::List(target.band.ends().map(number).into()));
    fields.push("players", Json::List(names.collect()));
    if target.props != Props::NONE {
        fields.push("props", Json::Text(target.props.to_string()));
    }
    fields.push("games", wins.total());
    fields.push("win_rate", wins.rate().map_or(Json::Null, number));
    fields.push("in_band", Json::Bool(target.band.fit(wins) == Fit::Inside));
    Json::Object(fields)
}

struct Candidate {
    file: Draft,
    /// Its win rate less the middle of the band.
    excess: f64,
    /// How far from the middle its true rate may be, so that a few lucky games count for little.
    worst_miss: f64,
    is_sure: bool,
}

pub(crate) struct Judge<'a> {
    target: &'a TuneOptions,
    workers: Workers,
    meter: Meter,
}

impl Judge<'_> {
    pub(crate) fn new(target: &TuneOptions) -> Result<Judge<'_>, GenerateError> {
        if target.players.is_empty() {
            return Err(GenerateError::NoPlayers);
        }
        if !(1..=TuneOptions::MAX_GAMES).contains(&target.games) {
            return Err(GenerateError::Games { games: target.games });
        }
        Ok(Judge { target, workers: Workers::new(target.threads), meter: target.budget.start() })
    }

    /// Plays a level in growing rounds, until it is surely in the band or looks to be outside.
    fn screen(&self, file: Draft, seed: Seed) -> Candidate {
        let level = Level::new(file.clone(), None);
        let TuneOptions { band, games, .. } = *self.target;
        let is_sure = |wins: Share| wins.interval(SURE).iter().all(|&end| band.contains(end));
        let mut wins = Share::new(0, 0);
        for divisor in ROUND_DIVISORS {
            let total = (games / divisor).max(FEWEST_GAMES_IN_A_ROUND).min(games);
            let round = self.measure(&level, seed.derive(divisor), total - wins.total());
            wins = Share::new(wins.count() + round.count(), wins.total() + round.total());
            let ([low, high], [least, most]) = (wins.interval(1.0), band.ends());
            if is_sure(wins) || high < least || low > most {
                break;
            }
        }
        let misses = wins.ci95().map(|end| (end - band.middle()).abs());
        Candidate {
            file,
            excess: wins.rate().map_or(0.0, |rate| rate - band.middle()),
            worst_miss: misses[0].max(misses[1]),
            is_sure: is_sure(wins),
        }
    }

    pub(crate) fn measure(&self, level: &Level, seed: Seed, games: u64) -> Share {
        let (game, players) =
            (Game::new(level).with_props(self.target.props), &self.target.players);
        let play = |number: u64, (won, played): &mut (u64, u64)| {
            let player = players[number as usize % players.len()];
            let playouts = play_unless_stopped(&game, &[player], seed.derive(number), &self.meter);
            for playout in playouts.into_iter().flatten() {
                *won += u64::from(playout.won);
                *played += 1;
            }
        };
        let parts = trials::run(games, (&self.workers, &self.meter), play, |_| {});
        let (won, played) = parts.iter().fold((0, 0), |sum, part| (sum.0 + part.0, sum.1 + part.1));
        self.meter.add(played);
        Share::new(won, played)
    }
}
