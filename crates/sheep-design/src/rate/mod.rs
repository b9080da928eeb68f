//! Rating levels and layouts by how often the players win them.

mod error;
mod rating;
mod series;
mod sweep;

use deck::{Budget, Seed};
use sheep::{Layout, Level, Props};
use sheep_players::Player;

use series::Series;

pub use error::RateError;
pub use rating::{DealShares, PlayerRating, Rating, Ratings};
pub use sweep::{Dimension, Sweep, SweepRating, rate_sweep};

/// The settings of [`rate`], [`rate_layout`] and [`rate_sweep`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RateOptions {
    /// The games that each player plays: 200 by default.
    pub games: u64,
    /// The seed that the games derive from.
    pub seed: Seed,
    /// Who plays; by default, everyone. A player who is named twice plays once.
    pub players: Vec<Player>,
    /// The props that each game starts with; by default, none. The solver uses none.
    pub props: Props,
    /// The nodes that the solver may spend on each random deal: 1,000,000 by default. With 0 it
    /// does not run. It takes up to 128 MiB on each thread.
    pub solver_nodes: u64,
    /// When to stop early; by default, never. A node is one game by every player. Games that have
    /// begun get one more second to finish. A deal that the solver is still on counts as undecided.
    pub budget: Budget,
    /// The most threads to use; 0, the default, means all cores. No result depends on it.
    pub threads: usize,
}

impl RateOptions {
    /// The most [`games`](RateOptions::games).
    pub const MAX_GAMES: u64 = 1_000_000_000;

    sheep::setters! {
        with_games(games: u64);
        with_seed(seed: Seed);
        with_props(props: Props);
        with_solver_nodes(solver_nodes: u64);
        with_budget(budget: Budget);
        with_threads(threads: usize);
    }

    /// Sets [`players`](Self::players).
    #[must_use]
    pub fn with_players(self, players: impl IntoIterator<Item = Player>) -> RateOptions {
        RateOptions { players: players.into_iter().collect(), ..self }
    }

    fn checked(&self) -> Result<RateOptions, RateError> {
        if !(1..=RateOptions::MAX_GAMES).contains(&self.games) {
            return Err(RateError::Games(self.games));
        }
        let mut players = Vec::new();
        for &player in &self.players {
            if !players.contains(&player) {
                players.push(player);
            }
        }
        if players.is_empty() {
            return Err(RateError::NoPlayers);
        }
        Ok(RateOptions { players, ..self.clone() })
    }
}

impl Default for RateOptions {
    fn default() -> RateOptions {
        RateOptions {
            games: 200,
            seed: Seed::default(),
            players: Player::ALL.to_vec(),
            props: Props::NONE,
            solver_nodes: 1_000_000,
            budget: Budget::new(),
            threads: 0,
        }
    }
}

/// How far a rating has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RateProgress {
    /// The games that every player has finished.
    pub games: u64,
    /// The games of the whole run.
    pub total: u64,
}

/// Lets the players play `level` many times. The games differ in how ties are broken.
///
/// `on_progress` is called after about every game, from any of the threads.
///
/// ```
/// use sheep::GenerateOptions;
/// use sheep_design::{RateOptions, generate, rate};
/// use sheep_players::Player;
///
/// let level = generate(&GenerateOptions::default(), 1.into())?;
/// let options = RateOptions::default().with_players([Player::Random, Player::Greedy]);
/// let rating = rate(&level, &options.with_seed(7.into()), |_| {})?;
/// assert!(rating.players[0].wins.count() < rating.players[1].wins.count());
/// # Ok::<(), sheep_design::RateError>(())
/// ```
///
/// # Errors
///
/// If there are no players, or no games or too many.
pub fn rate(
    level: &Level,
    options: &RateOptions,
    on_progress: impl FnMut(RateProgress) + Send,
) -> Result<Rating, RateError> {
    Ok(rate_each(&[Subject::Level(level.clone())], options, on_progress)?.all)
}

/// Rates the deals of `layout`. Game `i` is the deal by `options.seed.derive(i)`, which every
/// player plays once and the solver tries to decide.
///
/// # Errors
///
/// Those of [`rate`].
pub fn rate_layout(
    layout: &Layout,
    options: &RateOptions,
    on_progress: impl FnMut(RateProgress) + Send,
) -> Result<Rating, RateError> {
    Ok(rate_each(&[Subject::Deals(layout.clone())], options, on_progress)?.all)
}

/// One of the things that [`rate_each`] rates.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Subject {
    /// A level, as [`rate`] takes it.
    Level(Level),
    /// The deals of a layout, as [`rate_layout`] takes them.
    Deals(Layout),
}

/// Rates each of `subjects`. They take turns, so a run that is stopped has about as many games of each.
///
/// # Errors
///
/// Those of [`rate`].
pub fn rate_each(
    subjects: &[Subject],
    options: &RateOptions,
    on_progress: impl FnMut(RateProgress) + Send,
) -> Result<Ratings, RateError> {
    let level = |subject: usize, seed: Seed| match &subjects[subject] {
        Subject::Level(level) => Ok(level.clone()),
        Subject::Deals(layout) => Ok(layout.deal(seed.into())),
    };
    let has_deals = &|subject: usize| matches!(subjects[subject], Subject::Deals(_));
    Series { ratings: subjects.len(), level, has_deals }.play(options, on_progress)
}
