//! Playing the games of one rating, or of several side by side.

use base::Workers;
use deck::{Budget, Meter, Seed};
use sheep::{Game, Level};
use sheep_search::{Answer, SolveOptions, Verdict, solve};

use super::rating::Tally;
use super::{RateError, RateOptions, RateProgress, Rating};
use crate::trials::{self, play_unless_stopped};

/// The cap for each thread's solver.
const SOLVER_MEMORY: usize = 128 << 20;

/// What is to be rated.
pub(super) struct Series<F> {
    /// How many ratings. They take turns, so that a run that is cut short has some of each.
    pub(super) ratings: usize,
    /// The level for a rating and the seed of a game.
    pub(super) level: F,
    /// Whether the levels are random deals, and so need the solver's verdict.
    pub(super) has_deals: bool,
}

impl<F: Fn(usize, Seed) -> Result<Level, RateError> + Sync> Series<F> {
    pub(super) fn play(
        &self,
        options: &RateOptions,
        mut on_progress: impl FnMut(RateProgress) + Send,
    ) -> Result<Vec<Rating>, RateError> {
        let options = &options.checked()?;
        let (workers, meter) = (Workers::new(options.threads), options.budget.start());
        let ratings = self.ratings as u64;
        let total = (options.games * ratings).min(options.budget.nodes().unwrap_or(u64::MAX));
        let is_solved = self.has_deals && options.solver_nodes > 0;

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
                if is_solved {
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
        Ok(sums.iter().map(|sum| sum.rating(options, is_solved)).collect())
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
