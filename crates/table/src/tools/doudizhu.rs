//! The split and endgame tools, under the server's limits.

use deck::{Budget, Seed};
use paiju::Context;
use paiju::ddz::tools::{self, EndgameRequest, SplitRequest};
use serde_json::Value;

use crate::limits::TOOL_MEMORY;
use crate::refusal::Refusal;

pub(crate) fn split(request: SplitRequest) -> Result<Value, Refusal> {
    let page = tools::split(request, &Context::new(Seed::default()))?;
    serde_json::to_value(page).map_err(|_| Refusal::internal())
}

pub(crate) fn endgame(request: EndgameRequest, budget: Budget) -> Result<Value, Refusal> {
    let context = Context::new(Seed::default()).with_memory_limit(TOOL_MEMORY);
    let context = budget.time().into_iter().fold(context, Context::with_time);
    serde_json::to_value(tools::endgame(request, &context)?).map_err(|_| Refusal::internal())
}
