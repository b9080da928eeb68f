//! A position without its ranks: what each hand can play, and what beats what.
//!
//! Call the cards of one rank in one hand a *group*. The rules look at ranks in only two ways.
//!
//! 1. **Which plays a hand has** depends on the sizes of its groups, and on which are *linked*:
//!    neighbours in a chain or a rocket that it holds. The rules on kickers need no more, since
//!    the two jokers are linked, and so is a trio beside a plane. Playing cards never makes a link.
//!    A hand's *shape* lists its linked groups in order of rank and then the others in order of
//!    size, each with its size and its link. Hands of one shape have the same plays, group for
//!    group, to the end of the game.
//! 2. **Whether a play beats another** of its kind and length depends on whether its first group
//!    is above the other's. Nobody ever has to beat their own play, so only groups of different
//!    hands are compared.
//!
//! So a position is its shapes, whose turn it is and the kind to beat (the [`Key`]), and a yes or
//! no for each "is this group above that one, or above the play to beat?" (the *edges*). Each yes
//! only ever gives the owner of the group one more reply, which it is free not to make. An edge
//! bit is set when the answer is the one that the landlord would like.
//!
//! **Dominance.** Let P and Q have one key, and let Q have every edge bit of P. Then all through
//! the game, the landlord has in Q every move that it has in P, and the peasants have in Q no move
//! that they lack in P. So if the landlord wins P, the same strategy wins Q; and if the peasants
//! win Q, the same strategy wins P.
//!
//! None of this holds for an [odd](Position::is_odd) position, whose pattern matches only itself.

use doudizhu_split::Hand;

use crate::cache::Cache;
use crate::{Position, ranks};

/// A row has at most 30 bits, so two share a word, and there are at most 15 + 15 + 15 + 2 rows.
const MAX_WORDS: usize = 24;

/// The shapes of the hands. Their top four bits hold the turn and the kind and length to beat.
pub(crate) type Key = [u64; 3];

/// The number of cards in the hands.
pub(crate) fn cards(key: &Key) -> i32 {
    let with_size_bit = |shape: u64, bit: u32| ranks::len(shape >> bit & ranks::ALL) << bit;
    key.iter().flat_map(|&shape| (0..3).map(move |bit| with_size_bit(shape, bit))).sum()
}

/// All that decides a position. Patterns with one key have the same number of words.
pub(crate) struct Pattern {
    pub(crate) key: Key,
    /// The edge bits, in rows that are packed into words.
    words: [u64; MAX_WORDS],
    /// The last word in use, and how many of its bits are.
    last: usize,
    used: u8,
}

/// The groups of one hand, numbered in the order of its shape. A set of them is a bit for each.
#[derive(Clone, Copy, Default)]
pub(crate) struct Groups {
    /// Four bits a group: its size, and 8 if it is linked to the next.
    shape: u64,
    /// Four bits a group: its rank.
    ranks: u64,
    /// For each rank, the groups of that rank or a higher one.
    from_rank: [u16; 16],
    /// The groups of at least two, three and four cards.
    from_size: [u16; 3],
    len: u8,
}

impl Groups {
    fn of(hand: Hand) -> Groups {
        let links = ranks::links(hand);
        let sizes_and_links = hand.to_bits() | links << 3;
        let mut groups = Groups::default();
        let [singles, pairs, trios, fours] = ranks::loose(hand);
        for set in [links | links << 4, singles, pairs, trios, fours] {
            for rank in ranks::indices(set) {
                let (entry, group) = (sizes_and_links >> (4 * rank) & 0xf, groups.len);
                groups.shape |= entry << (4 * group);
                groups.ranks |= (rank as u64) << (4 * group);
                groups.from_rank[rank] = 1 << group;
                for (size, set) in (2..).zip(&mut groups.from_size) {
                    *set |= u16::from(entry & 7 >= size) << group;
                }
                groups.len += 1;
            }
        }
        for rank in (0..15).rev() {
            groups.from_rank[rank] |= groups.from_rank[rank + 1];
        }
        groups
    }

    fn ranks(&self) -> impl Iterator<Item = usize> {
        let mut ranks = self.ranks;
        (0..self.len).map(move |_| {
            let rank = ranks & 0xf;
            ranks >>= 4;
            rank as usize
        })
    }

    fn above(&self, rank: usize) -> u64 {
        self.from_rank[(rank + 1) % 16].into()
    }

    fn not_above(&self, rank: usize) -> u64 {
        u64::from(self.from_rank[0]) ^ self.above(rank)
    }

    fn not_below(&self, rank: usize) -> u64 {
        self.from_rank[rank].into()
    }

    fn with_at_least(&self, size: u8) -> u64 {
        (if size < 2 { self.from_rank[0] } else { self.from_size[usize::from(size) - 2] }).into()
    }
}

impl Pattern {
    /// The pattern of a game that is not over.
    #[inline]
    pub(crate) fn of(position: &Position, cache: &mut Cache<Groups>) -> Pattern {
        if position.is_odd() {
            return Pattern::exact(position);
        }
        let mut seats = [Groups::default(); 3];
        for (groups, &hand) in seats.iter_mut().zip(position.hands()) {
            *groups = *cache.get(hand, || Groups::of(hand));
        }
        let [landlord, first, second] = &seats;
        let key = [landlord.shape | (position.turn() as u64) << 60, first.shape, second.shape];
        let mut pattern = Pattern { key, words: [0; MAX_WORDS], last: 0, used: 0 };

        for peasant in &seats[1..position.hands().len()] {
            for rank in peasant.ranks() {
                let row = landlord.above(rank) << landlord.len | landlord.not_below(rank);
                pattern.push(row, 2 * landlord.len);
            }
        }
        for rank in second.ranks() {
            pattern.push(first.not_above(rank) << first.len | first.not_below(rank), 2 * first.len);
        }

        if let Some((play, by)) = position.to_beat() {
            pattern.key[0] |= (by as u64) << 62;
            pattern.key[1] |= (play.kind() as u64) << 60;
            pattern.key[2] |= (play.length() as u64) << 60;
            let (rank, size) = (play.rank().index(), play.body().count(play.rank()));
            let mut seat = position.turn();
            while seat != by {
                let groups = &seats[seat];
                let row = if seat == 0 { groups.above(rank) } else { groups.not_above(rank) };
                // Leave out the groups that have too few cards to answer this play.
                pattern.push(row & groups.with_at_least(size), groups.len);
                seat = position.seat_after(seat);
            }
        }
        pattern
    }

    /// A pattern that neither dominates another nor is dominated.
    #[cold]
    fn exact(position: &Position) -> Pattern {
        let mut key = [0; 3];
        for (word, hand) in key.iter_mut().zip(position.hands()) {
            *word = hand.to_bits();
        }
        // There is no seat 3, so putting it as the turn keeps these keys apart from the usual ones.
        key[0] |= 3 << 60;
        let mut cards = 0;
        if let Some((play, by)) = position.to_beat() {
            key[0] |= (by as u64) << 62;
            key[1] |= (play.kind() as u64) << 60;
            key[2] |= (play.length() as u64) << 60;
            cards = play.cards().to_bits() | (play.rank().index() as u64) << 60;
        }
        // The table matches a pattern whose bits are a subset of another's. Storing each bit of the
        // play beside its opposite, and one bit for the turn, makes only equal patterns match.
        let mut words = [0; MAX_WORDS];
        words[..3].copy_from_slice(&[cards, !cards, 1 << position.turn()]);
        Pattern { key, words, last: 2, used: 64 }
    }

    #[inline(always)]
    fn push(&mut self, row: u64, width: u8) {
        if self.used + width > 64 {
            (self.last, self.used) = (self.last + 1, 0);
        }
        self.words[self.last] |= row << self.used;
        self.used += width;
    }

    #[inline]
    pub(crate) fn edges(&self) -> &[u64] {
        &self.words[..=self.last]
    }
}
