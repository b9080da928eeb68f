//! The Sanguosha (三国杀) engine: 160 cards, 57 generals, the role game, 斗地主 and 2v2.
//!
//! ```
//! use arena::Game;
//! use deck::{Lang, Seed, below};
//! use sanguosha::{Options, Sanguosha};
//!
//! let (mut log, mut legal, mut rng) = (Vec::new(), Vec::new(), Seed::new(1).generator());
//! let options = Options::default().with_players(5);
//! let mut game = Sanguosha::start(&options, Seed::new(7), &mut |event| log.push(event))?;
//! while game.turn().is_some() {
//!     game.legal_actions(&mut legal);
//!     game.play(&legal[below(&mut rng, legal.len())], &mut |event| log.push(event))?;
//! }
//! assert!(game.outcome().is_some());
//! println!("{}", log[log.len() - 1].text(game.table(), Lang::Zh));
//! # Ok::<(), sanguosha::GameError>(())
//! ```
//!
//! A [`Sanguosha`] is plain data that can be cloned or saved at any decision. Its public part is
//! the [`Table`], which holds the [`Question`] to be answered by an [`Action`]. A bot gets a
//! [`View`], and can sample whole games from it. A [`Position`] sets up any table by hand,
//! and a [`Scenario`] plays scripted choices from one.

/// Implements `Display` and `Localize` by way of a `message(lang)` method.
macro_rules! localized {
    ($type:ty) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(&self.message(deck::Lang::En))
            }
        }

        impl deck::Localize for $type {
            fn chinese(&self) -> String {
                self.message(deck::Lang::Zh).into()
            }
        }
    };
}

/// Whether a field is left out of JSON, so that games without it are written as they always were.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

mod action;
mod card;
mod cards;
mod event;
mod flow;
mod game;
mod generals;
mod hooks;
mod legal;
mod mode;
mod options;
mod pack;
mod position;
mod question;
mod role;
mod sample;
mod save;
mod scenario;
#[cfg(feature = "schema")]
mod schema;
mod seat;
mod secrets;
mod snapshot;
mod table;
mod text;
mod view;

pub use action::Action;
pub use card::{Card, CardKind, CardSet, CardSetIter, Category, Color, Played};
pub use event::Event;
pub use game::{GameError, Sanguosha};
pub use generals::{Gender, General, Kingdom, Skill};
pub use hooks::Ability;
pub use mode::Mode;
pub use options::{Deck, Lineup, Options};
pub use pack::{Pack, Packs};
pub use position::{PlayerSetup, Position, PositionError};
pub use question::{Damage, Demand, Judgement, Nature, Question};
pub use role::{Ending, Role};
pub use scenario::{Scenario, ScenarioError};
pub use seat::{MAX_PLAYERS, Seat, SeatSet, SeatSetIter};
pub use snapshot::Snapshot;
pub use table::{Delayed, Phase, Player, Table, Turn};
pub use text::{CardPattern, NameError};
pub use view::View;
