//! Why a call or a move was refused.

use std::fmt;

use base::{Lang, Localize, Text, tr};
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The most characters of a parser's complaint that are passed on: it may quote the whole input.
const LONGEST_COMPLAINT: usize = 300;

/// The result of a call or a move.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The kinds of failure. Programs may rely on their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Code {
    /// A field is missing, unknown, of the wrong type or out of range, or two do not go together.
    BadRequest,
    /// The options describe no game that can be played.
    BadOptions,
    /// Cards, a level, a record or a name cannot be read, or make no sense.
    BadInput,
    /// No call or game has this name.
    NotFound,
    /// The input or the answer is over a limit of size.
    TooLarge,
    /// The seat may not move now.
    NotYourTurn,
    /// The move is against the rules.
    Illegal,
    /// The budget ended, or the call was cancelled, before there was anything to answer.
    OutOfBudget,
    /// The request was sound, but what it asks for could not be done.
    Failed,
}

impl Code {
    /// A failure of this kind, in the words of `cause`: a library's error, or a `tr!` text.
    pub fn because(self, cause: impl Localize) -> Error {
        Error { code: self, field: None, text: Text::of(&cause) }
    }

    /// Reads `json` as a `T`. A failure is of this kind, and names the field that is wrong.
    #[doc(hidden)]
    pub fn read<T: DeserializeOwned>(self, json: &Value) -> Result<T> {
        serde_path_to_error::deserialize(json).map_err(|error| {
            let cause: String = error.inner().to_string().chars().take(LONGEST_COMPLAINT).collect();
            let failure =
                self.because(tr!("cannot read the JSON: {cause}", "无法读取 JSON：{cause}"));
            match error.path().iter().next() {
                Some(serde_path_to_error::Segment::Map { key }) => failure.at(&base::excerpt(key)),
                _ => failure,
            }
        })
    }
}

/// A failure. Its text does not name the field, so that each front end can call the field what
/// its users do: `--first-deal`, a file's name, or `first_deal`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Error {
    /// The kind of failure.
    pub code: Code,
    /// The request's field that is at fault, if it is one field.
    pub field: Option<String>,
    /// What is wrong, and what would be right.
    pub text: Text,
}

impl Error {
    /// Says which field of the request is at fault.
    #[must_use]
    pub fn at(self, field: &str) -> Error {
        Error { field: Some(field.to_owned()), ..self }
    }

    /// The text after `place`, which is what the user calls the field.
    #[doc(hidden)]
    pub fn after(&self, place: &str, lang: Lang) -> String {
        match self.text.localized(lang) {
            // A quoted value needs no colon before it, as in `--beat "45": …`.
            text if text.starts_with('"') => format!("{place} {text}"),
            text => tr!(lang, "{place}: {text}", "{place}：{text}"),
        }
    }

    fn with_field(&self, lang: Lang) -> String {
        self.field
            .as_ref()
            .map_or_else(|| self.text.localized(lang), |field| self.after(field, lang))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.with_field(Lang::En))
    }
}

impl Localize for Error {
    fn chinese(&self) -> String {
        self.with_field(Lang::Zh)
    }
}

impl std::error::Error for Error {}

/// Reads the text of `field` with an engine's own parser.
#[doc(hidden)]
pub fn parse<T: std::str::FromStr<Err: Localize>>(text: &str, field: &str) -> Result<T> {
    text.parse().map_err(|error| Code::BadInput.because(error).at(field))
}
