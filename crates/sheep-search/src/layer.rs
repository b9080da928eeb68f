//! The beam's store of the states of one depth.

use std::collections::BinaryHeap;
use std::hash::Hash;
use std::hint::black_box;

use crate::hash::hash_of;
use crate::memory::{filled, has_room_for, reserve};

const FIRST_CAPACITY: usize = 32;

/// A state on its way into a layer.
#[derive(Clone, Copy)]
pub(crate) struct Scored<S> {
    pub(crate) state: S,
    pub(crate) score: i32,
}

/// A slot of the hash index: half of a state's hash, and its place in the store plus one.
#[derive(Clone, Copy, Default)]
struct Slot {
    tag: u32,
    place: u32,
}

/// A state's score above its place in the store, so that one comparison orders two states.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Waiting(i64);

impl Waiting {
    fn new(score: i32, place: u32) -> Waiting {
        Waiting(i64::from(score) << 32 | i64::from(place))
    }

    fn score(self) -> i32 {
        (self.0 >> 32) as i32
    }

    fn place(self) -> usize {
        self.0 as u32 as usize
    }
}

/// Every state that the beam has met at one depth, once each, with the unexpanded ones by score.
pub(crate) struct Layer<S> {
    states: Vec<S>,
    /// An open-addressed index of `states`. A hit is confirmed on the whole state.
    slots: Vec<Slot>,
    /// The states not yet expanded.
    queue: BinaryHeap<Waiting>,
    /// States that arrived, and have not yet been looked up.
    arrivals: Vec<Scored<S>>,
    /// How many states fit before the next allocation.
    capacity: usize,
    /// How many states the layer has been granted memory for.
    limit: usize,
    /// Once states have been dropped, the score that a new one must beat.
    floor: Option<i32>,
    /// Whether an allocation failed, so that states were lost.
    is_out_of_memory: bool,
}

impl<S: Copy + Eq + Hash> Layer<S> {
    /// The memory that a state takes: itself, its slots and its place in the queue.
    pub(crate) const STATE_BYTES: usize =
        size_of::<S>() + size_of::<Slot>() * 3 / 2 + size_of::<Waiting>();

    pub(crate) fn new(limit: usize) -> Layer<S> {
        let (states, slots, arrivals) = (Vec::new(), Vec::new(), Vec::new());
        Layer {
            states,
            slots,
            queue: BinaryHeap::new(),
            arrivals,
            capacity: 0,
            limit,
            floor: None,
            is_out_of_memory: false,
        }
    }

    pub(crate) fn states(&self) -> &[S] {
        &self.states
    }

    pub(crate) fn limit(&self) -> usize {
        self.limit
    }

    pub(crate) fn raise_limit(&mut self, states: usize) {
        self.limit += states;
    }

    pub(crate) fn is_out_of_memory(&self) -> bool {
        self.is_out_of_memory
    }

    /// Whether a state is waiting to be expanded.
    pub(crate) fn has_work(&self) -> bool {
        !self.queue.is_empty() || !self.arrivals.is_empty()
    }

    /// Whether arrivals are held up for lack of room.
    pub(crate) fn is_overflowing(&self) -> bool {
        !self.arrivals.is_empty() && self.states.len() >= self.limit
    }

    /// Takes the best state that has not been expanded.
    #[inline]
    pub(crate) fn pop(&mut self) -> Option<Scored<S>> {
        let best = self.queue.pop()?;
        Some(Scored { state: self.states[best.place()], score: best.score() })
    }

    /// Leaves a state for [`Layer::admit`].
    #[inline]
    pub(crate) fn deliver(&mut self, arrival: Scored<S>) {
        if self.floor.is_none_or(|floor| arrival.score > floor)
            && (self.arrivals.len() < self.arrivals.capacity() || self.grow_arrivals())
        {
            self.arrivals.push(arrival);
        }
    }

    #[cold]
    fn grow_arrivals(&mut self) -> bool {
        let more = self.arrivals.len().max(4);
        self.is_out_of_memory =
            self.is_out_of_memory || reserve(&mut self.arrivals, more).is_none();
        !self.is_out_of_memory
    }

    /// Stores the arrivals that are new, as far as the limit allows.
    pub(crate) fn admit(&mut self) {
        const BATCH: usize = 16;
        while !self.arrivals.is_empty() && self.states.len() < self.limit {
            if self.states.len() == self.capacity {
                let capacity =
                    (self.capacity * 3).clamp(FIRST_CAPACITY.min(self.limit), self.limit);
                if self.allocate(capacity).is_none() {
                    self.is_out_of_memory = true;
                    return;
                }
            }
            let count = self.arrivals.len().min(self.capacity - self.states.len()).min(BATCH);
            let first = self.arrivals.len() - count;
            // Touching every slot first lets the cache misses of a batch overlap.
            let mut tags = [0; BATCH];
            for (tag, arrival) in tags.iter_mut().zip(&self.arrivals[first..]) {
                *tag = tag_of(&arrival.state);
                black_box(self.slots[self.home(*tag)].place);
            }
            for (index, &tag) in tags[..count].iter().enumerate() {
                self.insert(self.arrivals[first + index], tag);
            }
            self.arrivals.truncate(first);
        }
    }

    #[inline]
    fn insert(&mut self, Scored { state, score }: Scored<S>, tag: u32) {
        let is_same = |slot: Slot| slot.tag == tag && self.states[slot.place as usize - 1] == state;
        let index = self.probe(tag, is_same);
        if self.slots[index].place == 0 {
            self.queue.push(Waiting::new(score, self.states.len() as u32));
            self.states.push(state);
            self.slots[index] = Slot { tag, place: self.states.len() as u32 };
        }
    }

    /// The first slot from the tag's own that is empty or passes `is_match`.
    #[inline]
    fn probe(&self, tag: u32, is_match: impl Fn(Slot) -> bool) -> usize {
        let mut index = self.home(tag);
        while self.slots[index].place != 0 && !is_match(self.slots[index]) {
            index = if index + 1 == self.slots.len() { 0 } else { index + 1 };
        }
        index
    }

    #[inline]
    fn home(&self, tag: u32) -> usize {
        ((u64::from(tag) * self.slots.len() as u64) >> 32) as usize
    }

    fn allocate(&mut self, capacity: usize) -> Option<()> {
        let (more_states, more_queued) =
            (capacity - self.states.len(), capacity - self.queue.len());
        reserve(&mut self.states, more_states)?;
        has_room_for::<Waiting>(more_queued)
            .then(|| self.queue.try_reserve_exact(more_queued).ok())??;
        let old =
            std::mem::replace(&mut self.slots, filled(Slot::default(), capacity * 3 / 2 + 1)?);
        self.capacity = capacity;
        // Slots lie in the order of their tags, so this writes the new index from end to end.
        old.into_iter().filter(|slot| slot.place != 0).for_each(|slot| self.index(slot));
        Some(())
    }

    fn index(&mut self, slot: Slot) {
        let index = self.probe(slot.tag, |_| false);
        self.slots[index] = slot;
    }

    /// Makes room by dropping the worse half of the unexpanded states. The expanded ones stay,
    /// because paths run through them, and once they fill the layer it takes no more.
    pub(crate) fn thin(&mut self) {
        let mut queue = std::mem::take(&mut self.queue).into_vec();
        let dropped = queue.len() / 2;
        if dropped <= self.limit / 16 {
            self.queue = queue.into();
            self.floor = Some(i32::MAX);
            self.arrivals = Vec::new();
            return;
        }
        let (worse, floor, _) = queue.select_nth_unstable(dropped);
        self.floor = Some(floor.score());

        // The index is about to be rebuilt, so meanwhile it maps old places to new ones.
        const DROPPED: u32 = u32::MAX;
        self.slots.fill(Slot::default());
        worse.iter().for_each(|waiting| self.slots[waiting.place()].place = DROPPED);
        let (mut moves, mut kept) = (self.slots.iter_mut(), 0);
        self.states.retain(|_| {
            let moved = moves.next().filter(|slot| slot.place != DROPPED);
            moved.map(|slot| (slot.place, kept) = (kept, kept + 1)).is_some()
        });
        queue.drain(..dropped);
        for waiting in &mut queue {
            *waiting = Waiting::new(waiting.score(), self.slots[waiting.place()].place);
        }
        self.queue = queue.into();

        self.slots.fill(Slot::default());
        for place in 0..self.states.len() {
            self.index(Slot { tag: tag_of(&self.states[place]), place: place as u32 + 1 });
        }
    }
}

#[inline]
fn tag_of(state: &impl Hash) -> u32 {
    hash_of(state) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deliver_all(layer: &mut Layer<u64>, states: impl Iterator<Item = u64>) {
        states.for_each(|state| layer.deliver(Scored { state, score: state as i32 }));
        layer.admit();
    }

    fn drain(layer: &mut Layer<u64>) -> Vec<u64> {
        std::iter::from_fn(|| layer.pop()).map(|best| best.state).collect()
    }

    #[test]
    fn gives_each_state_once_and_the_best_first() {
        let mut layer = Layer::new(10_000);
        deliver_all(&mut layer, (0..3_000).map(|n| n * 7 % 1_000));
        assert_eq!(drain(&mut layer), (0..1_000).rev().collect::<Vec<_>>());
        deliver_all(&mut layer, 990..1_002);
        assert_eq!(drain(&mut layer), [1_001, 1_000]);
    }

    #[test]
    fn thinning_keeps_the_expanded_states_and_the_better_half() {
        let mut layer = Layer::new(100);
        deliver_all(&mut layer, 0..20);
        drain(&mut layer);
        deliver_all(&mut layer, (20..101).rev());
        assert!(layer.is_overflowing());
        layer.thin();
        deliver_all(&mut layer, 0..101);
        assert_eq!(drain(&mut layer), (60..101).rev().collect::<Vec<_>>());
        assert!((0..20).all(|state| layer.states().contains(&state)));
    }
}
