//! The routes of calls and tools, which share one queue and one set of limits.

use std::sync::Arc;

use axum::body::HttpBody;
use axum::extract::{Path, Request, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use base::{Budget, Cancel};
use paiju::{Context, Status};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{App, JSON, Reply, Shared, parse, read_body, reply, status};
use crate::limits::{
    ENDGAME_BYTES, LEVEL_BYTES, LEVEL_UPLOADS, MESSAGE_BYTES, REPLY_BYTES, TOOL_MEMORY,
};
use crate::refusal::Refusal;
use crate::tools;

/// Reads a request of up to `limit` bytes, and answers it on the solvers' thread. If the client
/// hangs up, this future is dropped, which cancels the work.
async fn solve<T: DeserializeOwned>(
    app: &App,
    request: Request,
    limit: usize,
    answer: impl FnOnce(T, Cancel) -> Reply + Send + 'static,
) -> Reply {
    let upload = (limit == LEVEL_BYTES).then(|| app.uploads.try_acquire());
    let _upload = upload.transpose().map_err(|_| {
        refusal!(
            Busy,
            "the server is taking {LEVEL_UPLOADS} other levels; try again in a few seconds",
            "服务器正在接收其他 {LEVEL_UPLOADS} 个关卡，请几秒后再试",
        )
    })?;
    let body = read_body(request, limit).await?;
    app.tools.run(move |cancel| answer(parse(&body)?, cancel)).await?
}

pub(super) async fn call(State(app): Shared, Path(name): Path<String>, request: Request) -> Reply {
    // A small request need not wait for one of the few places that large ones have.
    let is_small = request.body().size_hint().upper().is_some_and(|n| n <= ENDGAME_BYTES as u64);
    let limit = if is_small { ENDGAME_BYTES } else { LEVEL_BYTES };
    let (seed, time) = (app.hall.seeds.draw()?, app.hall.options.tool_time);
    let answer = move |request, cancel| {
        let context = Context::new(seed)
            .with_cancel(cancel)
            .with_time_limit(time)
            .with_thread_limit(1)
            .with_memory_limit(TOOL_MEMORY)
            .with_reply_limit(REPLY_BYTES);
        Ok(match paiju::call(&name, request, &context) {
            Ok(answer) => {
                let kind = if answer.is_listing() { "application/x-ndjson" } else { JSON };
                let status = match answer.status() {
                    Status::Complete => "complete",
                    Status::Invalid => "invalid",
                    _ => "incomplete",
                };
                ([("content-type", kind), ("paiju-status", status)], answer.json()).into_response()
            }
            Err(error) => (failure_status(&error), reply(&error)).into_response(),
        })
    };
    solve(&app, request, limit, answer).await
}

fn failure_status(error: &paiju::Error) -> StatusCode {
    match error.code {
        paiju::Code::OutOfBudget | paiju::Code::Failed => StatusCode::UNPROCESSABLE_ENTITY,
        _ => status(Refusal::from(error.clone()).code),
    }
}

async fn run_tool<T: DeserializeOwned, A: Serialize, E: Into<Refusal>>(
    app: &App,
    request: Request,
    limit: usize,
    tool: impl FnOnce(T, Budget) -> Result<A, E> + Send + 'static,
) -> Reply {
    let budget = Budget::new().with_time(app.hall.options.tool_time);
    let answer = move |request, cancel| {
        Ok(reply(&tool(request, budget.with_cancel(cancel)).map_err(E::into)?))
    };
    solve(app, request, limit, answer).await
}

pub(super) async fn split(State(app): Shared, request: Request) -> Reply {
    run_tool(&app, request, MESSAGE_BYTES, |request, _| tools::split(request)).await
}

pub(super) async fn endgame(State(app): Shared, request: Request) -> Reply {
    run_tool(&app, request, ENDGAME_BYTES, tools::endgame).await
}

pub(super) async fn level(State(app): Shared, request: Request) -> Reply {
    let (seed, shared) = (app.hall.seeds.draw()?, Arc::clone(&app));
    let tool = move |request, budget| tools::level(request, seed, budget, &shared.viewers);
    run_tool(&app, request, LEVEL_BYTES, tool).await
}
