//! The trait behind a [`Session`](super::Session), and the small types that its methods use.

use std::any::Any;
use std::str::FromStr;

use arena::Outcome;
use base::{Budget, Text, excerpt, fold, tr};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Code, Error, Result};

/// How well a bot plays. Every game has a bot for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Skill {
    /// For beginners.
    Easy,
    /// Sound play, with little or no search.
    #[default]
    Normal,
    /// The strongest.
    Hard,
    /// Between normal and hard: Dou Dizhu's `expert`. In the other games it is hard.
    Expert,
}

impl Skill {
    /// The value for this skill.
    #[doc(hidden)]
    pub fn pick<T>(self, easy: T, normal: T, hard: T) -> T {
        match self {
            Skill::Easy => easy,
            Skill::Normal => normal,
            Skill::Hard | Skill::Expert => hard,
        }
    }

    /// The name in JSON.
    pub fn name(self) -> &'static str {
        if self == Skill::Expert { "expert" } else { self.pick("easy", "normal", "hard") }
    }
}

impl FromStr for Skill {
    type Err = Error;

    fn from_str(name: &str) -> Result<Skill> {
        match fold(name).as_str() {
            "easy" | "简单" => Ok(Skill::Easy),
            "normal" | "普通" => Ok(Skill::Normal),
            "hard" | "困难" => Ok(Skill::Hard),
            "expert" | "较难" => Ok(Skill::Expert),
            _ => {
                let name = excerpt(name);
                let text = tr!(
                    "{name:?} is not a bot; write easy, normal or hard",
                    "{name:?} 不是机器人名称；可选：easy（简单）、normal（普通）、hard（困难）",
                );
                Err(Code::BadInput.because(text).at("bot"))
            }
        }
    }
}

/// Who may know that a move was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SeenBy {
    /// Every seat.
    All,
    /// Only the seat that moved, as when an Old Maid hand is rearranged.
    Mover,
}

/// A bot's move, or a hint.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Choice {
    /// The move, as `play` takes it. It is `null` if a hint finds nothing to suggest.
    #[serde(rename = "move")]
    pub choice: Value,
    /// The reason for a hint.
    pub text: Option<Text>,
    /// What the bot believed, beside the truth. Show it only after the game.
    pub beliefs: Option<Value>,
}

impl Choice {
    pub(crate) fn new(choice: impl Serialize, text: Option<Text>) -> Choice {
        Choice { choice: to_json(choice), text, beliefs: None }
    }
}

/// A game's record, as a file to save.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RecordFile {
    /// The file's usual extension, without the dot.
    pub extension: &'static str,
    /// The file's content.
    pub text: String,
}

/// The seat of a watcher, which no secret is meant for. Only [`Table::events`] takes it.
pub(crate) const NO_SEAT: usize = usize::MAX;

/// One game, in JSON. The session has checked that a `seat` exists and, where it must, may move.
/// Each method is described at the session's method of the same name.
pub(crate) trait Table: Any + Send + Sync {
    fn turn(&self) -> Vec<usize>;

    fn step(&self, seat: usize) -> usize;

    fn view(&self, seat: usize) -> Value;

    fn public_view(&self) -> Value;

    fn legal(&self, seat: usize) -> Value;

    fn moves(&self, seat: usize) -> Vec<Value>;

    fn event_count(&self) -> usize;

    fn events(&self, seat: usize, since: usize) -> Vec<Value>;

    fn play(&mut self, seat: usize, choice: &Value) -> Result<SeenBy>;

    fn outcome(&self) -> Option<Outcome>;

    fn bot_move(&self, seat: usize, bot: &str, budget: &Budget) -> Result<Choice>;

    fn searches(&self, bot: &str) -> bool;

    fn hint(&self, seat: usize, budget: &Budget) -> Result<Choice>;

    fn hint_price(&self) -> Option<Value> {
        None
    }

    fn record(&self, seat: usize) -> RecordFile;

    fn succeed(&mut self, _earlier: &dyn Table) {}

    /// The options of the next game at this table, if this one changes them.
    fn next_options(&self) -> Option<Value> {
        None
    }

    /// A separate copy.
    fn fork(&self) -> Box<dyn Table>;

    fn share(&self) -> Box<dyn Table> {
        self.fork()
    }
}

/// The JSON of one of this crate's types. None of them has a value that JSON cannot hold.
pub(crate) fn to_json(value: impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

pub(crate) fn not_your_turn() -> Error {
    Code::NotYourTurn.because(tr!("it is not your turn", "还没轮到你"))
}
