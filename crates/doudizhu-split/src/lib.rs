//! Dou Dizhu (斗地主) hands, plays, move generation and an exhaustive split enumerator.
//!
//! ```
//! use doudizhu_split::{Hand, Notation, Rules, Splitter};
//!
//! let rules = Rules::default();
//! let hand: Hand = "3 3 3 4 5 6 7 8 9 10".parse()?;
//!
//! let splitter = Splitter::new(hand, rules)?;
//! assert_eq!(splitter.iter().count(), 44);
//! let best = &splitter.best(1)[0];
//! assert_eq!(best.display(rules, Notation::Standard).to_string(), "[3334,56789X]");
//!
//! let table = rules.reading("56789".parse()?)?;
//! assert_eq!(rules.replies(hand, table)[0].to_string(), "6789X");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - A [`Hand`] is any set of cards from one deck. Suits never matter.
//! - A *combo* is a set of cards that can be played at once. It has one or more *readings*:
//!   `33334444` is a four with two pairs, in two ways, or a plane with two singles.
//! - A [`Play`] is a combo under one reading, which is of one [`Kind`].
//! - [`Rules`] say which plays exist, classify cards, and generate leads and replies.
//! - A [`Split`] is a multiset of combos that uses up a hand. A [`Splitter`] lists, counts and
//!   ranks them.
//! - [`WildRules`] add a [`Wild`] rank (癞子), or none. They also arrange a hand and give hints.
//!
//! # How the enumerator works
//!
//! A hand is one 64-bit word with four bits a rank, so testing or removing a combo takes a few
//! instructions.
//!
//! 1. The hand's *large* combos, those that are neither singles nor pairs, are listed once, whatever
//!    their readings.
//! 2. A depth-first search visits each multiset of them once. A child drops the candidates that no
//!    longer fit. They are sorted by their trio, and two that need the same trio never fit together.
//!    So those of the last trio are leaves, and are visited in a plain loop.
//! 3. The cards that a node leaves are singles and pairs. A counter in one word runs through the ways
//!    to pair them, and each step is a split. The split is updated in place, so memory does not grow
//!    with their number.
//!
//! Counting and the fewest plays are a dynamic programme that uses up the highest rank in every way
//! and remembers each remainder. The best few splits come from a branch and bound on those counts.

mod arrange;
mod classify;
mod hand;
mod hints;
mod kickers;
mod kind;
mod moves;
mod odd;
mod packed;
mod play;
mod rank;
mod rules;
mod split;
mod text;
mod wild;

pub use classify::ComboError;
pub use hand::{CopiesError, Hand};
pub use kind::Kind;
pub use play::Play;
pub use rank::Rank;
pub use rules::{RuleSet, Rules};
pub use split::{Split, SplitError, Splits, Splitter, Tally};
pub use text::{
    Notation, ParseHandError, ParseNameError, PlayKind, ReadHandsError, SplitWriter, read_hands,
};
pub use wild::{BombClass, ParseWildError, Wild, WildRules};
