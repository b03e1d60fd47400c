//! Serves the files that were just built, as a static host would, on this computer only.

use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use anyhow::Context;
use axum::Router;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use chest_cli::{note, say};

use crate::contents::{Contents, NOT_FOUND_PAGE};

async fn file(State(contents): State<Arc<Contents>>, uri: Uri) -> Response {
    let mut path = uri.path().trim_start_matches('/').to_owned();
    if uri.path().ends_with('/') {
        path += "index.html";
    }
    if contents.has(&format!("{path}/index.html")) {
        let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
        return Redirect::temporary(&format!("/{path}/{query}")).into_response();
    }

    let (status, path) = if contents.has(&path) {
        (StatusCode::OK, path.as_str())
    } else {
        (StatusCode::NOT_FOUND, NOT_FOUND_PAGE)
    };
    match contents.bytes(path) {
        Ok(bytes) => (status, [(CONTENT_TYPE, player::media_type(path))], bytes.into_owned()).into_response(),
        Err(error) => (StatusCode::INTERNAL_SERVER_ERROR, error.to_string()).into_response(),
    }
}

pub(crate) fn serve(contents: Contents, port: u16) -> anyhow::Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| anyhow::anyhow!("cannot listen on port {port}: {error}; pass another --port"))?;
    say!(Strong: "Serving on http://localhost:{}", listener.local_addr()?.port());
    note!("Ctrl+C stops the server");
    listener.set_nonblocking(true)?;
    let router = Router::new().fallback(file).with_state(Arc::new(contents));
    let serving = async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await };
    tokio::runtime::Runtime::new()?.block_on(serving).context("the server stopped")
}
