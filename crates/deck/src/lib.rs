//! Playing cards, seeds, shuffles and deals.
//!
//! ```
//! use deck::{Deck, Seed};
//!
//! let mut deck = Deck::standard();
//! deck.shuffle(&mut Seed::new(7).generator());
//! let hands = deck.deal(3, 5)?;
//! assert_eq!((hands.len(), hands[0].len(), deck.cards().len()), (3, 5, 37));
//! # Ok::<(), deck::DeckError>(())
//! ```
//!
//! A seed gives the same cards on every platform and in every release: this crate owns the
//! [`shuffle`] and the ranged draw ([`below`]), and [`Generator`] is a named algorithm.

mod audit;
mod card;
mod card_set;
mod chi_square;
mod deck;
mod parse;
mod seed;
mod shuffle;

pub use audit::{Audit, AuditCheck, AuditError, AuditTest, audit};
pub use base::{Budget, Cancel, Lang, Localize, Meter, tidy_json};
pub use card::{Card, Joker, Rank, Suit};
pub use card_set::{CardSet, CardSetIter};
pub use deck::{Deck, DeckError};
pub use parse::ParseCardError;
pub use seed::{Generator, Seed};
pub use shuffle::{below, riffle, sattolo, shuffle};
