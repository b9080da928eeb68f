//! Advice for a person who plays for points.

use arena::Candidate;
use deck::{Budget, Seed};
use doudizhu::{Auction, GameError, Phase, View};

use super::hint::{DEFAULT_NODES, race_options};
use super::race::{Judge, race, worth_of_a_win};
use super::{Choice, Hint, bids, hint};
use crate::{Objective, expert};

/// [`hint()`] for an objective. For points, each choice has its [`points`](Choice::points), and they
/// give the order.
///
/// # Errors
/// If it is not that seat's turn.
pub fn hint_for(
    view: &View,
    objective: Objective,
    budget: &Budget,
    seed: Seed,
) -> Result<Hint, GameError> {
    view.check_turn()?;
    match (objective, view.phase(), view.auction()) {
        (Objective::Points, Phase::Playing, _) if objective.in_view(view) == objective => {
            Ok(advise_play(view, budget, seed))
        }
        (Objective::Points, Phase::Bidding, Auction::Bids) => advise_bid(view, budget, seed),
        _ => hint(view, budget, seed),
    }
}

fn to_a_tenth(points: f64) -> Option<f64> {
    Some((10.0 * points).round() / 10.0 + 0.0)
}

fn advise_bid(view: &View, budget: &Budget, seed: Seed) -> Result<Hint, GameError> {
    let policy = &mut super::policy();
    let points = bids::weigh(view, policy, bids::CAREFUL_DEALS, budget, &mut seed.generator());
    let by_wins = hint(view, budget, seed)?;
    let choices = points.into_iter().filter_map(|(action, points)| {
        let choice = by_wins.choices().iter().find(|choice| choice.action == action)?;
        Some(Choice { points: to_a_tenth(points), ..*choice })
    });
    Ok(Hint::new(choices.collect(), by_wins.strength()).explained_in(view))
}

fn advise_play(view: &View, budget: &Budget, seed: Seed) -> Hint {
    let policy = &mut super::policy();
    let plays = expert::ranked(view, Objective::Points, policy);
    let tolerance = 0.01 * worth_of_a_win(Objective::Points);
    // For each play: its tries, its wins and its stakes.
    let mut tallies = Vec::from_iter(plays.iter().map(|&(play, _)| (play, 0, 0.0, 0.0)));
    race(
        view,
        Judge::for_advice(Objective::Points),
        policy,
        plays.iter().map(|&(play, _)| Candidate::new(play)),
        (&race_options().with_tolerance(tolerance), &budget.or_nodes(DEFAULT_NODES)),
        &mut seed.generator(),
        |play, [chance, stakes]| {
            for tally in tallies.iter_mut().filter(|tally| tally.0 == play) {
                *tally =
                    (play, tally.1 + 1, tally.2 + f64::from(chance), tally.3 + f64::from(stakes));
            }
        },
    );
    tallies.sort_by(|a, b| (b.3 / b.1 as f64).total_cmp(&(a.3 / a.1 as f64)));

    // The seat has an account with each of its opponents.
    let is_landlord = |seat| view.landlord() == Some(seat);
    let opponents = (0..view.seats()).filter(|&seat| is_landlord(seat) != is_landlord(view.seat()));
    let doubling = |seat: usize| f64::from(view.doubling()[seat]);
    let stake =
        f64::from(view.stake()) * doubling(view.seat()) * opponents.map(doubling).sum::<f64>();
    let choices = tallies.into_iter().map(|(play, samples, wins, stakes)| Choice {
        action: play.into(),
        win_rate: (100.0 * wins / samples as f64).round() / 100.0,
        samples,
        points: to_a_tenth(stake * stakes / samples as f64),
    });
    Hint::new(choices.collect(), None).explained_in(view)
}
