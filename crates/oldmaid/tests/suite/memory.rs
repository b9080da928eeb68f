//! The posterior.

use arena::{Agent, Game};
use deck::{Seed, below, shuffle};
use oldmaid::{Action, Bot, Event, Memory, OldMaid, Options, Phase};

use crate::brute::Brute;
use crate::forecasts::score;
use crate::support::tables;

/// The events of a game in which hands are sometimes mixed, sometimes moved, and often left alone.
fn random_game(options: Options, seed: u64) -> Vec<Event> {
    let (mut events, mut legal) = (Vec::new(), Vec::new());
    let mut tell = |event| events.push(event);
    let mut game = OldMaid::start(&options, Seed::new(seed), &mut tell).unwrap();
    let rng = &mut Seed::new(seed).derive(1).generator();
    while game.turn().is_some() {
        game.legal_actions(&mut legal);
        let action = match (game.view(0).phase(), below(rng, 6)) {
            (Phase::Arrange, 0) => Action::Mix,
            (Phase::Arrange, 2..) => Action::Offer,
            _ => legal[below(rng, legal.len())],
        };
        game.play(&action, &mut tell).unwrap();
    }
    events
}

/// How far the memory is from plain enumeration, for each chance at each draw of some games.
fn errors(options: Options, games: u64) -> Vec<f64> {
    let mut errors = Vec::new();
    for seed in 0..games {
        let seat = seed as usize % options.players;
        let (mut memory, mut brute) = (Memory::new(seat), Brute::new(seat));
        for event in random_game(options, seed) {
            // The memory gets the secrets too, and must not use them.
            memory.observe(&event);
            OldMaid::reveal(&event, seat).iter().for_each(|seen| brute.observe(seen));
            if matches!(event, Event::Offered { .. }) {
                let beliefs = memory.beliefs();
                assert!(beliefs.is_exact());
                for holder in 0..options.players {
                    assert_eq!(beliefs.hand(holder).len(), brute.cards(holder));
                    for (position, chance) in beliefs.hand(holder).iter().enumerate() {
                        let [ghost, pairs] = brute.chances(holder, position);
                        errors.extend([(chance.ghost - ghost).abs(), (chance.pairs - pairs).abs()]);
                    }
                }
            }
        }
    }
    assert!(errors.len() > 100);
    errors
}

#[test]
fn equals_plain_enumeration_on_small_games() {
    for (players, ranks) in [(2, 5), (3, 4), (4, 3), (5, 2)] {
        for options in tables(players).map(|options| options.with_ranks(ranks)) {
            let errors = errors(options, 15);
            assert!(errors.iter().all(|&error| error < 1e-9), "{options:?}");
        }
    }
}

/// How far a memory that lists `max_worlds` is from an exact one, on average, when it estimates.
fn mean_gap(options: Options, games: u64, max_worlds: usize) -> f64 {
    let mut gaps = Vec::new();
    for seed in 0..games {
        let memory = Memory::new(seed as usize % options.players);
        let mut memories = [max_worlds, 100_000].map(|most| memory.clone().with_max_worlds(most));
        for event in random_game(options, seed) {
            memories.iter_mut().for_each(|memory| memory.observe(&event));
            if !matches!(event, Event::Offered { .. }) {
                continue;
            }
            let [estimate, exact] = memories.each_ref().map(Memory::beliefs);
            assert!(exact.is_exact());
            for holder in (0..options.players).filter(|_| !estimate.is_exact()) {
                assert_eq!(estimate.hand(holder).len(), exact.hand(holder).len());
                for (guess, truth) in estimate.hand(holder).iter().zip(exact.hand(holder)) {
                    for (guess, truth) in [(guess.ghost, truth.ghost), (guess.pairs, truth.pairs)] {
                        let (gap, is_sure) =
                            ((guess - truth).abs(), !(1e-3..0.999).contains(&guess));
                        assert!(!is_sure || gap < 0.1, "{options:?}: sure of {guess}, not {truth}");
                        gaps.push(gap);
                    }
                }
            }
        }
    }
    assert!(gaps.len() > 500, "{options:?}");
    gaps.iter().sum::<f64>() / gaps.len() as f64
}

#[test]
fn the_estimate_is_close_where_it_is_used() {
    // With nine ranks, the queen variant is still listed.
    for options in tables(4).into_iter().skip(1) {
        let gap = mean_gap(options.with_ranks(9), 6, 5_000);
        assert!(gap < 0.015, "{options:?}: {gap}");
    }
}

#[test]
fn the_estimate_is_fair_even_on_tiny_hands() {
    // Here it is at its worst, since one card tells much about the others, and so it is not used.
    for options in tables(4) {
        let gap = mean_gap(options.with_ranks(3), 60, 0);
        assert!(gap < 0.03, "{options:?}: {gap}");
    }
}

#[test]
fn is_calibrated_in_every_variant() {
    for (players, games) in [(2, 200), (3, 100), (5, 25)] {
        for options in tables(players) {
            let scores = score(options, games, &Memory::new(0).with_max_worlds(1_000));
            for forecasts in [&scores.ghost, &scores.pairs] {
                assert!(
                    forecasts.error() < 0.02 && forecasts.blunders == 0,
                    "{options:?}: {scores:?}"
                );
            }
            assert!(players > 2 || scores.exact_turns == scores.turns);
        }
    }
}

#[test]
fn events_that_do_not_fit_cause_no_panic() {
    let rng = &mut Seed::new(1).generator();
    let all_tables = [2, 3, 8].into_iter().flat_map(tables);
    let games: Vec<Vec<Event>> = all_tables.map(|options| random_game(options, 1)).collect();
    let mut bot = Bot::Hard.agent();
    for round in 0..150 {
        let mut events = games[round % games.len()].clone();
        let (cut, other) = (below(rng, events.len()), &games[below(rng, games.len())]);
        match round % 3 {
            0 => shuffle(&mut events[cut..], rng),
            1 => drop(events.splice(cut.., other.iter().skip(below(rng, 9)).cloned())),
            _ => drop(events.remove(cut)),
        }
        bot.begin(below(rng, 3));
        for event in &events {
            bot.observe(event);
            assert!(bot.beliefs().is_some());
        }
    }
    // It recovers at the next deal.
    bot.begin(0);
    games[0].iter().take(3).for_each(|event| bot.observe(event));
    assert!(bot.beliefs().unwrap().is_exact());
}
