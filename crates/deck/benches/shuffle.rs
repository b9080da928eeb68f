//! `shuffle`: 52 cards, against rand's shuffle on the same generator.

use std::hint::black_box;

use criterion::Criterion;
use deck::{CardSet, Deck, Seed};
use rand::seq::SliceRandom;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("shuffle");
    let mut rng = Seed::new(1).generator();
    let mut cards = Deck::standard().cards().to_vec();

    // The slice is opaque, so neither side is compiled for a known length.
    group.bench_function("ours", |b| b.iter(|| deck::shuffle(black_box(&mut cards[..]), &mut rng)));
    assert_eq!(cards.iter().copied().collect::<CardSet>(), CardSet::STANDARD);
    group.bench_function("baseline", |b| b.iter(|| black_box(&mut cards[..]).shuffle(&mut rng)));
    assert_eq!(cards.iter().copied().collect::<CardSet>(), CardSet::STANDARD);
    group.finish();
}
