//! The styles and scripts, embedded.

use axum::extract::Path;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/static");

pub(crate) async fn serve(Path(path): Path<String>) -> Response {
    match FILES.get_file(&path) {
        Some(file) => ([(CONTENT_TYPE, player::media_type(&path))], file.contents()).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
