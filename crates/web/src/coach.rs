//! The calls that the Dou Dizhu coach's pages make.

use paiju::ddz::{Companion, Hint, Puzzle, Review};
use paiju::{Call, Common, Context, read_request};
use rooms::refusal::{Refusal, parse};
use serde_json::{Map, Value};

use crate::{Thrown, to_json};

pub(crate) fn answer(name: &str, body: &[u8], context: &Context) -> Result<String, Thrown> {
    match name {
        Companion::NAME => call::<Companion>(body, context),
        Hint::NAME => call::<Hint>(body, context),
        Puzzle::NAME => call::<Puzzle>(body, context),
        Review::NAME => call::<Review>(body, context),
        _ => Err(Refusal::not_found().into()),
    }
}

fn call<C: Call>(body: &[u8], context: &Context) -> Result<String, Thrown> {
    let mut request: Map<String, Value> = parse(body)?;
    let context = Common::take(&mut request, context)?;
    Ok(to_json(&read_request::<C>(request, &context)?.answer(&context)?))
}
