//! The routes.

mod guard;
mod listen;
mod pages;
mod socket;

use std::sync::Arc;

use axum::body::{Bytes, to_bytes};
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router, middleware};
use deck::Budget;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, oneshot};
use tokio::time::timeout;

use self::guard::PostRates;
use self::listen::Peer;
use crate::hall::Hall;
use crate::limits::{
    BODY_TIME, CONNECTIONS, ENDGAME_BYTES, LEVEL_BYTES, LEVEL_UPLOADS, MESSAGE_BYTES,
};
use crate::refusal::{Code, Refusal};
use crate::room::{Command, Saved, Seat};
use crate::setup::{GameName, Setup};
use crate::tools::{self, Viewers};
use crate::work::Lane;

/// The viewer is one file with its script inline, so it runs in a sandbox, away from the tokens.
const VIEWER_POLICY: &str = "sandbox allow-scripts; default-src 'none'; \
    script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'";

#[derive(Debug)]
struct App {
    hall: Arc<Hall>,
    post_rates: PostRates,
    tools: Lane,
    uploads: Semaphore,
    viewers: Viewers,
}

type Shared = State<Arc<App>>;
type Reply = Result<Response, Refusal>;

/// Answers the connections of `listener` for ever.
pub(crate) async fn serve(listener: TcpListener, hall: Arc<Hall>) {
    let (post_rates, viewers) = Default::default();
    let (tools, uploads) = (Lane::for_tools(), Semaphore::new(LEVEL_UPLOADS));
    let app = Arc::new(App { hall, post_rates, tools, uploads, viewers });
    let router = Router::new()
        .route("/api/rooms", post(create_room))
        .route("/api/rooms/{room}", get(describe_room))
        .route("/api/rooms/{room}/socket", get(open_socket))
        .route("/api/tools/split", post(split))
        .route("/api/tools/endgame", post(endgame))
        .route("/api/tools/level", post(level))
        .route("/api/viewers/{viewer}", get(viewer))
        .method_not_allowed_fallback(async || Refusal::not_found())
        .fallback(pages::serve)
        .layer(middleware::from_fn_with_state(Arc::clone(&app), guard::guard))
        .with_state(app);
    listen::accept(listener, router, CONNECTIONS).await;
}

fn reply(body: &Value) -> Response {
    ([(CONTENT_TYPE, "application/json")], body.to_string()).into_response()
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.code.status(), reply(&json!(self))).into_response()
    }
}

async fn read_body(request: Request, limit: usize) -> Result<Bytes, Refusal> {
    match timeout(BODY_TIME, to_bytes(request.into_body(), limit)).await {
        Ok(bytes) => bytes.map_err(|_| Refusal::too_large(limit)),
        Err(_) => Err(refusal!(BadRequest, "the request took too long to arrive", "请求传输超时")),
    }
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(body).map_err(|error| Code::BadRequest.unreadable(error))
}

async fn create_room(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    request: Request,
) -> Reply {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct NewRoom {
        game: GameName,
        name: String,
        options: Option<Map<String, Value>>,
    }

    let NewRoom { game, name, options } = parse(&read_body(request, MESSAGE_BYTES).await?)?;
    let (host, setup) =
        (Seat::for_person(&name)?, Setup::read(game, &options.unwrap_or_default())?);
    let saved = Saved::new(game, setup, host.clone())?;
    let answer = json!({"room": saved.head.id, "seat": 0, "token": host.token()});
    app.hall.create(saved, peer.address).await?;
    Ok(reply(&answer))
}

async fn describe_room(State(app): Shared, Path(room): Path<String>) -> Reply {
    let (ask, answer) = oneshot::channel();
    // If the room has just ended, `ask` is dropped.
    let _ = app.hall.find(&room)?.send(Command::Describe(ask)).await;
    Ok(reply(&answer.await.map_err(|_| Refusal::no_room())?))
}

async fn open_socket(
    State(app): Shared,
    Path(room): Path<String>,
    Extension(peer): Extension<Peer>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Reply {
    let upgrade = upgrade
        .map_err(|_| refusal!(BadRequest, "this path is a WebSocket", "此路径是 WebSocket"))?
        .max_message_size(MESSAGE_BYTES)
        .max_frame_size(MESSAGE_BYTES)
        // The default buffers would take a quarter of a megabyte a socket.
        .read_buffer_size(MESSAGE_BYTES)
        .write_buffer_size(0);
    Ok(upgrade.on_upgrade(async move |socket| {
        socket::serve(socket, app.hall.find(&room)).await;
        drop(peer);
    }))
}

/// Reads a request of up to `limit` bytes, and answers it on the tools' thread.
async fn run_tool<T: DeserializeOwned>(
    app: &App,
    request: Request,
    limit: usize,
    tool: impl FnOnce(T, Budget) -> Result<Value, Refusal> + Send + 'static,
) -> Reply {
    let body = read_body(request, limit).await?;
    let budget = Budget::new().with_time(app.hall.options.tool_time);
    app.tools.run(move || Ok(reply(&tool(parse(&body)?, budget)?))).await?
}

async fn split(State(app): Shared, request: Request) -> Reply {
    run_tool(&app, request, MESSAGE_BYTES, |request, _| tools::split(request)).await
}

async fn endgame(State(app): Shared, request: Request) -> Reply {
    run_tool(&app, request, ENDGAME_BYTES, tools::endgame).await
}

async fn level(State(app): Shared, request: Request) -> Reply {
    let _upload = app.uploads.try_acquire().map_err(|_| {
        refusal!(
            Busy,
            "the server is taking {LEVEL_UPLOADS} other levels; try again in a few seconds",
            "服务器正在接收其他 {LEVEL_UPLOADS} 个关卡，请几秒后再试",
        )
    })?;
    let (seed, shared) = (app.hall.seeds.draw()?, Arc::clone(&app));
    let tool = move |request, budget| tools::level(request, seed, budget, &shared.viewers);
    run_tool(&app, request, LEVEL_BYTES, tool).await
}

async fn viewer(State(app): Shared, Path(id): Path<String>) -> Reply {
    let page = app.viewers.find(&id).ok_or_else(Refusal::not_found)?;
    let headers = [(CONTENT_TYPE, pages::HTML), (CONTENT_SECURITY_POLICY, VIEWER_POLICY)];
    Ok((headers, page).into_response())
}
