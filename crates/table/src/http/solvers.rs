//! The routes of calls and tools, which share one queue and one set of limits.

use std::sync::Arc;

use axum::body::HttpBody;
use axum::extract::{Path, Request, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use paiju::ddz::tools;
use paiju::{Context, Seed, Status};
use rooms::level_tool;
use rooms::refusal;
use rooms::refusal::{Refusal, parse};
use serde::de::DeserializeOwned;

use super::{App, JSON, Reply, Shared, read_body, reply, status};
use crate::limits::{
    ENDGAME_BYTES, LEVEL_BYTES, LEVEL_UPLOADS, MESSAGE_BYTES, REPLY_BYTES, TOOL_MEMORY,
};

/// Reads a request of up to `limit` bytes, and answers it on the solvers' thread. If the client
/// hangs up, this future is dropped, which cancels the work.
async fn solve<T: DeserializeOwned>(
    app: &App,
    request: Request,
    limit: usize,
    context: Context,
    answer: impl FnOnce(T, &Context) -> Reply + Send + 'static,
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
    let time = app.hall.options.tool_time;
    let context =
        context.with_thread_limit(1).with_memory_limit(TOOL_MEMORY).with_reply_limit(REPLY_BYTES);
    let job =
        move |cancel| answer(parse(&body)?, &context.with_cancel(cancel).with_time_limit(time));
    app.tools.run(job).await?
}

pub(super) async fn call(State(app): Shared, Path(name): Path<String>, request: Request) -> Reply {
    // A small request need not wait for one of the few places that large ones have.
    let is_small = request.body().size_hint().upper().is_some_and(|n| n <= ENDGAME_BYTES as u64);
    let limit = if is_small { ENDGAME_BYTES } else { LEVEL_BYTES };
    let answer = move |request, context: &Context| {
        Ok(match paiju::call(&name, request, context) {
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
    solve(&app, request, limit, Context::new(app.hall.seeds.draw()?), answer).await
}

fn failure_status(error: &paiju::Error) -> StatusCode {
    match error.code {
        paiju::Code::OutOfBudget | paiju::Code::Failed => StatusCode::UNPROCESSABLE_ENTITY,
        _ => status(Refusal::from(error.clone()).code),
    }
}

/// A tool searches for all of the server's time, even if that is longer than its command's default.
fn tool_context(app: &App, seed: Seed) -> Context {
    Context::new(seed).with_seed(seed).with_time(app.hall.options.tool_time)
}

pub(super) async fn split(State(app): Shared, request: Request) -> Reply {
    let answer = |request, context: &Context| Ok(reply(&tools::split(request, context)?));
    solve(&app, request, MESSAGE_BYTES, tool_context(&app, Seed::default()), answer).await
}

pub(super) async fn endgame(State(app): Shared, request: Request) -> Reply {
    let answer = |request, context: &Context| Ok(reply(&tools::endgame(request, context)?));
    solve(&app, request, ENDGAME_BYTES, tool_context(&app, Seed::default()), answer).await
}

pub(super) async fn level(State(app): Shared, request: Request) -> Reply {
    let (context, shared) = (tool_context(&app, app.hall.seeds.draw()?), Arc::clone(&app));
    let answer = move |request, context: &Context| {
        let publish = |page| Ok(format!("/api/viewers/{}", shared.viewers.keep(page)?));
        Ok(reply(&level_tool::solve(request, context, publish)?))
    };
    solve(&app, request, LEVEL_BYTES, context, answer).await
}
