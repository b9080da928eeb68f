//! The pages' files.

use std::borrow::Cow;

use axum::http::header::CONTENT_TYPE;
use axum::http::{Method, Uri};
use axum::response::IntoResponse;
use rooms::refusal::Refusal;
use rust_embed::Embed;
use sheep_solver::Walkthrough;

use super::Reply;

#[derive(Embed)]
#[folder = "pages"]
struct Pages;

pub(super) const HTML: &str = "text/html; charset=utf-8";

/// A file with any other extension is not served.
const CONTENT_TYPES: [(&str, &str); 10] = [
    ("html", HTML),
    ("css", "text/css; charset=utf-8"),
    ("js", "text/javascript; charset=utf-8"),
    ("json", "application/json"),
    ("webmanifest", "application/manifest+json"),
    ("svg", "image/svg+xml"),
    ("png", "image/png"),
    ("webp", "image/webp"),
    ("ico", "image/x-icon"),
    ("woff2", "font/woff2"),
];

pub(super) async fn serve(method: Method, uri: Uri) -> Reply {
    let path = uri.path().strip_prefix('/').unwrap_or_default();
    if !matches!(method, Method::GET | Method::HEAD) || path.starts_with("api/") {
        return Err(Refusal::not_found().into());
    }
    let path = if path.contains('.') { path } else { "index.html" };
    let extension = path.rsplit('.').next();
    let content_type = CONTENT_TYPES.iter().find(|(known, _)| Some(*known) == extension);
    let (&(_, content_type), bytes) =
        content_type.zip(find(path)).ok_or_else(Refusal::not_found)?;
    Ok(([(CONTENT_TYPE, content_type)], bytes).into_response())
}

fn find(path: &str) -> Option<Cow<'static, [u8]>> {
    if let Some(file) = path.strip_prefix("viewer/").and_then(Walkthrough::page_file) {
        return Some(file.as_bytes().into());
    }
    Pages::get(path).map(|file| file.data)
}
