//! Suits, for front ends that show real cards. The game itself has only ranks.

use std::cmp::Reverse;

use deck::{Card, Generator, Seed, shuffle};
use doudizhu_split::{Hand, Play, Rank};

use crate::{Event, SEATS};

/// The part of a game's seed that deals the suits.
const SUITS_STREAM: u64 = u64::MAX;

/// Which actual card each rank in a game stands for.
///
/// Suits are shuffled separately from the ranks, so they reveal nothing of anyone's hand.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Suits {
    rng: Generator,
    undealt: Vec<Card>,
    hands: [Vec<Card>; SEATS],
    bottom: Vec<Card>,
    /// The cards of each event so far.
    shown: Vec<Vec<Card>>,
}

impl Suits {
    /// The suits of the game with this `seed`, before its first event.
    pub fn new(seed: Seed) -> Suits {
        let (undealt, hands, bottom, shown) = Default::default();
        let rng = seed.derive(SUITS_STREAM).generator();
        let mut suits = Suits { rng, undealt, hands, bottom, shown };
        suits.gather();
        suits
    }

    fn gather(&mut self) {
        self.undealt = (0..).map_while(Card::from_index).collect();
        shuffle(&mut self.undealt, &mut self.rng);
        self.hands = Default::default();
    }

    /// Follows the game's next event. A play is made of the `chosen` cards.
    pub fn follow(&mut self, event: &Event, chosen: &[Card]) {
        let cards = match *event {
            Event::Dealt { seat, cards, .. } => self.deal(seat, cards),
            Event::Landlord { seat, bottom, .. } => {
                self.bottom = self.deal(seat, bottom);
                self.bottom.clone()
            }
            Event::Played { seat, .. } => {
                self.hands[seat].retain(|card| !chosen.contains(card));
                chosen.to_vec()
            }
            Event::FaceUp { seat, .. } => self.hands[seat].clone(),
            Event::Redeal => {
                self.gather();
                Vec::new()
            }
            _ => Vec::new(),
        };
        self.shown.push(cards);
    }

    fn deal(&mut self, seat: usize, ranks: Hand) -> Vec<Card> {
        let mut cards = take(&mut self.undealt, ranks.cards());
        self.hands[seat].extend(&cards);
        for pile in [&mut cards, &mut self.hands[seat]] {
            pile.sort_by_key(|&card| (Reverse(Rank::from(card)), card.index()));
        }
        cards
    }

    /// The cards that `seat` holds, from the highest.
    pub fn hand(&self, seat: usize) -> &[Card] {
        &self.hands[seat]
    }

    /// The bottom cards, once the landlord has taken them.
    pub fn bottom(&self) -> &[Card] {
        &self.bottom
    }

    /// The cards that the event of this number dealt, showed or played.
    pub fn shown(&self, event: usize) -> &[Card] {
        self.shown.get(event).map_or(&[], Vec::as_slice)
    }

    /// Cards of `held` that make `play`, the body first.
    pub fn cards_of(play: Play, held: &[Card]) -> Vec<Card> {
        take(&mut held.to_vec(), play.faces().map(|(real, _)| real))
    }
}

fn take(pile: &mut Vec<Card>, ranks: impl Iterator<Item = Rank>) -> Vec<Card> {
    let take_one = |rank| {
        let position = pile.iter().position(|&card| Rank::from(card) == rank)?;
        Some(pile.remove(position))
    };
    ranks.filter_map(take_one).collect()
}
