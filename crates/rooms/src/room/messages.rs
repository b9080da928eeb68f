//! What clients say to a room, and the short things that it says back.

use paiju::{Skill, Text};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::refusal::{Code, Refusal};
use crate::sgs::Habits;

// Variants without fields have braces, or serde would let unknown fields through.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase", deny_unknown_fields)]
pub(super) enum Request {
    Join {
        name: String,
        /// Whether to watch and wait if there is no seat now.
        #[serde(default)]
        wait: bool,
    },
    Resume {
        token: String,
    },
    Options {
        options: Map<String, Value>,
    },
    Seat {
        seat: usize,
        // Without this a missing field would count as `null`, and remove a person.
        #[serde(deserialize_with = "Option::deserialize")]
        bot: Option<Skill>,
    },
    Start {
        bot: Option<Skill>,
    },
    Ready {},
    Move {
        round: u64,
        step: usize,
        #[serde(rename = "move")]
        choice: Value,
    },
    Draft {
        #[serde(rename = "move")]
        choice: Value,
    },
    Habits {
        habits: Habits,
    },
    Hint {
        /// Whether a hint that the seat's last move paid for is given again, for nothing.
        #[serde(default)]
        repeat: bool,
    },
    Back {},
    Stop {},
    Record {
        round: Option<u64>,
    },
    Beliefs {},
    Leave {},
    Ping {},
}

/// A client's message, or why it cannot be read. Either way it gets its answer in its turn.
#[derive(Debug)]
pub struct Message {
    pub(super) id: Option<u64>,
    pub(super) request: Result<Request, Refusal>,
}

impl Message {
    pub fn read(bytes: &[u8]) -> Message {
        let mut id = None;
        let mut read = || {
            let mut fields: Map<String, Value> = serde_json::from_slice(bytes)
                .map_err(|error| Code::BadRequest.unreadable(error))?;
            id = Code::BadRequest.read(&fields.remove("id").unwrap_or_default())?;
            Code::BadRequest.read(&fields.into())
        };
        let request = read();
        Message { id, request }
    }
}

#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Answer {
    Ok,
    Error(Refusal),
    Welcome {
        seat: Option<usize>,
        token: String,
    },
    Hint {
        round: u64,
        step: usize,
        #[serde(rename = "move")]
        choice: Value,
        text: Option<Text>,
    },
    Draft {
        round: u64,
        step: usize,
        legal: Value,
    },
    Record {
        filename: String,
        text: String,
    },
    Beliefs {
        draws: Vec<Value>,
    },
}

impl Answer {
    /// The frame that answers the message with this `id`.
    pub fn frame(&self, id: Option<u64>) -> String {
        #[derive(Serialize)]
        struct Frame<'a> {
            #[serde(flatten)]
            answer: &'a Answer,
            id: Option<u64>,
        }
        serde_json::to_string(&Frame { answer: self, id }).unwrap_or_default()
    }
}
