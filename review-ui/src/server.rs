//! The routes, and listening for them.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::num::NonZeroUsize;
use std::sync::Arc;

use anyhow::Context;
use axum::extract::multipart::MultipartRejection;
use axum::extract::rejection::FormRejection;
use axum::extract::{DefaultBodyLimit, Multipart};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Form, Router, middleware};
use chest_cli::{note, say};
use chest_review::verdict::VerdictError;
use chest_store::{Store, StoreError};
use serde::de::DeserializeOwned;
use tokio::sync::Semaphore;

use crate::app::App;
use crate::failure::Failure;
use crate::pages::{
    bulk, chest, entry, history, item, overview, picture, prefer, queue, rebuild, submit, tags, translations,
};
use crate::posted::MAX_REQUEST_BYTES;
use crate::shrink::MAX_UPLOAD_BYTES;
use crate::visit::{Answer, Visit};
use crate::{assets, guard, player};

const MOST_SOLVERS: usize = 4;

type Route = MethodRouter<Arc<App>>;

fn page(show: fn(&Visit) -> Answer) -> Route {
    get(move |visit: Visit| visit.run(show))
}

/// A page that solves a lock of the visitor's choosing.
fn solving_page(show: fn(&Visit) -> Answer) -> Route {
    get(move |visit: Visit| visit.solve(show))
}

fn form<F: DeserializeOwned + Send + 'static>(take: fn(&Visit, &F) -> Answer) -> Route {
    post(move |visit: Visit, form: Result<Form<F>, FormRejection>| async move {
        match form {
            Ok(Form(form)) => visit.run(move |visit| take(visit, &form)).await,
            Err(refusal) if refusal.status() == StatusCode::PAYLOAD_TOO_LARGE => refusal.into_response(),
            Err(_) => visit.run(|_| Err(VerdictError::NotApplicable.into())).await,
        }
    })
}

async fn save_entry(visit: Visit, parts: Result<Multipart, MultipartRejection>) -> Response {
    let posted = match parts {
        Ok(parts) => picture::read_form(parts).await,
        Err(_) => Err(VerdictError::NotApplicable.into()),
    };
    visit
        .run(move |visit| {
            let (form, uploaded) = posted?;
            entry::save(visit, form, uploaded.as_deref())
        })
        .await
}

async fn name_the_limit(visit: Visit, response: Response) -> Response {
    match response.status() {
        StatusCode::PAYLOAD_TOO_LARGE => visit.run(|_| Err(Failure::TooLarge(MAX_REQUEST_BYTES))).await,
        _ => response,
    }
}

fn router(app: Arc<App>) -> Router {
    Router::new()
        .route("/", page(overview::show))
        .route("/queue", page(queue::show))
        .route("/item/{id}", page(item::show).merge(form(item::decide)))
        .route("/accept/{kind}", page(bulk::preview).merge(form(bulk::accept)))
        .route("/pictures/{file}", page(picture::serve))
        .route("/entry/move", form(chest::move_text).get(Redirect::to("/locks")))
        .route("/add", solving_page(entry::show_new).merge(form(entry::add)))
        .route("/drawing", solving_page(entry::drawing))
        .route("/history", page(history::show))
        .route("/undo", form(history::undo).get(Redirect::to("/history")))
        .route("/rebuild", page(rebuild::preview).post(|visit: Visit| visit.run(rebuild::run)))
        .route("/submit", page(submit::show).merge(form(submit::take)))
        .route("/tags", page(tags::show).merge(form(tags::change)))
        .route("/translations", page(translations::show).merge(form(translations::answer)))
        .route("/translations/finalize", form(translations::finalize).get(Redirect::to("/translations")))
        .route("/prefer", get(prefer::remember))
        .route("/static/{*path}", get(assets::serve))
        .merge(player::routes())
        .nest("/api", crate::api::routes())
        .fallback(|visit: Visit| visit.run(|_| Err(Failure::NotFound)))
        .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES))
        .layer(middleware::map_response_with_state(app.clone(), name_the_limit))
        // Its form may bring a picture, and so has a limit of its own.
        .route("/entry", page(entry::show).post(save_entry).layer(DefaultBodyLimit::max(MAX_UPLOAD_BYTES)))
        .layer(middleware::from_fn(guard::guard))
        .with_state(app)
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
    let app = Arc::new(App { store, solvers: Semaphore::new(solvers).into() });
    listener.set_nonblocking(true)?;
    let serving = async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router(app)).await };
    tokio::runtime::Runtime::new()?.block_on(serving).context("the server stopped")
}
