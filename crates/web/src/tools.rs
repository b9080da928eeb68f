//! The table's tools.

use std::time::Duration;

use paiju::ddz::tools;
use rooms::level_tool;
use rooms::refusal::{Refusal, parse};
use wasm_bindgen::prelude::*;

use crate::watcher::{Watcher, context};
use crate::{Thrown, fresh_seed, to_json};

/// Answers as `POST /api/tools/NAME` does, but a level's `viewer` is the page itself.
#[wasm_bindgen]
pub fn tool(name: &str, body: &str, seconds: u32, watcher: Watcher) -> Result<String, Thrown> {
    let (seed, time, body) = (fresh_seed()?, Duration::from_secs(seconds.into()), body.as_bytes());
    let context = &context(seed, watcher).with_seed(seed).with_time(time).with_time_limit(time);
    Ok(match name {
        "split" => to_json(&tools::split(parse(body)?, context)?),
        "endgame" => to_json(&tools::endgame(parse(body)?, context)?),
        "level" => to_json(&level_tool::solve(parse(body)?, context, Ok)?),
        _ => return Err(Refusal::not_found().into()),
    })
}
