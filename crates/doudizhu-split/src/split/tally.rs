//! Counting splits and finding the fewest plays, by dynamic programming.

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::loose::Pairings;
use crate::{Hand, Kind, Rank, Rules, Splitter, packed};

/// How many splits there are, and how short the shortest is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    splits: u32,
    /// It is `u8::MAX` if there is no split.
    fewest_plays: u8,
}

impl Tally {
    pub(super) const NONE: Tally = Tally { splits: 0, fewest_plays: u8::MAX };
    pub(super) const EMPTY_HAND: Tally = Tally { splits: 1, fewest_plays: 0 };

    /// The number of splits.
    pub fn splits(self) -> u64 {
        self.splits.into()
    }

    /// The fewest combos in any split, or `None` if there is no split.
    pub fn fewest_plays(self) -> Option<usize> {
        (self.splits > 0).then_some(self.fewest_plays.into())
    }

    /// The splits of `cards` into singles and pairs alone.
    fn of_loose(cards: Hand, rules: Rules) -> Tally {
        Pairings::new(cards, rules).summary().map_or(Tally::NONE, |(splits, most_pairs)| Tally {
            splits,
            fewest_plays: (cards.len() - most_pairs) as u8,
        })
    }

    /// These splits, each with `plays` more combos.
    pub(super) fn after(self, plays: usize) -> Tally {
        self.and(Tally { splits: 1, fewest_plays: plays as u8 })
    }

    /// One of these splits together with one of `other`.
    fn and(self, other: Tally) -> Tally {
        let fewest_plays = self.fewest_plays.saturating_add(other.fewest_plays);
        Tally { splits: self.splits * other.splits, fewest_plays }
    }

    /// One of these splits or one of `other`.
    pub(super) fn or(self, other: Tally) -> Tally {
        let fewest_plays = self.fewest_plays.min(other.fewest_plays);
        Tally { splits: self.splits + other.splits, fewest_plays }
    }
}

/// Tallies parts of one hand. It uses up the highest rank in every way, and remembers the tally
/// of each set of lower cards that this leaves.
pub(super) struct Counter {
    /// The large combos, in order of their highest rank.
    combos: Vec<Hand>,
    /// Where the combos of each highest rank start, and where the last end.
    starts: [usize; Rank::ALL.len() + 1],
    rules: Rules,
    /// The tally of 0 to 4 loose cards of one rank.
    loose: [Tally; 5],
    known: FxHashMap<Hand, Tally>,
}

impl Counter {
    pub(super) fn new(splitter: &Splitter) -> Counter {
        let combos = splitter.large_combos();
        let starts = std::array::from_fn(|rank| {
            combos.partition_point(|combo| combo.0 >> (rank as u32 * packed::BITS_PER_RANK) == 0)
        });
        let rules = splitter.rules;
        let loose = [0, 1, 2, 3, 4].map(|cards| Tally::of_loose(Hand(cards), rules));
        let known = FxHashMap::with_capacity_and_hasher(4 * combos.len(), FxBuildHasher);
        Counter { combos, starts, rules, loose, known }
    }

    /// The tally of `cards`, which must be among the splitter's free cards.
    #[cfg_attr(target_family = "wasm", inline(always))] // Calls are dear in WebAssembly.
    pub(super) fn tally(&mut self, cards: Hand) -> Tally {
        let Some(top) = cards.highest().filter(|_| may_hold_large_combo(cards)) else {
            return Tally::of_loose(cards, self.rules);
        };
        if let Some(&tally) = self.known.get(&cards) {
            return tally;
        }
        let tally = self.use_up(top, cards, self.starts[top.index()]);
        self.known.insert(cards, tally);
        tally
    }

    /// The tally of `cards` if those of rank `top` are loose or go in the combos from `first` on.
    fn use_up(&mut self, top: Rank, cards: Hand, first: usize) -> Tally {
        let lower = Hand(packed::clear(cards.0, Hand::from(top).0));
        let mut tally = self.loose[usize::from(cards.count(top))].and(self.tally(lower));
        if cards != lower {
            for index in first..self.starts[top.index() + 1] {
                if let Some(rest) = cards.checked_sub(self.combos[index]) {
                    tally = tally.or(self.use_up(top, rest, index).after(1));
                }
            }
        }
        tally
    }
}

/// Whether `cards` have what every large combo needs: a trio, a chain or the rocket.
fn may_hold_large_combo(cards: Hand) -> bool {
    let starts = [Kind::Trio, Kind::Straight, Kind::PairStraight, Kind::Rocket].map(|kind| {
        let shape = kind.shape();
        packed::run_starts(shape.links_in(cards), shape.min_links)
    });
    starts != [0; 4]
}
