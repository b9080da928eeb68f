//! The table's tools.

use std::time::Duration;

use paiju::ddz::{Companion, Hint, Puzzle, Review, tools};
use paiju::{Call, Common, Context, read_request};
use rooms::level_tool;
use rooms::refusal::{Refusal, parse};
use serde_json::{Map, Value};
use wasm_bindgen::prelude::*;

use crate::watcher::{Watcher, context};
use crate::{Thrown, fresh_seed, to_json};

/// Answers as `POST /api/tools/NAME` does, but a level's `viewer` is the page itself. The coach's
/// calls are answered as by `POST /api/call/NAME`. No other is, so that the site need not hold them all.
#[wasm_bindgen]
pub fn tool(name: &str, body: &str, seconds: u32, watcher: Watcher) -> Result<String, Thrown> {
    let (seed, time, body) = (fresh_seed()?, Duration::from_secs(seconds.into()), body.as_bytes());
    let limited = &context(seed, watcher).with_time_limit(time);
    let context = &limited.clone().with_seed(seed).with_time(time);
    Ok(match name {
        "split" => to_json(&tools::split(parse(body)?, context)?),
        "endgame" => to_json(&tools::endgame(parse(body)?, context)?),
        "level" => to_json(&level_tool::solve(parse(body)?, context, Ok)?),
        Companion::NAME => call::<Companion>(body, limited)?,
        Hint::NAME => call::<Hint>(body, limited)?,
        Puzzle::NAME => call::<Puzzle>(body, limited)?,
        Review::NAME => call::<Review>(body, limited)?,
        _ => return Err(Refusal::not_found().into()),
    })
}

fn call<C: Call>(body: &[u8], context: &Context) -> Result<String, Thrown> {
    let mut request: Map<String, Value> = parse(body)?;
    let context = Common::take(&mut request, context)?;
    Ok(to_json(&read_request::<C>(request, &context)?.answer(&context)?))
}
