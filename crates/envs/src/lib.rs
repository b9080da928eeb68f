//! The games as arrays, for learning: observations, action indices and batches.
//!
//! A [`Spec`] is a game with its options. It fixes the parts of an observation and the index of
//! every action. An [`Env`] plays one game, and a [`Batch`] plays many at once.
//!
//! ```
//! use envs::{Env, Spec};
//!
//! let spec = Spec::new("doudizhu", &serde_json::json!({"landlord": 0}))?;
//! let mut env = Env::new(&spec, deck::Seed::new(7))?;
//! while let Some(seat) = env.turn() {
//!     assert_eq!(env.observe(seat)?.len(), spec.observation_size());
//!     env.step(env.legal()[0].into())?;
//! }
//! assert_eq!(env.scores().rewards, [1.0, -1.0, -1.0]);
//! # Ok::<(), paiju::Error>(())
//! ```
//!
//! [`douzero`] and [`rlcard`] give the features and the lists of actions of those programs.
//!
//! This serves the Python package, and is no stable API.

#![doc(hidden)]

mod batch;
pub mod douzero;
mod env;
mod episode;
mod examples;
mod games;
mod layout;
pub mod rlcard;
mod spec;
mod turns;

pub use batch::{Batch, Step};
pub use env::Env;
pub use episode::Scores;
pub use examples::{Decisions, Examples};
pub use games::doudizhu::{CARD_FEATURES, Observer, action_cards, card_features};
pub use layout::Part;
pub use spec::Spec;
