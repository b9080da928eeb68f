//! The smallest game with secrets: a model for implementing [`Game`], and a game to try things on.

use deck::{Generator, Localize, Seed, shuffle};

use crate::game::Game;
use crate::outcome::Outcome;

const CARDS: u8 = 9;
const HAND: usize = 3;

/// Two seats get three of the cards 0 to 8 each. Seat 0 leads to each of three tricks, the higher
/// card takes it, and most tricks win. An action is a card, and an event is a seat and its card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HighCard {
    hands: [Vec<u8>; 2],
    played: Vec<u8>,
}

/// What a seat of [`HighCard`] knows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HighCardView {
    /// Whose view it is.
    pub seat: usize,
    /// That seat's cards, in ascending order.
    pub hand: Vec<u8>,
    /// The cards played so far, by the two seats in turn.
    pub played: Vec<u8>,
}

/// A seat of [`HighCard`] played a card that it does not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not in the hand")]
pub struct NotInHand(u8);

impl Localize for NotInHand {
    fn chinese(&self) -> String {
        format!("手中没有 {}", self.0)
    }
}

/// `count` random cards that are not in `taken`, in ascending order.
fn deal(count: usize, taken: &[u8], rng: &mut Generator) -> Vec<u8> {
    let mut cards: Vec<u8> = (0..CARDS).filter(|card| !taken.contains(card)).collect();
    shuffle(&mut cards, rng);
    cards.truncate(count);
    cards.sort_unstable();
    cards
}

impl Game for HighCard {
    const NAME: &'static str = "high-card";

    type Options = ();
    type Action = u8;
    type Event = (usize, u8);
    type View = HighCardView;
    type Error = NotInHand;

    fn start(_: &(), seed: Seed, _: &mut impl FnMut(Self::Event)) -> Result<Self, NotInHand> {
        let rng = &mut seed.generator();
        let first = deal(HAND, &[], rng);
        let second = deal(HAND, &first, rng);
        Ok(HighCard { hands: [first, second], played: Vec::new() })
    }

    fn seats(&self) -> usize {
        2
    }

    fn turn(&self) -> Option<usize> {
        (self.played.len() < 2 * HAND).then_some(self.played.len() % 2)
    }

    fn legal_actions(&self, actions: &mut Vec<u8>) {
        actions.clone_from(&self.hands[self.played.len() % 2]);
    }

    fn play(&mut self, card: &u8, events: &mut impl FnMut(Self::Event)) -> Result<(), NotInHand> {
        let seat = self.played.len() % 2;
        let hand = &mut self.hands[seat];
        let place = hand.iter().position(|held| held == card).ok_or(NotInHand(*card))?;
        self.played.push(hand.remove(place));
        events((seat, *card));
        Ok(())
    }

    fn view(&self, seat: usize) -> HighCardView {
        HighCardView { seat, hand: self.hands[seat].clone(), played: self.played.clone() }
    }

    fn reveal(event: &Self::Event, _: usize) -> Option<Self::Event> {
        Some(*event)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.turn().is_none().then(|| {
            let taken_by_second = self.played.chunks(2).filter(|trick| trick[1] > trick[0]).count();
            Outcome::won_by(2, [usize::from(2 * taken_by_second > HAND)])
        })
    }

    fn sample(view: &HighCardView, rng: &mut Generator) -> Self {
        let seen = [&view.hand[..], &view.played[..]].concat();
        let other = deal((2 * HAND).saturating_sub(seen.len()), &seen, rng);
        let mut hands = [view.hand.clone(), other];
        hands.rotate_left(view.seat % 2);
        HighCard { hands, played: view.played.clone() }
    }
}
