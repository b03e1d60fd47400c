//! Serves the files that were just built, as a static host would, on this computer only.

use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use anyhow::Context;
use axum::Router;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::http::{StatusCode, Uri};
use axum::response::{Html, IntoResponse, Redirect, Response};
use chest_cli::{note, say};

use crate::files::{Files, NOT_FOUND_PAGE};

async fn file(State(files): State<Arc<Files>>, uri: Uri) -> Response {
    let path = uri.path();
    let name =
        format!("{}{}", path.trim_start_matches('/'), if path.ends_with('/') { "index.html" } else { "" });
    match files.get(&name) {
        Some(bytes) => ([(CONTENT_TYPE, player::media_type(&name))], bytes.clone()).into_response(),
        None if files.contains_key(&format!("{name}/index.html")) => {
            let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
            Redirect::temporary(&format!("/{name}/{query}")).into_response()
        }
        None => {
            let page = files.get(NOT_FOUND_PAGE).cloned().unwrap_or_default();
            (StatusCode::NOT_FOUND, Html(page)).into_response()
        }
    }
}

pub(crate) fn serve(files: Files, port: u16) -> anyhow::Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| anyhow::anyhow!("cannot listen on port {port}: {error}; pass another --port"))?;
    say!(Strong: "Serving on http://localhost:{}", listener.local_addr()?.port());
    note!("Ctrl+C stops the server");
    listener.set_nonblocking(true)?;
    let router = Router::new().fallback(file).with_state(Arc::new(files));
    let serving = async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await };
    tokio::runtime::Runtime::new()?.block_on(serving).context("the server stopped")
}
