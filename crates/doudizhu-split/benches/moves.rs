//! `moves`: all leads of a random 20-card hand, against a textbook generator that fills a list.

mod textbook;

use std::hint::black_box;
use std::ops::ControlFlow;

use criterion::Criterion;
use doudizhu_split::{Hand, Rules};
use textbook::Counts;

/// Too many for the branch predictor to learn.
const HANDS: usize = 10_000;

fn ours(hand: Hand) -> usize {
    let mut plays = 0;
    let _ = black_box(Rules::default()).visit_leads(hand, |play| {
        black_box(play);
        plays += 1;
        ControlFlow::<()>::Continue(())
    });
    plays
}

fn baseline(hand: &Counts) -> usize {
    black_box(textbook::leads(hand)).len()
}

fn assert_same_leads(hand: Hand, counts: &Counts) {
    let leads = Rules::default().leads(hand);
    let mut found: Vec<Counts> = leads.iter().map(|play| textbook::counts(play.cards())).collect();
    let mut expected = textbook::leads(counts);
    found.sort_unstable();
    expected.sort_unstable();
    assert_eq!(found, expected, "{hand}");
    assert_eq!(ours(hand), baseline(counts), "{hand}");
}

fn main() {
    let hands = textbook::random_hands(HANDS);
    let arrays: Vec<Counts> = hands.iter().copied().map(textbook::counts).collect();
    hands.iter().zip(&arrays).for_each(|(&hand, counts)| assert_same_leads(hand, counts));

    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("moves");
    let (mut hands, mut arrays) = (hands.into_iter().cycle(), arrays.iter().cycle());
    group.bench_function("ours", |b| b.iter(|| hands.next().map(ours)));
    group.bench_function("baseline", |b| b.iter(|| arrays.next().map(baseline)));
    group.finish();
}
