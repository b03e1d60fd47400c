//! The routes, and listening for them.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::num::NonZeroUsize;
use std::sync::Arc;

use anyhow::Context;
use axum::extract::DefaultBodyLimit;
use axum::response::Redirect;
use axum::routing::get;
use axum::{Router, middleware};
use chest_cli::{note, say};
use chest_store::{Store, StoreError};
use tokio::sync::Semaphore;

use crate::failure::Failure;
use crate::pages::{bulk, entry, history, item, locks, overview, queue, rebuild, solve, translations};
use crate::visit::{self, Visit};
use crate::{api, assets, guard};

const MAX_REQUEST_BYTES: usize = 1 << 20;
const MOST_SOLVERS: usize = 4;

pub(crate) struct App {
    pub(crate) store: Store,
    /// A permit for each solver that may run at once.
    pub(crate) solvers: Arc<Semaphore>,
}

fn router(app: App) -> Router {
    Router::new()
        .route("/", get(overview::show))
        .route("/queue", get(queue::show))
        .route("/item/{id}", get(item::show).post(item::decide))
        .route("/accept/{kind}", get(bulk::preview).post(bulk::accept))
        .route("/entry", get(entry::show).post(entry::save))
        .route("/add", get(entry::show_new).post(entry::add))
        .route("/drawing", get(entry::drawing))
        .route("/history", get(history::show))
        .route("/undo", get(Redirect::to("/history")).post(history::undo))
        .route("/rebuild", get(rebuild::preview).post(rebuild::run))
        .route("/translations", get(translations::show).post(translations::answer))
        .route("/translations/finalize", get(Redirect::to("/translations")).post(translations::finalize))
        .route("/locks", get(locks::browse))
        .route("/lock", get(locks::show))
        .route("/solve", get(solve::show))
        .route("/prefer", get(visit::prefer))
        .route("/static/{*path}", get(assets::serve))
        .nest("/api", api::routes())
        .fallback(|visit: Visit| visit.run(|_| Err(Failure::NotFound)))
        .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES))
        .layer(middleware::from_fn(guard::guard))
        .with_state(Arc::new(app))
}

pub(crate) fn serve(store: Store, port: u16) -> anyhow::Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow::anyhow!(
            "port {port} is in use; if that is review-db, open http://localhost:{port}, or else pass another --port"
        ),
        _ => anyhow::anyhow!("cannot listen on port {port}: {error}; pass another --port"),
    })?;
    match store.load() {
        Err(error @ StoreError::Missing(_)) => return Err(error.into()),
        // The pages show this too, until the file is mended.
        Err(error) => note!(Warning: "warning: {error}"),
        Ok(_) => {}
    }
    say!(Strong: "Serving on http://localhost:{}", listener.local_addr()?.port());
    note!("Each verdict is saved at once. Ctrl+C stops the server");

    let solvers = std::thread::available_parallelism().map_or(1, NonZeroUsize::get).min(MOST_SOLVERS);
    let app = App { store, solvers: Semaphore::new(solvers).into() };
    listener.set_nonblocking(true)?;
    let serving = async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router(app)).await };
    tokio::runtime::Runtime::new()?.block_on(serving).context("the server stopped")
}
