//! `shuffle`: 52 cards, against rand's shuffle on the same generator.

use std::hint::black_box;

use criterion::Criterion;
use deck::{Card, CardSet, Deck, Seed};
use rand::seq::SliceRandom;

/// Checks that `shuffle` keeps every card, and takes the top one to each place about equally often.
fn assert_shuffles(mut shuffle: impl FnMut(&mut [Card])) {
    let (deck, mut arrivals) = (Deck::standard(), [0; 52]);
    for _ in 0..52 * 200 {
        let mut cards = deck.cards().to_vec();
        shuffle(&mut cards);
        assert_eq!(cards.iter().copied().collect::<CardSet>(), CardSet::STANDARD);
        arrivals[cards.iter().position(|&card| card == deck.cards()[0]).unwrap()] += 1;
    }
    // The limits are five standard deviations from 200.
    assert!(arrivals.iter().all(|count| (130..=270).contains(count)), "{arrivals:?}");
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("shuffle");
    let mut rng = Seed::new(1).generator();
    let mut cards = Deck::standard().cards().to_vec();

    assert_shuffles(|cards| deck::shuffle(cards, &mut rng));
    assert_shuffles(|cards| cards.shuffle(&mut rng));

    // The slice is opaque, so neither side is compiled for a known length.
    group.bench_function("ours", |b| b.iter(|| deck::shuffle(black_box(&mut cards[..]), &mut rng)));
    group.bench_function("baseline", |b| b.iter(|| black_box(&mut cards[..]).shuffle(&mut rng)));
    group.finish();
}
