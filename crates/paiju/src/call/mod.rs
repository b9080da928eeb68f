//! Calls: a typed request, and a typed answer.

mod context;
mod field;
mod listing;
mod named;
mod request;

use base::{Lang, Text};
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::context::{Context, Host, Progress};
pub use self::field::{Field, Shape, fields};
pub(crate) use self::listing::Listing;
pub use self::listing::ROWS;
pub use self::named::{CallInfo, Reply, call, calls};
pub use self::request::{Common, read_request};
use crate::error::Result;
use crate::text::style;

/// A request: the fields of one command. Start from `default()`, and set what you need.
///
/// ```
/// use paiju::{Call, Context, Seed, deck::Deal};
///
/// let mut deal = Deal::default();
/// deal.players = 4;
/// assert_eq!(deal.run(&Context::new(Seed::new(7)))?.hands.len(), 4);
/// # Ok::<(), paiju::Error>(())
/// ```
pub trait Call: Default + Serialize + DeserializeOwned + JsonSchema {
    /// The command's words with dots between, such as `"ddz.split"`.
    const NAME: &'static str;

    /// What the call finds out.
    type Answer: Answer + JsonSchema + 'static;

    /// Answers a request whose fields are known to be in range and to go together.
    #[doc(hidden)]
    fn answer(self, context: &Context) -> Result<Self::Answer>;

    /// Checks the request, and answers it.
    ///
    /// # Errors
    /// If a field is wrong, or what it holds cannot be read.
    fn run(self, context: &Context) -> Result<Self::Answer> {
        request::check(&self)?;
        self.answer(context)
    }
}

/// What a call found out. It serialises to the command's `--json`.
pub trait Answer: Serialize + Send {
    /// The answer for people, with a terminal's escape codes for colour.
    fn styled(&self, lang: Lang) -> String;

    /// The answer for people, as plain text.
    fn text(&self, lang: Lang) -> String {
        style::strip(&self.styled(lang))
    }

    /// Whether this is the whole answer.
    fn status(&self) -> Status {
        Status::Complete
    }

    /// Why there is nothing to show, if so. A command prints it as an error in place of the text.
    #[doc(hidden)]
    fn complaint(&self) -> Option<Text> {
        None
    }
}

/// How a call that answered came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// There is an answer. "Lose" and "unsolvable" are answers.
    Complete,
    /// The budget ended first, so the verdict is unknown or some games were not played.
    Incomplete,
    /// The call checked something, and found it wrong.
    Invalid,
}

impl Status {
    pub(crate) fn complete_if(is_complete: bool) -> Status {
        if is_complete { Status::Complete } else { Status::Incomplete }
    }
}
