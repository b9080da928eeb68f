//! Odds by seat for any table, from playing many games.

use arena::Game;
use base::{Z_95, wilson};
use deck::{Budget, Generator, Seed, below};

use crate::action::{Action, Phase};
use crate::error::Error;
use crate::game::OldMaid;
use crate::options::Options;

/// What [`simulate`] found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Simulation {
    /// The games that were played.
    pub games: u64,
    /// For each seat, the share of games that it lost: it was left with a ghost, and someone was not.
    pub loses: Vec<f64>,
    /// For each seat, a 95% (Wilson) interval for that share.
    pub ci95: Vec<[f64; 2]>,
    /// The share of games in which everyone was left with a ghost.
    pub ties: f64,
    /// The average number of draws in a game.
    pub expected_draws: f64,
}

/// Plays `games` games in which everyone draws uniformly, or as many as `budget` allows: a node is
/// a game. `on_game` is called after each.
///
/// # Errors
/// If the options describe no game.
pub fn simulate(
    options: &Options,
    games: u64,
    seed: Seed,
    budget: &Budget,
    mut on_game: impl FnMut(),
) -> Result<Simulation, Error> {
    options.check()?;
    let meter = budget.start();
    let (mut played, mut draws, mut ties, mut losses) = (0, 0, 0, vec![0_u64; options.players]);
    while played < games && !meter.is_exhausted() {
        let seed = seed.derive(played);
        let mut game = OldMaid::start(options, seed, &mut |_| {})?;
        draws += play_uniformly(&mut game, &mut seed.derive(0).generator())?;
        let is_tie = game.out().is_empty();
        ties += u64::from(is_tie);
        for (seat, lost) in losses.iter_mut().enumerate() {
            *lost += u64::from(!is_tie && !game.out().contains(&seat));
        }
        played += 1;
        meter.add(1);
        on_game();
    }
    let share = |count: u64| count as f64 / played.max(1) as f64;
    let loses: Vec<f64> = losses.into_iter().map(share).collect();
    let games = played as f64;
    let ci95 = loses.iter().map(|&share| wilson(share * games, games, Z_95)).collect();
    Ok(Simulation { games: played, loses, ci95, ties: share(ties), expected_draws: share(draws) })
}

/// Returns the number of draws. When every draw is uniform, the order of a hand does not matter.
fn play_uniformly(game: &mut OldMaid, rng: &mut Generator) -> Result<u64, Error> {
    loop {
        let table = game.table();
        let action = match table.phase {
            Phase::Arrange => Action::Offer,
            Phase::Draw => Action::Draw(below(rng, table.counts[table.holder])),
            Phase::Place => Action::Place(0),
            Phase::Over => return Ok(table.draws as u64),
        };
        game.play(&action, &mut |_| {})?;
    }
}
