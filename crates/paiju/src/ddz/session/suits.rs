//! Suits for the cards of Dou Dizhu, which the game itself does without.

use std::cmp::Reverse;

use deck::{Card, Generator, Seed, shuffle};
use doudizhu_ai::{Event, SEATS};
use doudizhu_split::{Hand, Play, Rank};

/// Which actual card each rank in a game stands for.
///
/// Suits are shuffled apart from the ranks, so they tell nothing of anyone's hand.
#[derive(Clone, Debug)]
pub(super) struct Suits {
    rng: Generator,
    undealt: Vec<Card>,
    hands: [Vec<Card>; SEATS],
    bottom: Vec<Card>,
    /// The cards of each event so far.
    shown: Vec<Vec<Card>>,
}

impl Suits {
    pub(super) fn new(seed: Seed) -> Suits {
        let (undealt, hands, bottom, shown) = Default::default();
        let mut suits = Suits { rng: seed.generator(), undealt, hands, bottom, shown };
        suits.gather();
        suits
    }

    fn gather(&mut self) {
        self.undealt = (0..).map_while(Card::from_index).collect();
        shuffle(&mut self.undealt, &mut self.rng);
        self.hands = Default::default();
    }

    /// Follows the game's next event. A play is made of the `chosen` cards.
    pub(super) fn follow(&mut self, event: &Event, chosen: &[Card]) {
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
            Event::Redeal => {
                self.gather();
                Vec::new()
            }
            _ => Vec::new(),
        };
        self.shown.push(cards);
    }

    fn deal(&mut self, seat: usize, ranks: Hand) -> Vec<Card> {
        let mut cards = take(&mut self.undealt, ranks);
        self.hands[seat].extend(&cards);
        for pile in [&mut cards, &mut self.hands[seat]] {
            pile.sort_by_key(|&card| (Reverse(Rank::from(card)), card.index()));
        }
        cards
    }

    /// The cards that `seat` holds, from the highest.
    pub(super) fn hand(&self, seat: usize) -> &[Card] {
        &self.hands[seat]
    }

    pub(super) fn bottom(&self) -> &[Card] {
        &self.bottom
    }

    /// The cards that the event of this number dealt or played.
    pub(super) fn shown(&self, event: usize) -> &[Card] {
        self.shown.get(event).map_or(&[], Vec::as_slice)
    }
}

/// Cards of `held` that make `play`, the body first.
pub(super) fn cards_of(play: Play, held: &[Card]) -> Vec<Card> {
    let mut held = held.to_vec();
    [play.body(), play.kickers()].into_iter().flat_map(|ranks| take(&mut held, ranks)).collect()
}

fn take(pile: &mut Vec<Card>, ranks: Hand) -> Vec<Card> {
    let take_one = |rank| {
        let position = pile.iter().position(|&card| Rank::from(card) == rank)?;
        Some(pile.remove(position))
    };
    ranks.cards().filter_map(take_one).collect()
}
