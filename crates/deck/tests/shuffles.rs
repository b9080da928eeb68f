//! The seeds, the ranged draw, the shuffles and the audit.

use std::collections::HashMap;
use std::convert::Infallible;

use deck::{AuditError, Budget, Card, Generator, Seed, audit, below, riffle, sattolo, shuffle};
use rand::{Rng, TryRng};

/// A generator that gives these words.
struct Scripted(std::vec::IntoIter<u64>);

impl TryRng for Scripted {
    type Error = Infallible;

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.0.next().expect("the script has ended"))
    }

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        unreachable!("results must depend on whole words only")
    }

    fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
        unreachable!("results must depend on whole words only")
    }
}

/// The same shuffle by division: Lemire's draw below a batch's product, then its digits.
fn plain_shuffle(items: &mut [usize], rng: &mut impl Rng) {
    let mut next = 1;
    while next < items.len() {
        let batch = match next {
            ..129 => 8,
            _ => (60 / format!("{:b}", next + 8).len()).min(items.len() - next),
        };
        let mut product: u128 = (next + 1..=next + batch).map(|bound| bound as u128).product();
        let mut words = std::iter::repeat_with(|| u128::from(rng.next_u64()) * product);
        let mut number = words.find(|wide| wide % (1 << 64) >= (1 << 64) % product).unwrap() >> 64;
        for position in next..items.len().min(next + batch) {
            product /= position as u128 + 1;
            items.swap(position, (number / product) as usize);
            number %= product;
        }
        next += batch;
    }
}

fn count_orders(len: usize, mix: fn(&mut [usize], &mut Generator)) -> HashMap<Vec<usize>, u32> {
    let (mut rng, mut counts) = (Seed::new(3).generator(), HashMap::new());
    for _ in 0..48_000 {
        let mut items: Vec<usize> = (0..len).collect();
        mix(&mut items, &mut rng);
        *counts.entry(items).or_default() += 1;
    }
    counts
}

/// The values come from a separate implementation of the published algorithms, in big integers.
#[test]
fn golden_vectors_pin_the_generator_the_draw_and_the_shuffle() {
    let mut rng = Seed::new(42).generator();
    assert_eq!([rng.next_u64(), rng.next_u64()], [15021278609987233951, 5881210131331364753]);
    assert_eq!([6, 52, 1_000_000].map(|bound| below(&mut rng, bound)), [5, 36, 793504]);
    let mut items: Vec<u8> = (0..16).collect();
    shuffle(&mut items, &mut rng);
    assert_eq!(items, [15, 9, 10, 6, 2, 0, 12, 4, 1, 11, 14, 8, 5, 7, 3, 13]);
    assert_eq!(
        [0, 1].map(|index| Seed::new(42).derive(index).value()),
        [3092098744885774, 8560785262482024]
    );
}

#[test]
fn the_shuffle_equals_a_plain_one_at_every_size() {
    for len in (0..300).chain([1_024, 5_000, 70_000]) {
        let (mut fast, mut plain): (Vec<usize>, Vec<usize>) =
            ((0..len).collect(), (0..len).collect());
        // Words whose fraction is 0 must be redrawn, and are otherwise far too rare to meet.
        let mut rng = Seed::new(len as u64).generator();
        let word = |n: usize| if n.is_multiple_of(3) { 0 } else { rng.next_u64() };
        let words: Vec<u64> = (0..len + 9).map(word).collect();
        shuffle(&mut fast, &mut Scripted(words.clone().into_iter()));
        plain_shuffle(&mut plain, &mut Scripted(words.into_iter()));
        assert_eq!(fast, plain, "{len} items");
    }
}

#[test]
fn the_draw_refuses_a_word_that_would_bias_it() {
    assert_eq!(below(&mut Scripted(vec![0, u64::MAX].into_iter()), 3), 2);
    assert_eq!(below(&mut Scripted(vec![1].into_iter()), 3), 0);
    assert_eq!(below(&mut Scripted(vec![5].into_iter()), 0), 0);
}

#[test]
fn four_cards_reach_all_24_orders_evenly_but_only_6_by_sattolo() {
    let uniform = count_orders(4, shuffle);
    assert_eq!(uniform.len(), 24);
    assert!(uniform.values().all(|count| (1_800..2_200).contains(count)), "{uniform:?}");
    assert_eq!(count_orders(4, sattolo).len(), 6);
}

#[test]
fn one_riffle_follows_the_gilbert_shannon_reeds_model() {
    // Of 2⁴ equal cases, five leave the order alone, and each other gives its own.
    let mut counts = count_orders(4, riffle);
    assert!((14_500..15_500).contains(&counts.remove(&vec![0, 1, 2, 3]).unwrap()));
    assert_eq!(counts.len(), 11);
    assert!(counts.values().all(|count| (2_750..3_250).contains(count)), "{counts:?}");
    assert!(counts.contains_key(&vec![2, 0, 3, 1]) && !counts.contains_key(&vec![1, 3, 0, 2]));
}

fn audit_p_value(seed: u64, samples: u64, times: u32, mix: fn(&mut [Card], &mut Generator)) -> f64 {
    let mut rng = Seed::new(seed).generator();
    let repeated = |cards: &mut [Card]| (0..times).for_each(|_| mix(cards, &mut rng));
    audit(samples, &Budget::new(), repeated).unwrap().p_value()
}

#[test]
fn the_audit_gives_a_fair_shuffle_honest_p_values() {
    let p_values: Vec<f64> = (0..400).map(|seed| audit_p_value(seed, 100, 1, shuffle)).collect();
    let below = |level: f64| p_values.iter().filter(|&&p| p < level).count();
    assert!((15..60).contains(&below(0.1)), "{} of 400 are below 0.1", below(0.1));
    assert_eq!(below(deck::Audit::SIGNIFICANCE), 0);
}

#[test]
fn the_audit_catches_the_usual_mistakes() {
    let swap_with_any = |cards: &mut [Card], rng: &mut Generator| {
        (0..52).for_each(|position| cards.swap(position, below(rng, 52)));
    };
    assert!(audit_p_value(1, 100, 1, sattolo) < 1e-9);
    assert!(audit_p_value(1, 100, 2, sattolo) < 1e-9);
    assert!(audit_p_value(1, 100, 3, riffle) < 1e-9);
    assert!(audit_p_value(1, 20_000, 1, swap_with_any) < 1e-9);
    assert_eq!(
        audit(100, &Budget::new(), |cards| cards[0] = cards[1]),
        Err(AuditError::NotAPermutation)
    );
}
