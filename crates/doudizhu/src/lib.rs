//! The game of Dou Dizhu (斗地主): the auction, play and scoring, in its classic and online forms.
//!
//! ```
//! use arena::Game;
//! use deck::Seed;
//! use doudizhu::{DouDizhu, Options};
//!
//! let mut game = DouDizhu::start(&Options::default().with_landlord(0), Seed::new(7), &mut |_| {})?;
//! while let Some(seat) = game.turn() {
//!     // The first legal action is a pass, or for the leader the lowest single.
//!     let action = game.view(seat).legal_actions()[0];
//!     game.play(&action, &mut |_| {})?;
//! }
//! let score = game.view(0).score().unwrap();
//! assert_eq!((score.is_spring(), score.points()), (true, [4, -2, -2]));
//! # Ok::<(), doudizhu::GameError>(())
//! ```
//!
//! - [`DouDizhu`] is the game, played through [`arena::Game`]: [`Action`]s in, [`Event`]s out.
//! - [`Options`] switch on robbing, doubling, showing, wild cards, two players, a stacked pack or a
//!   given deal.
//! - A [`View`] is all that one seat knows. [`View::from_history`] makes one for a game that is
//!   played elsewhere.
//! - [`pick_reading`] decides which play some cards mean when they have several readings.

mod action;
mod auction;
mod board;
mod dealer;
mod error;
mod event;
mod history;
mod mode;
mod options;
mod options_error;
mod reading;
mod saved;
mod score;
mod stack;
mod state;
mod suits;
mod view;
mod view_json;

pub use action::Action;
pub use board::{Phase, for_each_play, for_each_wild_play};
pub use error::GameError;
pub use event::Event;
pub use history::{HistoryError, PlayProblem};
pub use options::{Auction, Options, Shuffle, WildRank};
pub use options_error::OptionsError;
pub use reading::pick_reading;
pub use score::{Factors, Score};
pub use stack::Stack;
pub use state::DouDizhu;
pub use suits::Suits;
pub use view::View;

use deck::{Generator, shuffle};
use doudizhu_split::{Hand, Rank};

/// The number of players in the classic game. With two, an array's third seat is empty.
pub const SEATS: usize = 3;
/// The highest bid, which ends the bidding at once.
pub const MAX_BID: u8 = 3;

/// The cards dealt to each seat.
pub const DEALT: usize = 17;
/// The number of bottom cards.
#[doc(hidden)]
pub const BOTTOM: usize = 3;

/// The seat that plays after `seat`, among three.
#[inline]
#[doc(hidden)]
pub const fn next(seat: usize) -> usize {
    if seat == SEATS - 1 { 0 } else { seat + 1 }
}

/// Adds two sets of cards. Panics unless one deck has them all.
#[inline]
#[doc(hidden)]
pub fn join(some: Hand, others: Hand) -> Hand {
    Hand::from_bits(some.to_bits() + others.to_bits()).expect("the cards are from one deck")
}

/// Shuffles `cards` and deals piles of these sizes.
#[doc(hidden)]
pub fn deal<const PILES: usize>(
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
