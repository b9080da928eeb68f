//! The table's tools.

use std::time::Duration;

use rooms::refusal::{Refusal, parse};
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
        #[cfg(feature = "other-games")]
        "level" => to_json(&rooms::level_tool::solve(parse(body)?, context, Ok)?),
        #[cfg(feature = "doudizhu")]
        "split" => to_json(&paiju::ddz::tools::split(parse(body)?, context)?),
        #[cfg(feature = "doudizhu")]
        "endgame" => to_json(&paiju::ddz::tools::endgame(parse(body)?, context)?),
        #[cfg(feature = "doudizhu")]
        _ if name.starts_with("ddz.") => crate::coach::answer(name, body, limited)?,
        _ => return Err(Refusal::not_found().into()),
    })
}
