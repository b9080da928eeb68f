//! The table of proved patterns. A pattern decides every position that it dominates.
//!
//! Keys are stored and compared in full, so a collision of hashes costs time and nothing else.

use std::cmp::Reverse;
use std::ops::Range;

use crate::hash::{mix, scale};
use crate::pattern::{self, Key, Pattern};

const FIRST_SLOTS: usize = 64;
const FIRST_WORDS: usize = 256;
/// The most patterns under one key.
const MAX_BLOCK: u8 = 128;

/// A key and its block of patterns: the landlord's wins at the front, and its losses at the back.
#[derive(Clone, Copy, Default)]
struct Slot {
    key: Key,
    /// Where the block starts, in words.
    start: u32,
    /// The words in a pattern.
    width: u8,
    /// How many patterns fit in the block. A free slot has none.
    room: u8,
    wins: u8,
    losses: u8,
}

impl Slot {
    /// The words of the landlord's wins and of its losses.
    #[inline]
    fn parts(&self) -> (Range<usize>, Range<usize>) {
        let at = |pattern: u8| self.start as usize + usize::from(pattern) * usize::from(self.width);
        (at(0)..at(self.wins), at(self.room - self.losses)..at(self.room))
    }
}

pub(crate) struct Table {
    slots: Vec<Slot>,
    keys: usize,
    words: Vec<u64>,
    max_slots: usize,
    max_words: usize,
}

impl Table {
    /// A table that stays within `bytes`, even while it grows.
    pub(crate) fn new(bytes: usize) -> Table {
        // Slots and patterns get two fifths each. The last fifth holds a copy while either is rebuilt.
        let half = bytes / 5 * 2;
        let max_words = (half / size_of::<u64>()).min(u32::MAX as usize);
        let max_slots = half / size_of::<Slot>();
        Table { slots: Vec::new(), keys: 0, words: Vec::new(), max_slots, max_words }
    }

    pub(crate) fn clear(&mut self) {
        (self.slots, self.keys, self.words) = (Vec::new(), 0, Vec::new());
    }

    /// Whether the landlord wins, if that follows from a stored pattern.
    #[inline]
    pub(crate) fn landlord_wins(&self, pattern: &Pattern) -> Option<bool> {
        let slot = self.slots.get(self.find(&pattern.key))?;
        let edges = pattern.edges();
        let (wins, losses) = slot.parts();
        if any(&self.words[wins], edges, |won, edges| won & !edges) {
            Some(true)
        } else {
            any(&self.words[losses], edges, |lost, edges| edges & !lost).then_some(false)
        }
    }

    /// Stores a result. A table that is full makes room first.
    pub(crate) fn insert(&mut self, pattern: &Pattern, landlord_wins: bool) {
        if !self.try_insert(pattern, landlord_wins) {
            self.keep_largest();
            self.try_insert(pattern, landlord_wins);
        }
    }

    /// Keeps only the third of the keys with the most cards. Those took longest to prove.
    fn keep_largest(&mut self) {
        let mut kept = Vec::new();
        if kept.try_reserve_exact(self.keys).is_ok() {
            kept.extend(self.slots.iter().copied().filter(|slot| slot.room != 0));
        }
        kept.sort_unstable_by_key(|slot| Reverse(pattern::cards(&slot.key)));
        kept.truncate(kept.len() / 3);
        // In this order each block moves down, over words that are no longer needed.
        kept.sort_unstable_by_key(|slot| slot.start);

        self.slots.fill(Slot::default());
        let mut end = 0;
        self.keys = 0;
        for slot in kept {
            let block = slot.start as usize..slot.parts().1.end;
            if end + block.len() > self.words.len() / 2 {
                break;
            }
            let index = self.find(&slot.key);
            self.slots[index] = Slot { start: end as u32, ..slot };
            self.words.copy_within(block.clone(), end);
            end += block.len();
            self.keys += 1;
        }
        self.words.truncate(end);
    }

    fn try_insert(&mut self, pattern: &Pattern, landlord_wins: bool) -> bool {
        if 2 * self.keys >= self.slots.len() && !self.grow_slots() {
            return false;
        }
        let (index, edges) = (self.find(&pattern.key), pattern.edges());
        let mut slot = Slot { key: pattern.key, width: edges.len() as u8, ..self.slots[index] };
        self.drop_implied(&mut slot, edges, landlord_wins);
        if slot.wins + slot.losses == MAX_BLOCK {
            // The block is full: drop the newest pattern of the longer list.
            *(if slot.wins > slot.losses { &mut slot.wins } else { &mut slot.losses }) -= 1;
        } else if slot.wins + slot.losses == slot.room && !self.grow_block(&mut slot) {
            return false;
        }
        let (wins, losses) = slot.parts();
        let at = if landlord_wins { wins.end } else { losses.start - edges.len() };
        *(if landlord_wins { &mut slot.wins } else { &mut slot.losses }) += 1;
        self.words[at..][..edges.len()].copy_from_slice(edges);
        self.keys += usize::from(self.slots[index].room == 0);
        self.slots[index] = slot;
        true
    }

    /// Removes the patterns whose result follows from the new one.
    fn drop_implied(&mut self, slot: &mut Slot, edges: &[u64], landlord_wins: bool) {
        let width = edges.len();
        let (wins, losses) = slot.parts();
        if landlord_wins {
            for at in (0..slot.wins).rev().map(|index| wins.start + usize::from(index) * width) {
                if is_subset(edges, &self.words[at..][..width]) {
                    slot.wins -= 1;
                    let last = slot.parts().0.end;
                    self.words.copy_within(last..last + width, at);
                }
            }
        } else {
            for at in (0..slot.losses).map(|index| losses.start + usize::from(index) * width) {
                if is_subset(&self.words[at..][..width], edges) {
                    let first = slot.parts().1.start;
                    self.words.copy_within(first..first + width, at);
                    slot.losses -= 1;
                }
            }
        }
    }

    /// The slot of `key`, or the free one where it belongs.
    #[inline]
    fn find(&self, key: &Key) -> usize {
        let mut index = scale(key.iter().copied().fold(0, mix), self.slots.len());
        while self.slots.get(index).is_some_and(|slot| slot.room != 0 && slot.key != *key) {
            index = if index + 1 == self.slots.len() { 0 } else { index + 1 };
        }
        index
    }

    fn grow_slots(&mut self) -> bool {
        let needed = FIRST_SLOTS.max(self.slots.len() + 2);
        let (mut slots, size) = (Vec::new(), step_up(needed, self.max_slots));
        if size < needed || slots.try_reserve_exact(size).is_err() {
            return false;
        }
        slots.resize(size, Slot::default());
        for slot in std::mem::replace(&mut self.slots, slots) {
            if slot.room != 0 {
                let index = self.find(&slot.key);
                self.slots[index] = slot;
            }
        }
        true
    }

    /// Moves the patterns of `slot` to a new block of twice the room.
    fn grow_block(&mut self, slot: &mut Slot) -> bool {
        let (start, room) = (self.words.len(), (2 * slot.room).max(1));
        let end = start + usize::from(room) * usize::from(slot.width);
        if end > self.words.capacity() {
            let size = step_up(FIRST_WORDS.max(end), self.max_words);
            if size < end || self.words.try_reserve_exact(size - start).is_err() {
                return false;
            }
        }
        self.words.resize(end, 0);
        let (wins, losses) = slot.parts();
        self.words.copy_within(wins, start);
        self.words.copy_within(losses.clone(), end - losses.len());
        (slot.start, slot.room) = (start as u32, room);
        true
    }
}

/// The smallest of `max`, half of it, a quarter and so on that is at least `needed`, or else `max`.
fn step_up(needed: usize, max: usize) -> usize {
    max >> (max / needed).max(1).ilog2()
}

fn is_subset(part: &[u64], whole: &[u64]) -> bool {
    part.iter().zip(whole).all(|(part, whole)| part & !whole == 0)
}

/// Whether `stored` has a pattern in which no word has a `misfit` with that of `edges`.
#[inline]
fn any(stored: &[u64], edges: &[u64], misfit: impl Fn(u64, u64) -> u64) -> bool {
    match *edges {
        [only] => stored.iter().any(|&word| misfit(word, only) == 0),
        [first, second] => {
            let (patterns, _) = stored.as_chunks();
            patterns.iter().any(|&[one, two]| misfit(one, first) | misfit(two, second) == 0)
        }
        _ => stored.chunks_exact(edges.len()).any(|pattern| {
            pattern.iter().zip(edges).all(|(&word, &edges)| misfit(word, edges) == 0)
        }),
    }
}
