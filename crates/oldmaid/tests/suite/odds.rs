//! Exact and simulated odds.

use deck::{Budget, Seed};
use oldmaid::{Error, GhostWith, Odds, Options, simulate};

use crate::support::tables;

#[test]
fn positions_match_the_closed_form() {
    let closed = |pairs: u16| f64::from(pairs.div_ceil(2)) / (f64::from(pairs) + 2.0);
    for pairs in (1..30).chain([u16::MAX]) {
        let loses = |ghost| Odds::of_position(pairs, ghost).drawer_loses.value();
        assert_eq!(loses(GhostWith::Other), closed(pairs));
        assert!((loses(GhostWith::Drawer) - (1.0 - closed(pairs - 1))).abs() < 1e-15);
    }
    assert_eq!(Odds::of_position(0, GhostWith::Drawer).drawer_loses.to_string(), "1");
    assert_eq!(Odds::of_position(0, GhostWith::Other).drawer_loses.to_string(), "0");
}

#[test]
fn the_queen_deal_has_its_known_values() {
    let odds = Odds::of_deal(&Options::default()).unwrap();
    assert_eq!(odds.drawer_loses.to_string(), "10582163724506/20663272206171");
    assert_eq!(format!("{:.6}", odds.expected_draws), "7.398975");
}

#[test]
fn playing_agrees_with_the_exact_odds_in_every_variant() {
    let one_ghost = tables(2).into_iter().filter(|options| options.ghosts == 1);
    for options in one_ghost.flat_map(|options| [options, options.with_ranks(3)]) {
        let exact = Odds::of_deal(&options).unwrap();
        let played = simulate(&options, 20_000, Seed::new(1), &Budget::new(), || {}).unwrap();
        assert!((played.loses[0] - exact.drawer_loses.value()).abs() < 0.012, "{options:?}");
        assert!((played.expected_draws - exact.expected_draws).abs() < 0.07, "{options:?}");
    }
}

#[test]
fn larger_tables_are_simulated_within_a_budget() {
    let options = Options::default().with_players(4);
    assert_eq!(Odds::of_deal(&options), Err(Error::NoExactOdds));
    let budget = Budget::new().with_nodes(50);
    let played = simulate(&options, 1_000, Seed::new(1), &budget, || {}).unwrap();
    assert_eq!((played.games, played.loses.len()), (50, 4));
}
