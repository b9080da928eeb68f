//! What every request must pass, and what every response carries.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HOST, ORIGIN, REFERRER_POLICY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, Method};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use governor::Quota;
use rooms::refusal;
use rooms::refusal::Refusal;

use super::listen::Peer;
use super::{App, JSON, Refused};
use crate::limits::POST_RATE;
use crate::quota::client_at;

/// The static site's pages have this policy too.
const POLICY: &str = include_str!("policy.txt").trim_ascii_end();

/// Once this many addresses have a rate, those that have been quiet are forgotten.
const ADDRESSES_KEPT: usize = 1_024;

pub(super) async fn guard(
    State(app): State<Arc<App>>,
    Extension(peer): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    let verdict = check_host(request.headers(), &app.hall.options.host_names)
        .and_then(|host| check_origin(request.headers(), host))
        .and_then(|()| match *request.method() {
            Method::POST => check_rate(&app, peer.address),
            _ => Ok(()),
        });
    let mut response = match verdict {
        Ok(()) => in_json(next.run(request).await),
        Err(refusal) => Refused(refusal).into_response(),
    };
    for (name, value) in [
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // The address of a room is its invitation.
        (REFERRER_POLICY, "same-origin"),
        (CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Turns a rejection of axum's, which is plain text, into the protocol's JSON.
fn in_json(response: Response) -> Response {
    let is_json = response.headers().get(CONTENT_TYPE).is_some_and(|kind| kind == JSON);
    match response.status().as_u16() {
        400..500 if !is_json => Refused(refusal!(
            BadRequest,
            "cannot read the request; check that its path is UTF-8",
            "无法读取请求；请检查路径是否为 UTF-8",
        ))
        .into_response(),
        500.. if !is_json => Refused(Refusal::internal()).into_response(),
        _ => response,
    }
}

fn check_rate(App { post_rates, .. }: &App, address: IpAddr) -> Result<(), Refusal> {
    if post_rates.len() >= ADDRESSES_KEPT {
        post_rates.retain_recent();
    }
    post_rates.check_key(&client_at(address)).map_err(|_| too_fast(POST_RATE))
}

pub(super) fn too_fast(rate: Quota) -> Refusal {
    let per_second = 1_000 / rate.replenish_interval().as_millis();
    refusal!(
        TooFast,
        "that is too fast: the limit is {per_second} a second",
        "操作过快：每秒最多 {per_second} 次",
    )
}

/// Stops DNS rebinding, where a stranger's site points its own name at this machine. Only IP
/// addresses and known names are answered.
fn check_host<'a>(headers: &'a HeaderMap, known: &[String]) -> Result<&'a str, Refusal> {
    let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let authority = host.parse::<Authority>().ok().filter(|_| !host.contains('@'));
    let name = authority.as_ref().map_or("", Authority::host);
    let is_address = name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
    let mut names = known.iter().map(String::as_str).chain(["localhost"]);
    if is_address || (!name.is_empty() && names.any(|known| known.eq_ignore_ascii_case(name))) {
        return Ok(host);
    }
    Err(refusal!(
        BadHost,
        "the server does not answer to the name `{name}`; use its IP address, or start it with \
         --allow-host and that name",
        "服务器不接受主机名 `{name}`；请改用 IP 地址，或在启动时用 --allow-host 指定该名称",
    ))
}

/// Refuses requests from the pages of other sites. A client that is no browser sends no `Origin`.
fn check_origin(headers: &HeaderMap, host: &str) -> Result<(), Refusal> {
    let is_own = |origin: &HeaderValue| {
        let parts = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
        matches!(parts, Some(("http" | "https", origin)) if origin.eq_ignore_ascii_case(host))
    };
    if headers.get_all(ORIGIN).iter().all(is_own) {
        return Ok(());
    }
    Err(refusal!(
        BadOrigin,
        "only the server's own pages may do that; open them at {host}",
        "只有本服务器的页面可以这样做；请通过 {host} 打开",
    ))
}
