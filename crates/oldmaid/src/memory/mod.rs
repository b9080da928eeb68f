//! A seat's memory of a game, and what follows from it.

mod beliefs;

use deck::Card;

pub use self::beliefs::{Beliefs, Chance};
use crate::event::Event;
use crate::options::Options;

/// What one seat remembers of a game. It follows the cards that it has seen.
#[derive(Clone, Debug)]
pub struct Memory {
    seat: usize,
    options: Options,
    hands: Vec<Vec<Option<Card>>>,
    drawn: Option<Card>,
}

impl Memory {
    /// An empty memory for `seat`.
    pub fn new(seat: usize) -> Memory {
        Memory { seat, options: Options::default(), hands: Vec::new(), drawn: None }
    }

    /// Takes in an event. Give it each one, from the first.
    pub fn observe(&mut self, event: &Event) {
        let Some(event) = event.seen_by(self.seat) else { return };
        match event {
            Event::Began { options } => *self = Memory { options, ..Memory::new(self.seat) },
            Event::Dealt { count, hand, .. } => {
                self.hands.push((0..count).map(|at| Some(hand.as_ref()?[at])).collect());
            }
            Event::Moved { seat, from, to } => {
                let card = self.hands[seat].remove(from);
                self.hands[seat].insert(to, card);
            }
            Event::Mixed { seat, hand } => self.hands[seat] = hand.into_iter().map(Some).collect(),
            Event::Offered { seat, mixed: true, .. } if seat != self.seat => {
                self.hands[seat].fill(None);
            }
            Event::Drew { from, position, card, .. } => {
                self.drawn = self.hands[from].remove(position).or(card);
            }
            Event::Paired { seat, position, .. } => drop(self.hands[seat].remove(position)),
            Event::Placed { seat, position } => self.hands[seat].insert(position, self.drawn),
            _ => {}
        }
    }

    /// What each card at the table may be.
    pub fn beliefs(&self) -> Beliefs {
        let variant = self.options.variant;
        let seen = self.hands.iter().flatten().flatten();
        let ghosts = self.options.ghosts - seen.filter(|&&card| variant.is_ghost(card)).count();
        let unseen = self.hands.iter().flatten().filter(|card| card.is_none()).count() as f64;
        let own = self.hands.get(self.seat).map_or(&[][..], Vec::as_slice);
        let ghost = ghosts as f64 / unseen;
        let chance = |card: &Option<Card>| match *card {
            Some(card) => Chance {
                ghost: variant.is_ghost(card).into(),
                pairs: own.iter().flatten().any(|&held| variant.is_pair(held, card)).into(),
            },
            None => Chance { ghost, pairs: (own.len() as f64 / unseen).min(1.0 - ghost) },
        };
        let hands = self.hands.iter().map(|hand| hand.iter().map(chance).collect()).collect();
        Beliefs { hands, exact: false }
    }
}
