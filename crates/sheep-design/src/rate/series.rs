//! Playing the games of one rating, or of several side by side.

use base::Workers;
use deck::{Budget, Meter, Seed};
use sheep::{Game, Level};
use sheep_search::{Answer, SolveOptions, Verdict, solve};

use super::rating::Tally;
use super::{RateError, RateOptions, RateProgress, Ratings};
use crate::trials::{self, play_unless_stopped};

/// The cap for each thread's solver.
const SOLVER_MEMORY: usize = 128 << 20;

/// What is to be rated.
pub(super) struct Series<'a, F> {
    /// How many ratings. They take turns, so that a run that is cut short has some of each.
    pub(super) ratings: usize,
    /// The level for a rating and the seed of a game.
    pub(super) level: F,
    /// Whether a rating's levels are random deals, and so need the solver's verdict.
    pub(super) has_deals: &'a (dyn Fn(usize) -> bool + Sync),
}

impl<F: Fn(usize, Seed) -> Result<Level, RateError> + Sync> Series<'_, F> {
    pub(super) fn play(
        &self,
        options: &RateOptions,
        mut on_progress: impl FnMut(RateProgress) + Send,
    ) -> Result<Ratings, RateError> {
        let options = &options.checked()?;
        let (workers, meter) = (Workers::new(options.threads), options.budget.start());
        let ratings = self.ratings as u64;
        let total =
            options.games.saturating_mul(ratings).min(options.budget.nodes().unwrap_or(u64::MAX));
        let is_solved = |rating| (self.has_deals)(rating) && options.solver_nodes > 0;

        let trial = |number: u64, part: &mut Part| {
            let (rating, seed) =
                ((number % ratings) as usize, options.seed.derive(number / ratings));
            part.tallies.resize_with(self.ratings, Tally::default);
            let tally = &mut part.tallies[rating];
            let played = (self.level)(rating, seed).and_then(|level| {
                let game = Game::new(&level).with_props(options.props);
                // Making the level used `seed` and its derived seeds 0 and 1, so the players get 2.
                let Some(playouts) =
                    play_unless_stopped(&game, &options.players, seed.derive(2), &meter)
                else {
                    return Ok(());
                };
                if is_solved(rating) {
                    let Answer { verdict, work, .. } = solve(&level, &solver(options, &meter))?;
                    tally.add_verdict(verdict);
                    tally.solver_was_stopped |=
                        verdict == Verdict::Unknown && work.nodes < options.solver_nodes;
                }
                for (&player, playout) in options.players.iter().zip(&playouts) {
                    tally.add_playout(player, playout, &level);
                }
                tally.games += 1;
                Ok(())
            });
            part.error = part.error.take().or(played.err());
        };
        let on_done = |games| on_progress(RateProgress { games, total });

        let mut sums = vec![Tally::default(); self.ratings];
        for part in trials::run(total, (&workers, &meter), trial, on_done) {
            if let Some(error) = part.error {
                return Err(error);
            }
            sums.iter_mut().zip(part.tallies).for_each(|(sum, tally)| sum.merge(tally));
        }
        let each =
            sums.iter().enumerate().map(|(rating, sum)| sum.rating(options, is_solved(rating)));
        let (each, mut whole) = (Vec::from_iter(each), Tally::default());
        sums.into_iter().for_each(|sum| whole.merge(sum));
        let mut all = whole.rating(options, (0..self.ratings).all(is_solved));
        all.stopped = each.iter().any(|rating| rating.stopped);
        Ok(Ratings { each, all })
    }
}

/// One thread's part of the work.
#[derive(Default)]
struct Part {
    tallies: Vec<Tally>,
    error: Option<RateError>,
}

/// The search of one deal, which stops when the whole run must.
fn solver(options: &RateOptions, meter: &Meter) -> SolveOptions {
    let budget = Budget::new().with_nodes(options.solver_nodes).within(meter);
    SolveOptions::default().with_budget(budget).with_memory(SOLVER_MEMORY).with_threads(1)
}
