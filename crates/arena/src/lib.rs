//! What card games share: game and agent traits, matches, records and sampling search.
//!
//! A game implements [`Game`]. A bot implements [`Agent`], or is a closure given to [`from_fn`],
//! and sees only its seat's view. [`play`] runs one game and [`run_match`] compares two bots.
//!
//! ```
//! use arena::{HighCard, MatchOptions, Uniform, from_fn, run_match};
//! use deck::{Budget, Seed};
//!
//! // A bot that always plays its lowest card.
//! let lowest = || from_fn::<HighCard>(|_view, legal, _rng| legal[0]);
//!
//! let options = MatchOptions::default().with_games(200).with_seed(Seed::new(1));
//! let report = run_match::<HighCard, _, _>(&(), lowest, || Uniform, &options, &Budget::new(), |_| {})?;
//! assert_eq!(report.games, 200);
//! assert!(report.ci95[0] < report.win_rate && report.win_rate < report.ci95[1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agent;
mod check;
mod game;
mod high_card;
mod matches;
mod outcome;
mod play;
mod record;
mod search;

pub use agent::{Agent, Uniform, from_fn};
pub use check::{CheckError, check_game};
pub use game::Game;
pub use high_card::{HighCard, HighCardView, NotInHand};
pub use matches::{Control, Forfeit, GameResult, MatchOptions, MatchReport, Tally, run_match};
pub use outcome::{MAX_SEATS, Outcome};
pub use play::{PlayError, play, play_out};
pub use record::{Player, Record, RecordError, Seated, recorded_game};
pub use search::{Candidate, Estimate, SearchOptions, search};
