//! The leads and the splits of random 20-card hands with a random wild rank, against plain
//! substitution.
//!
//! The baseline puts in each multiset of ranks for the wilds, lists the plain leads, turns them back
//! into real cards and merges them. For splits it then backtracks over those combos.

mod textbook;

use std::hint::black_box;
use std::ops::ControlFlow::Continue;

use criterion::{Criterion, SamplingMode};
use doudizhu_split::{Hand, Play, Rules, Wild};
use rustc_hash::FxHashSet;
use textbook::Counts;

const LEAD_HANDS: usize = 300;
const SPLIT_HANDS: usize = 20;

/// The real cards, and the body's width, lowest rank and length. With the cards, those fix the kind.
type Reading = (Counts, textbook::Body);

fn our_leads(hands: &[(Hand, Wild)]) -> usize {
    let mut plays = 0;
    for &(hand, wild) in hands {
        let _ = black_box(Rules::default().with_wild(wild)).visit_leads(hand, |play| {
            black_box(play);
            plays += 1;
            Continue::<()>(())
        });
    }
    plays
}

fn substituted_leads(hand: Hand, wild: Wild) -> FxHashSet<Reading> {
    let (mut naturals, wild) = (textbook::counts(hand), wild.rank().index());
    let wilds = std::mem::take(&mut naturals[wild]);
    let mut leads = FxHashSet::default();
    substitute(&mut [0; 15], 0, wilds, &mut |stand_ins| {
        let hand = std::array::from_fn(|rank| (naturals[rank] + stand_ins[rank]).min(4));
        textbook::visit_leads(&hand, &mut |cards, body| {
            // A play that leaves out a stand-in is found when there are fewer of them.
            if cards.iter().zip(stand_ins).any(|(held, needed)| held < needed) {
                return;
            }
            let mut real: Counts = std::array::from_fn(|rank| cards[rank] - stand_ins[rank]);
            let is_all_wild = real == [0; 15];
            real[wild] = stand_ins.iter().sum();
            if !is_all_wild || real == cards {
                leads.insert((real, body));
            }
        });
    });
    leads
}

/// Visits each way to add up to `wilds` more stand-ins, of rank `from` to the two.
fn substitute(stand_ins: &mut Counts, from: usize, wilds: u8, visit: &mut impl FnMut(&Counts)) {
    visit(stand_ins);
    for rank in (from..13).filter(|_| wilds > 0) {
        stand_ins[rank] += 1;
        substitute(stand_ins, rank, wilds - 1, visit);
        stand_ins[rank] -= 1;
    }
}

fn their_leads(hands: &[(Hand, Wild)]) -> usize {
    hands.iter().map(|&(hand, wild)| black_box(substituted_leads(hand, wild)).len()).sum()
}

/// The number of splits, and of the combos in them all.
fn our_splits(hands: &[(Hand, Wild)]) -> (u64, u64) {
    let (mut splits, mut combos) = (0, 0);
    for &(hand, wild) in hands {
        let splitter = Rules::default().with_wild(wild).splitter(hand).expect("it has 20 cards");
        let _ = splitter.visit(|split| {
            (splits, combos) = (splits + 1, combos + black_box(split).len() as u64);
            Continue::<()>(())
        });
    }
    (splits, combos)
}

fn their_splits(hands: &[(Hand, Wild)]) -> (u64, u64) {
    let (mut splits, mut combos) = (0, 0);
    for &(hand, wild) in hands {
        let leads = substituted_leads(hand, wild).into_iter().map(|(cards, _)| cards).collect();
        textbook::visit_splits(textbook::counts(hand), leads, &mut |split| {
            (splits, combos) = (splits + 1, combos + black_box(split).len() as u64);
        });
    }
    (splits, combos)
}

fn as_reading(play: Play) -> Reading {
    let body = (play.body().count(play.rank()), play.rank().index() as u8, play.length() as u8);
    (textbook::counts(play.cards()), body)
}

fn main() {
    let wilds = Wild::ALL.into_iter().cycle();
    let hands = Vec::from_iter(textbook::random_hands(LEAD_HANDS).into_iter().zip(wilds));
    let few = &hands[..SPLIT_HANDS];
    for &(hand, wild) in &hands {
        let leads = Rules::default().with_wild(wild).leads(hand).into_iter().map(as_reading);
        assert_eq!(FxHashSet::from_iter(leads), substituted_leads(hand, wild), "{hand} {wild}");
    }
    assert_eq!(our_leads(&hands), their_leads(&hands));

    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("wild-moves");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.bench_function("ours", |b| b.iter(|| our_leads(&hands)));
    group.bench_function("baseline", |b| b.iter(|| their_leads(&hands)));
    group.finish();

    let expected = our_splits(few);
    let mut group = criterion.benchmark_group("wild-split");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.bench_function("ours", |b| b.iter(|| our_splits(few)));
    group.bench_function("baseline", |b| b.iter(|| assert_eq!(their_splits(few), expected)));
    group.finish();
}
