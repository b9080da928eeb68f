//! The whole game: bidding, play and scoring.

mod action;
mod board;
mod error;
mod event;
mod history;
mod options;
mod state;
mod view;

pub use action::Action;
pub(crate) use board::for_each_play;
pub use board::{Phase, Score};
pub use error::GameError;
pub use event::Event;
pub use history::{HistoryError, PlayProblem};
pub use options::Options;
pub use state::DouDizhu;
pub use view::View;

use deck::{Generator, shuffle};
use doudizhu_split::{Hand, Rank};

/// The number of players.
pub const SEATS: usize = 3;
/// The highest bid, which ends the bidding at once.
pub const MAX_BID: u8 = 3;

/// The cards dealt to each seat.
pub const DEALT: usize = 17;
/// The bottom cards.
pub(crate) const BOTTOM: usize = 3;

/// The seat that plays after `seat`.
#[inline]
pub(crate) const fn next(seat: usize) -> usize {
    if seat == SEATS - 1 { 0 } else { seat + 1 }
}

/// Cards together that are known to be from one deck.
#[inline]
pub(crate) fn join(some: Hand, others: Hand) -> Hand {
    Hand::from_bits(some.to_bits() + others.to_bits()).expect("the cards are from one deck")
}

/// Shuffles `cards` and deals piles of these sizes.
pub(crate) fn deal<const PILES: usize>(
    cards: Hand,
    sizes: [usize; PILES],
    rng: &mut Generator,
) -> [Hand; PILES] {
    let (mut pack, mut len) = ([Rank::Three; Hand::DECK.len() + 4], 0);
    for rank in Rank::ALL {
        // Writing four copies every time is quicker than a loop of varying length.
        pack[len..len + 4].fill(rank);
        len += usize::from(cards.count(rank));
    }
    shuffle(&mut pack[..len], rng);
    let mut pack = pack[..len].iter().map(|&rank| Hand::from(rank).to_bits());
    sizes.map(|size| {
        Hand::from_bits(pack.by_ref().take(size).sum()).expect("the cards are from one deck")
    })
}
