//! The rules and the splits, written the slow and obvious way, sharing no code with the crate.

use std::collections::{BTreeSet, HashMap};

use doudizhu_split::{Hand, Kind, Rank, RuleSet, Rules};

type Counts = [usize; 15];

const ACE: usize = 11;

/// A play as its kind, its cards and its body.
pub(crate) type Reading = (Kind, Hand, Hand);

#[derive(Clone, Debug)]
pub(crate) struct Brute {
    pub(crate) set: RuleSet,
    pub(crate) banned: Vec<Kind>,
}

impl Brute {
    /// The same rules in the crate's terms.
    pub(crate) fn rules(&self) -> Rules {
        self.banned.iter().copied().fold(Rules::new(self.set), Rules::ban)
    }

    /// Tries every run of ranks, at every width, as the body.
    pub(crate) fn readings(&self, cards: Hand) -> BTreeSet<Reading> {
        let held = counts(cards);
        let mut readings = BTreeSet::new();
        for (low, width) in (0..15).flat_map(|low| (1..=4).map(move |width| (low, width))) {
            let (mut body, mut kickers) = ([0; 15], held);
            for high in (low..15).take_while(|&rank| held[rank] >= width) {
                body[high] = width;
                kickers[high] -= width;
                if let Some(kind) = self.kind(low, high, width, &kickers)
                    && !self.banned.contains(&kind)
                    && cards.len() <= 20
                {
                    readings.insert((kind, cards, from_counts(&body)));
                }
            }
        }
        readings
    }

    fn kind(&self, low: usize, high: usize, width: usize, kickers: &Counts) -> Option<Kind> {
        let (length, extra) = (high - low + 1, kickers.iter().sum::<usize>());
        let is_chain = length > 1 && high <= ACE;
        let singles = |wanted| extra == wanted && self.allows_singles(low, high, kickers);
        let pairs = |wanted| extra == 2 * wanted && self.allows_pairs(kickers);
        let four_takes_kickers = self.set != RuleSet::Openspiel;
        let is_shuttle = is_chain && self.set == RuleSet::Botzone;
        Some(match (width, length) {
            (1, 1) if extra == 0 => Kind::Single,
            (2, 1) if extra == 0 => Kind::Pair,
            (3, 1) if extra == 0 => Kind::Trio,
            (4, 1) if extra == 0 => Kind::Bomb,
            (1, 2) if extra == 0 && low == 13 => Kind::Rocket,
            (3, 1) if singles(1) => Kind::TrioSingle,
            (3, 1) if pairs(1) => Kind::TrioPair,
            (4, 1) if four_takes_kickers && singles(2) => Kind::FourSingles,
            (4, 1) if four_takes_kickers && pairs(2) => Kind::FourPairs,
            (4, _) if is_shuttle && (extra == 0 || singles(2 * length)) => Kind::FourSingles,
            (4, _) if is_shuttle && pairs(2 * length) => Kind::FourPairs,
            (1, 5..) if is_chain && extra == 0 => Kind::Straight,
            (2, 3..) if is_chain && extra == 0 => Kind::PairStraight,
            (3, _) if is_chain && extra == 0 => Kind::Plane,
            (3, _) if is_chain && singles(length) => Kind::PlaneSingles,
            (3, _) if is_chain && pairs(length) => Kind::PlanePairs,
            _ => return None,
        })
    }

    fn allows_singles(&self, low: usize, high: usize, kickers: &Counts) -> bool {
        let has_four = kickers.contains(&4);
        let has_jokers = kickers[13] + kickers[14] == 2;
        let shares_rank = kickers[low..=high].iter().any(|&count| count > 0);
        let has_trio_beside =
            (low > 0 && kickers[low - 1] >= 3) || (high < ACE && kickers[high + 1] >= 3);
        match self.set {
            RuleSet::Classic => !shares_rank || high > low,
            RuleSet::Rlcard => !(has_four || has_jokers || shares_rank || has_trio_beside),
            RuleSet::Douzero => !shares_rank,
            RuleSet::Openspiel => !(has_four || has_jokers || shares_rank),
            RuleSet::Botzone => !shares_rank && kickers.iter().all(|&count| count < 2),
            other => panic!("{other} is new to the brute force"),
        }
    }

    fn allows_pairs(&self, kickers: &Counts) -> bool {
        kickers.iter().all(|&n| n == 0 || n == 2 || (n == 4 && self.set == RuleSet::Classic))
    }

    /// The readings of every part of `hand`.
    pub(crate) fn leads(&self, hand: Hand) -> BTreeSet<Reading> {
        parts(hand).into_iter().flat_map(|part| self.readings(part)).collect()
    }

    /// Every split, as a sorted list. The set swallows those that are found again.
    pub(crate) fn splits(&self, hand: Hand) -> BTreeSet<Vec<Hand>> {
        let combos = self.leads(hand).into_iter().map(|(_, cards, _)| cards).collect();
        partitions(hand, &combos, &mut HashMap::new())
    }
}

pub(crate) fn partitions(
    hand: Hand,
    combos: &BTreeSet<Hand>,
    known: &mut HashMap<Hand, BTreeSet<Vec<Hand>>>,
) -> BTreeSet<Vec<Hand>> {
    let Some(lowest) = hand.lowest() else { return BTreeSet::from([vec![]]) };
    if let Some(splits) = known.get(&hand) {
        return splits.clone();
    }
    let mut splits = BTreeSet::new();
    for &combo in combos.iter().filter(|&&combo| combo.count(lowest) > 0 && hand.contains(combo)) {
        for mut split in partitions(hand - combo, combos, known) {
            split.push(combo);
            split.sort();
            splits.insert(split);
        }
    }
    known.insert(hand, splits.clone());
    splits
}

/// Every sub-multiset of `hand`.
pub(crate) fn parts(hand: Hand) -> Vec<Hand> {
    let mut parts = vec![[0; 15]];
    for (rank, held) in counts(hand).into_iter().enumerate() {
        let with = |mut part: Counts, count| {
            part[rank] = count;
            part
        };
        parts = parts.iter().flat_map(|&part| (0..=held).map(move |n| with(part, n))).collect();
    }
    parts.iter().map(from_counts).collect()
}

fn counts(hand: Hand) -> Counts {
    Rank::ALL.map(|rank| hand.count(rank).into())
}

fn from_counts(counts: &Counts) -> Hand {
    let cards = Rank::ALL.into_iter().zip(counts);
    Hand::from_cards(cards.flat_map(|(rank, &count)| std::iter::repeat_n(rank, count))).unwrap()
}
