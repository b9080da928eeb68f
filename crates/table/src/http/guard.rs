//! What every request must pass, and what every response carries.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, ORIGIN, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, Method};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::App;
use super::listen::Peer;
use crate::limits::{Bucket, POST_RATE};
use crate::quota::client_at;
use crate::refusal::Refusal;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; font-src 'self'; connect-src 'self'; frame-src 'self'; \
    manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// How many addresses' buckets are kept before the full ones are forgotten.
const BUCKETS_KEPT: usize = 1_024;

/// The rate of each address's `POST` requests.
#[derive(Debug, Default)]
pub(super) struct PostRates(Mutex<HashMap<IpAddr, Bucket>>);

impl PostRates {
    fn check(&self, address: IpAddr) -> Result<(), Refusal> {
        let now = Instant::now();
        let mut buckets = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if buckets.len() >= BUCKETS_KEPT {
            buckets.retain(|_, bucket| !bucket.is_full(now));
        }
        let bucket =
            buckets.entry(client_at(address)).or_insert_with(|| Bucket::new(POST_RATE, now));
        if bucket.take(now) { Ok(()) } else { Err(Refusal::too_fast(POST_RATE)) }
    }
}

pub(super) async fn guard(
    State(app): State<Arc<App>>,
    Extension(peer): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    let verdict = check_host(request.headers(), &app.hall.options.host_names)
        .and_then(|host| check_origin(request.headers(), host))
        .and_then(|()| match *request.method() {
            Method::POST => app.post_rates.check(peer.address),
            _ => Ok(()),
        });
    let mut response = match verdict {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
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

/// A stranger's site can point its own name at this machine, and a browser would then take the
/// server for part of that site. It cannot do that with an address, or with a name that we know.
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

/// Browsers name the page behind a socket or a `POST`. Other clients name none, and need not.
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
