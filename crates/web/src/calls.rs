//! Calls by name.

use paiju::{Code, Status, Text};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::watcher::{DEFAULT_MEMORY, Watcher, context};
use crate::{Thrown, fresh_seed, to_json};

/// The most that a request can ask for. One allocation must stay under 2 GiB.
const MOST_MEMORY: usize = 1 << 30;

pub(crate) fn read<T: DeserializeOwned>(json: &str) -> paiju::Result<T> {
    serde_json::from_str(json).map_err(|error| {
        Code::BadRequest.because(rooms::refusal::Code::BadRequest.unreadable(error).text)
    })
}

/// What a call found out.
#[wasm_bindgen]
pub struct Reply(paiju::Reply);

#[wasm_bindgen]
impl Reply {
    /// The answer, or a listing's rows as an array.
    pub fn json(&self) -> String {
        let json = self.0.json();
        if self.0.is_listing() { format!("[{}]", json.trim_end().replace('\n', ",")) } else { json }
    }

    /// The `status`, and the answer's `text` for people.
    pub fn summary(&self) -> String {
        let status = match self.0.status() {
            Status::Complete => "complete",
            Status::Invalid => "invalid",
            _ => "incomplete",
        };
        let text = self.0.complaint().unwrap_or_else(|| Text::each(|lang| self.0.text(lang)));
        to_json(&json!({"status": status, "text": text}))
    }
}

/// Makes the call of this name.
#[wasm_bindgen]
pub fn call(name: &str, request: &str, watcher: Watcher) -> Result<Reply, Thrown> {
    let request: Value = read(request)?;
    let memory = if request["memory"].is_null() { DEFAULT_MEMORY } else { MOST_MEMORY };
    let context = context(fresh_seed()?, watcher).with_memory_limit(memory);
    Ok(Reply(paiju::call(name, request, &context)?))
}

/// The schemas from which the package's types are generated.
#[wasm_bindgen]
pub fn schemas() -> String {
    to_json(&paiju::schemas(|generator| {
        json!({
            "choice": generator.subschema_for::<paiju::Choice>(),
            "error": generator.subschema_for::<paiju::Error>(),
            "outcome": generator.subschema_for::<arena::Outcome>(),
            "progress": generator.subschema_for::<paiju::Progress>(),
            "record": generator.subschema_for::<paiju::RecordFile>(),
        })
    }))
}
