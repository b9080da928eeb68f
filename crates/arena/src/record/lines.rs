//! The lines of a record as they are written, and the checksum that ties them together.

use std::fmt;

use deck::Seed;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Player;

pub(super) const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Header {
    pub(super) format: u64,
    pub(super) game: String,
    pub(super) seed: Seed,
    pub(super) options: Value,
    pub(super) players: Vec<Player>,
}

/// Only `action` is needed, so that another program can write a record. The rest is checked if
/// it is there.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MoveLine {
    #[serde(rename = "move")]
    pub(super) number: Option<usize>,
    pub(super) seat: Option<usize>,
    pub(super) action: Value,
    pub(super) check: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) outcome: Option<Value>,
}

/// What JSON cannot hold becomes `null`, which `check_game` reports as a record that fails.
pub(super) fn to_value(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

pub(super) fn to_line(line: &impl Serialize) -> String {
    serde_json::to_string(line).unwrap_or_default() + "\n"
}

/// 32-bit FNV-1a over the seed, the options and the actions so far, each as compact JSON with
/// sorted keys. It catches damage that leaves a move legal. Names are left out, and may be edited.
#[derive(Clone, Copy, Debug)]
pub(super) struct Checksum(u32);

impl Checksum {
    pub(super) fn of_header(header: &Header) -> Checksum {
        Checksum(0x811c_9dc5).with(&header.seed.value().into()).with(&header.options)
    }

    pub(super) fn with(self, value: &Value) -> Checksum {
        let mut sorted = value.clone();
        sorted.sort_all_objects();
        let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Checksum(sorted.to_string().bytes().fold(self.0, step))
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}
