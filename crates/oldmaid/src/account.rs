//! Checking events that come from another program.

use crate::action::Phase;
use crate::event::Event;
use crate::memory::Memory;
use crate::options::MAX_HAND;
use crate::view::View;

impl View {
    /// Whether `events` can be all that this seat has seen of its game. A bot may be given events
    /// from outside only if they pass.
    #[doc(hidden)]
    pub fn follows_from(&self, events: &[Event]) -> bool {
        let [Event::Began { options }, later @ ..] = events else { return false };
        if options != self.options() || self.check_moves(later).is_none() {
            return false;
        }
        // The moves fit, so a memory can follow the cards. It believes nothing if they do not fit.
        let mut memory = Memory::new(self.seat).with_max_worlds(1);
        events.iter().for_each(|event| memory.observe(event));
        memory.cards(self.seat) == self.hand.len()
            && memory.cards(self.holder()) == self.counts()[self.holder()]
    }

    /// Follows the size of each hand, and checks that each move comes in turn and names a place in it.
    fn check_moves(&self, events: &[Event]) -> Option<()> {
        let mut counts: Vec<usize> = Vec::new();
        // Who offers to whom, and who holds a card that was just drawn.
        let (mut offer, mut drawer) = (None, None);
        for event in events {
            let fits = match *event {
                Event::Dealt { seat, count, ref hand, .. } => {
                    counts.push(count);
                    seat == counts.len() - 1 && hand.as_ref().is_none_or(|hand| hand.len() == count)
                }
                _ if counts.len() != self.options().players => false,
                Event::Moved { seat, from, to } => from.max(to) < *counts.get(seat)?,
                Event::Mixed { seat, ref hand } => hand.len() == *counts.get(seat)?,
                Event::Offered { seat, to, .. } => {
                    let are_in = *counts.get(seat)? > 0 && *counts.get(to)? > 0;
                    are_in && seat != to && drawer.is_none() && offer.replace((seat, to)).is_none()
                }
                Event::Drew { seat, from, position, .. } => {
                    (offer.take()? == (from, seat) && position < counts[from]).then_some(())?;
                    (counts[from], drawer) = (counts[from] - 1, Some(seat));
                    true
                }
                Event::Paired { seat, position, .. } => {
                    (drawer.take()? == seat && position < counts[seat]).then_some(())?;
                    counts[seat] -= 1;
                    true
                }
                Event::Placed { seat, position } => {
                    (drawer.take()? == seat && position <= counts[seat]).then_some(())?;
                    counts[seat] += 1;
                    true
                }
                Event::Stalled { .. } | Event::Out { .. } => true,
                Event::Began { .. } | Event::Ended { .. } => false,
            };
            (fits && counts.iter().all(|&count| count <= MAX_HAND)).then_some(())?;
        }
        let phases = (self.phase() == Phase::Draw, self.phase() == Phase::Place);
        (counts == self.counts() && (offer.is_some(), drawer.is_some()) == phases).then_some(())
    }
}
