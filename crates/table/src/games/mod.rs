//! The games as a room sees them: each turns a game crate's types into the protocol's JSON.

mod doudizhu;
mod duel;
mod oldmaid;
mod race;
mod scene;
mod setup;
mod suits;
mod turns;

use std::any::Any;
use std::time::Duration;

use arena::{Outcome, Player};
use deck::Seed;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(crate) use self::setup::{GameName, Setup};
use crate::refusal::{Refusal, Text};

/// How well a bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Skill {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Skill {
    fn pick<T>(self, easy: T, normal: T, hard: T) -> T {
        match self {
            Skill::Easy => easy,
            Skill::Normal => normal,
            Skill::Hard => hard,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.pick("easy", "normal", "hard")
    }
}

/// With the options and the moves, all that a game follows from.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Deal {
    pub(crate) seed: Seed,
    pub(crate) players: Vec<Player>,
    /// A generated sheep level, which a later version might not generate again from the seed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) level: Option<String>,
}

/// Who may know that a move was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SeenBy {
    All,
    Mover,
}

/// What a bot or a hint came to.
#[derive(Debug, Default)]
pub(crate) struct Thought {
    /// A move as a client would send it.
    pub(crate) choice: Option<Value>,
    /// The reason, for a hint.
    pub(crate) text: Option<Text>,
    /// What the bot believed, for showing after the game.
    pub(crate) beliefs: Option<Value>,
}

/// Thinking that has all it needs, and can be done on another thread.
pub(crate) struct Job {
    /// Whether it searches, and so must take its turn at a core.
    pub(crate) is_heavy: bool,
    pub(crate) run: Box<dyn FnOnce() -> Thought + Send>,
}

/// A file for a client to save.
#[derive(Debug)]
pub(crate) struct RecordFile {
    pub(crate) extension: &'static str,
    pub(crate) text: String,
}

/// One game, secrets and all. What takes a seat gives only what that seat may know.
pub(crate) trait Table: Any + Send + Sync {
    /// The seats that may move.
    fn turn(&self) -> Vec<usize>;

    /// How many moves `seat` has made.
    fn step(&self, seat: usize) -> usize;

    fn view(&self, seat: usize) -> Value;

    /// What a seat in [`turn`](Self::turn) may do.
    fn legal(&self, seat: usize) -> Value;

    /// What `seat` saw of the events after the first `told`, which then counts them all.
    fn events(&self, seat: usize, told: &mut usize) -> Vec<Value>;

    /// Makes a move for a seat in [`turn`](Self::turn). A refused one changes nothing.
    fn play(&mut self, seat: usize, choice: &Value) -> Result<SeenBy, Refusal>;

    fn outcome(&self) -> Option<Outcome>;

    fn bot_move(&mut self, seat: usize, skill: Skill) -> Job;

    /// How long a bot waits before its move, at the normal pace.
    fn pause(&self, skill: Skill) -> Duration;

    fn hint(&mut self, seat: usize) -> Job;

    /// The move with which a seat pays for a hint, unless hints are free.
    fn hint_price(&self) -> Option<Value> {
        None
    }

    /// The record, which holds every secret.
    fn record(&self, seat: usize) -> RecordFile;

    /// Takes over what the bots learnt in the game before.
    fn succeed(&mut self, _earlier: &mut dyn Table) {}
}
