//! The splits of 300 random 20-card hands, against textbook backtracking.
//!
//! On both sides a visitor gets each split behind `black_box`, so that it has to exist in memory.
//! In `split-read` it reads every combo, and in `split` only how many there are. `split-best` finds
//! the best split of one hand, and `split-more` has the other ways to ask.

mod textbook;

use std::hint::black_box;
use std::ops::ControlFlow;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode};
use doudizhu_split::{Hand, Rules, Split, Splitter};
use textbook::Counts;

/// The number of splits, and the sum of what the visitor read from each.
#[derive(Debug, Default, PartialEq)]
struct Checksum {
    splits: u64,
    sum: u64,
}

impl Checksum {
    fn add(&mut self, value: u64) {
        self.splits += 1;
        self.sum = self.sum.wrapping_add(value);
    }
}

fn splitters(hands: &[Hand]) -> impl Iterator<Item = Splitter> {
    hands.iter().map(|&hand| Splitter::new(hand, Rules::default()).expect("it has 20 cards"))
}

fn ours(hands: &[Hand], read: impl Fn(&Split) -> u64) -> Checksum {
    let mut checksum = Checksum::default();
    for splitter in splitters(hands) {
        let _ = splitter.visit(|split| {
            checksum.add(read(black_box(split)));
            ControlFlow::<()>::Continue(())
        });
    }
    checksum
}

fn baseline(hands: &[Hand], read: impl Fn(&[Counts]) -> u64) -> Checksum {
    let mut checksum = Checksum::default();
    for &hand in hands {
        let hand = textbook::counts(hand);
        let visit = &mut |split: &[Counts]| checksum.add(read(black_box(split)));
        textbook::visit_splits(hand, textbook::leads(&hand), visit);
    }
    checksum
}

/// A hash of a split's combos that does not depend on their order.
fn fingerprint(combos: impl Iterator<Item = u64>) -> u64 {
    let scatter = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15 ^ bits);
    scatter(combos.map(scatter).fold(0, u64::wrapping_add))
}

/// The least work that depends on every word.
fn read_all(words: impl Iterator<Item = u64>) -> u64 {
    words.fold(0, |sum, word| sum.rotate_left(1) ^ word)
}

/// The counts in two loads, so that the baseline is not charged for [`pack`].
fn as_word(counts: &Counts) -> u64 {
    let halves = [counts.first_chunk(), counts.last_chunk()];
    halves.into_iter().flatten().fold(0, |word, &half| word ^ u64::from_le_bytes(half))
}

fn pack(counts: &Counts) -> u64 {
    counts.iter().rev().fold(0, |bits, &count| bits << 4 | u64::from(count))
}

fn slow_group<'a>(criterion: &'a mut Criterion, name: &str) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group
}

fn main() {
    let hands = &textbook::random_hands(300);
    let our_lengths = || ours(hands, |split| split.len() as u64);
    let their_lengths = || baseline(hands, |split| split.len() as u64);
    assert_eq!(our_lengths(), their_lengths());
    assert_eq!(
        ours(hands, |split| fingerprint(split.combos().map(Hand::to_bits))),
        baseline(hands, |split| fingerprint(split.iter().map(pack)))
    );
    for all in splitters(hands) {
        assert_eq!(Some(all.best(1)[0].len()), all.tally().fewest_plays());
    }

    let mut criterion = Criterion::default().configure_from_args();
    let mut group = slow_group(&mut criterion, "split-read");
    group.bench_function("ours", |b| {
        b.iter(|| ours(hands, |split| read_all(split.combos().map(Hand::to_bits))))
    });
    group.bench_function("baseline", |b| {
        b.iter(|| baseline(hands, |split| read_all(split.iter().map(as_word))))
    });
    group.finish();

    let mut group = slow_group(&mut criterion, "split");
    group.bench_function("ours", |b| b.iter(our_lengths));
    group.bench_function("baseline", |b| b.iter(their_lengths));
    group.finish();

    let mut group = slow_group(&mut criterion, "split-best");
    let all = Vec::from_iter(splitters(hands));
    let mut in_turn = all.iter().cycle();
    group.bench_function("ours", |b| b.iter(|| in_turn.next().map(|all| all.best(1))));
    group.finish();

    let sum = |ask: fn(Splitter) -> usize| splitters(hands).map(ask).sum::<usize>();
    let mut group = slow_group(&mut criterion, "split-more");
    group.bench_function("iterator", |b| {
        b.iter(|| sum(|all| all.iter().map(|split| black_box(&split).len()).sum()))
    });
    group.bench_function("tally", |b| b.iter(|| sum(|all| all.tally().splits() as usize)));
    group.bench_function("best-10", |b| b.iter(|| sum(|all| all.best(10).len())));
    group.finish();
}
