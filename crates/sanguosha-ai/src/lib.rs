//! Sanguosha (三国杀) valuation, odds, advice and bots. None of it sees more than one seat's view.
//!
//! ```
//! use deck::{Budget, Lang, Seed};
//! use sanguosha::{CardKind, PlayerSetup, Position};
//!
//! let me = PlayerSetup::default().with_hp(1).with_hand(["杀", "闪"]);
//! let enemy = PlayerSetup::default().with_hp(1);
//! let view = Position::new([me, enemy]).view()?;
//!
//! let advice = sanguosha_ai::advise(&view, &Budget::new().with_nodes(200), Seed::new(1))?;
//! let best = advice.best();
//! assert_eq!(best.action.card().map(|card| card.kind()), Some(CardKind::Slash));
//! println!("{}: {}", best.action.text(&view, Lang::Zh), best.reason(&view, Lang::Zh));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`advise`] ranks a seat's actions. [`Odds`] counts cards, [`RoleBeliefs`] infers roles, and
//! [`Bot`] makes agents for `arena`. [`Textbook`] is the tutorials' valuation, as a baseline.

mod advice;
mod bot;
mod heuristic;
mod odds;
mod roles;
mod search;
mod textbook;

/// Runs the example in the README.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub use advice::{Advice, AdviceError, Choice, advise};
pub use bot::{Bot, ParseBotError};
pub use heuristic::Heuristic;
pub use odds::{Holding, Odds, Trigger};
pub use roles::RoleBeliefs;
#[cfg(feature = "tuner")]
#[doc(hidden)]
pub use search::tuner;
pub use textbook::{Textbook, TextbookBot};
