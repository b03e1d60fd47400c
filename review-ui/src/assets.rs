//! The styles and scripts, embedded.

use axum::extract::Path;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};

macro_rules! embed {
    ($($path:literal,)*) => { &[$(($path, include_str!(concat!("../static/", $path))),)*] };
}

const FILES: &[(&str, &str)] = embed![
    "base.css",
    "drafts.js",
    "guard.js",
    "icon.svg",
    "page.js",
    "review.css",
    "sheet.js",
    "translations.js",
];

pub(crate) async fn serve(Path(path): Path<String>) -> Response {
    let kind = match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    match FILES.iter().find(|(name, _)| *name == path) {
        Some(&(_, text)) => ([(CONTENT_TYPE, kind)], text).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
