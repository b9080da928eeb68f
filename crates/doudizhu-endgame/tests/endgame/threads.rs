//! Searches that are long enough for several threads to join in.

use std::sync::atomic::{AtomicU32, Ordering};

use deck::{Budget, Cancel, Seed, shuffle};
use doudizhu_endgame::{Position, SolveOptions, Solver, Verdict};
use doudizhu_split::{Hand, Rules};

use crate::assert_line_fits;

fn deal(sizes: &[usize], seed: u64) -> Position {
    let mut cards = Vec::from_iter(Hand::DECK.cards());
    shuffle(&mut cards, &mut Seed::new(seed).generator());
    let hands = sizes.iter().map(|&size| Hand::from_cards(cards.drain(..size)).unwrap());
    Position::new(&Vec::from_iter(hands), 0, Rules::default()).unwrap()
}

/// Deals that take one thread 30,000 to 80,000 nodes, each with its verdict.
fn long_searches(sizes: &[usize]) -> impl Iterator<Item = (Position, Verdict)> {
    (0..).map(|seed| deal(sizes, seed)).filter_map(|position| {
        let mut solver = Solver::new();
        let verdict = solver.verdict(&position, &Budget::new().with_nodes(80_000));
        (verdict != Verdict::Unknown && solver.nodes() > 30_000).then_some((position, verdict))
    })
}

#[test]
fn threads_give_the_verdict_of_one() {
    let (two, three) = (long_searches(&[18, 18]), long_searches(&[12, 10, 10]));
    for (position, verdict) in two.take(3).chain(three.take(3)) {
        let solution = Solver::new().with_threads(3).solve(&position, &SolveOptions::default());
        assert_eq!(solution.verdict, verdict, "{position:?}");
        assert_line_fits(&position, &solution);
    }
}

#[test]
fn a_budget_in_nodes_repeats_on_any_number_of_threads() {
    let (position, _) = long_searches(&[12, 10, 10]).next().unwrap();
    let options = SolveOptions::default().with_budget(Budget::new().with_nodes(100_000));
    let solve = |threads| Solver::new().with_threads(threads).solve(&position, &options);
    assert_eq!(solve(4), solve(1));
}

#[test]
fn every_thread_stops_with_the_budget() {
    let hands = "3455677889XXXJJQQQAB 334457799XJQKAA22 345666889JKKKA22S";
    let checks = AtomicU32::new(0);
    let cancel = Cancel::when(move || checks.fetch_add(1, Ordering::Relaxed) > 200);
    let position = crate::position(hands, 0, Rules::default());
    let mut solver = Solver::new().with_threads(3);
    assert_eq!(solver.verdict(&position, &Budget::new().with_cancel(cancel)), Verdict::Unknown);
    assert!(solver.nodes() > 30_000, "it stopped before the other threads joined in");
}
