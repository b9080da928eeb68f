//! The routes.

mod guard;
mod listen;
mod pages;
mod socket;
mod solvers;

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::{Bytes, to_bytes};
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::header::{ACCEPT, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Router, middleware};
use governor::{DefaultKeyedRateLimiter, RateLimiter};
use rooms::refusal;
use rooms::refusal::{Code, Refusal};
use rooms::room::Saved;
use serde::Serialize;
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, oneshot};
use tokio::time::timeout;

use self::listen::Peer;
use crate::hall::Hall;
use crate::limits::{BODY_TIME, LEVEL_UPLOADS, MESSAGE_BYTES, POST_RATE, share_descriptors};
use crate::venue::Command;
use crate::viewers::Viewers;
use crate::work::Lane;

const JSON: &str = "application/json";

/// The viewer is one file with its script inline, so it runs in a sandbox, away from the tokens.
const VIEWER_POLICY: &str = "sandbox allow-scripts; default-src 'none'; \
    script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'";

#[derive(Debug)]
struct App {
    hall: Arc<Hall>,
    post_rates: DefaultKeyedRateLimiter<IpAddr>,
    tools: Lane,
    uploads: Semaphore,
    viewers: Viewers,
}

type Shared = State<Arc<App>>;
type Reply = Result<Response, Refused>;

/// Answers the connections of `listener` for ever.
pub(crate) async fn serve(listener: TcpListener, hall: Arc<Hall>) {
    let (post_rates, viewers) = (RateLimiter::keyed(POST_RATE), Viewers::default());
    let (tools, uploads) = (Lane::for_tools(), Semaphore::new(LEVEL_UPLOADS));
    let app = Arc::new(App { hall, post_rates, tools, uploads, viewers });
    let router = Router::new()
        .route("/api/rooms", post(create_room))
        .route("/api/rooms/{room}", get(describe_room))
        .route("/api/rooms/{room}/socket", get(open_socket))
        .route("/api/call/{name}", post(solvers::call))
        .route("/api/tools/split", post(solvers::split))
        .route("/api/tools/endgame", post(solvers::endgame))
        .route("/api/tools/level", post(solvers::level))
        .route("/api/viewers/{viewer}", get(viewer))
        .method_not_allowed_fallback(async || Refused(Refusal::not_found()))
        .fallback(pages::serve)
        .layer(middleware::from_fn_with_state(Arc::clone(&app), guard::guard))
        .with_state(app);
    listen::accept(listener, router, share_descriptors().0).await;
}

fn reply(body: &impl Serialize) -> Response {
    ([(CONTENT_TYPE, JSON)], serde_json::to_string(body).unwrap_or_default()).into_response()
}

fn status(code: Code) -> StatusCode {
    match code {
        Code::BadHost | Code::BadOrigin => StatusCode::FORBIDDEN,
        Code::NotFound | Code::NoRoom => StatusCode::NOT_FOUND,
        Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Code::TooFast => StatusCode::TOO_MANY_REQUESTS,
        Code::TooManyRooms | Code::Busy => StatusCode::SERVICE_UNAVAILABLE,
        Code::Storage | Code::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        _ => StatusCode::BAD_REQUEST,
    }
}

/// A refusal, as an HTTP response.
struct Refused(Refusal);

impl<E: Into<Refusal>> From<E> for Refused {
    fn from(error: E) -> Refused {
        Refused(error.into())
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        (status(self.0.code), reply(&self.0)).into_response()
    }
}

async fn read_body(request: Request, limit: usize) -> Result<Bytes, Refusal> {
    match timeout(BODY_TIME, to_bytes(request.into_body(), limit)).await {
        // An error of the body itself is axum's. Any other comes from the limit.
        Ok(bytes) => bytes.map_err(|error| match error.into_inner().is::<axum::Error>() {
            true => {
                refusal!(BadRequest, "the request's body is broken", "请求的内容不完整或已损坏")
            }
            false => Refusal::too_large(limit),
        }),
        Err(_) => Err(refusal!(BadRequest, "the request took too long to arrive", "请求传输超时")),
    }
}

async fn create_room(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    request: Request,
) -> Reply {
    let (saved, created) = Saved::create(&read_body(request, MESSAGE_BYTES).await?)?;
    app.hall.create(saved, peer.address).await?;
    Ok(reply(&created))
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

async fn viewer(State(app): Shared, Path(id): Path<String>, asked: HeaderMap) -> Reply {
    let Some(page) = app.viewers.find(&id) else {
        // A browser goes to the level tool, which has kept the level and can make the page again.
        let accepts = asked.get(ACCEPT).and_then(|types| types.to_str().ok());
        return match accepts.is_some_and(|types| types.contains("text/html")) {
            true => Ok(Redirect::to("/tools/level?expired").into_response()),
            false => Err(Refusal::not_found().into()),
        };
    };
    let headers = [(CONTENT_TYPE, pages::HTML), (CONTENT_SECURITY_POLICY, VIEWER_POLICY)];
    Ok((headers, page).into_response())
}
