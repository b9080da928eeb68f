//! Dou Dizhu (斗地主): bots and hints. It re-exports the game from `doudizhu`, and the solver
//! `doudizhu-endgame` as [`endgame`].
//!
//! ```
//! use arena::Game;
//! use deck::{Budget, Seed};
//! use doudizhu_ai::{Bot, DouDizhu, Options, hint};
//!
//! // A game between three bots, from the bidding to the score.
//! let mut bots = [Bot::Heuristic, Bot::Greedy, Bot::Random].map(|bot| bot.agent(Budget::new()));
//! let outcome = arena::play::<DouDizhu>(&Options::default(), Seed::new(7), &mut bots)?;
//! assert_eq!((0..3).map(|seat| outcome.points(seat)).sum::<i32>(), 0);
//!
//! // The landlord's best first plays, from what that seat can see.
//! let game = DouDizhu::start(&Options::default().with_landlord(0), Seed::new(7), &mut |_| {})?;
//! let view = game.view(0);
//! let hint = hint(&view, &Budget::new().with_nodes(100), Seed::new(1))?;
//! assert!(view.legal_actions().contains(&hint.best()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - [`DouDizhu`] is the game, played through [`arena::Game`]: [`Action`]s in, [`Event`]s out.
//! - A [`View`] is all that one seat knows. [`View::from_history`] makes one from the account of
//!   a game that is played elsewhere.
//! - A [`Bot`] decides from a view alone, and so does [`hint()`]. A [`Strategy`] adds what it
//!   plays for.
//! - [`endgame`] solves positions in which every hand is open.

mod bot;
mod coach;
mod expert;
mod policy;
mod search;
mod strategy;
#[cfg(feature = "tuner")]
#[doc(hidden)]
pub mod tuner;

/// Runs the example in the README.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub use bot::{Bot, ParseBotError};
pub use coach::Grade;
#[doc(hidden)]
pub use coach::{BidJudgement, Judgement, Snapshot, SnapshotError, bid_text, judge, judge_bid};
pub use doudizhu::{
    Action, Auction, DEALT, DouDizhu, Event, Factors, GameError, HistoryError, MAX_BID, Options,
    OptionsError, Phase, PlayProblem, SEATS, Score, Shuffle, Stack, View, WildRank,
};
pub use doudizhu_endgame as endgame;
#[doc(hidden)]
pub use expert::weights::supply_weights;
pub use search::{Choice, Hint, hint, hint_for};
pub use strategy::{Objective, Strategy};
