//! What the solver page asks for, in JSON. Sentences come ready in the reader's language.

mod chests;
mod solving;

use std::sync::Arc;

use axum::routing::post;
use axum::{Json, Router};
use lock_key::{Link, Lock, LockError, Notation};
use serde::{Deserialize, Serialize};

use crate::server::App;
use crate::visit::Visit;

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route(
            "/describe",
            post(|visit: Visit, Json(asked)| visit.run(|visit| chests::describe(visit, asked))),
        )
        .route("/search", post(|visit: Visit, Json(asked)| visit.run(|visit| chests::search(visit, asked))))
        .route("/read", post(|visit: Visit, Json(asked)| visit.run(|visit| chests::read(visit, asked))))
        .route("/solve", post(solving::solve_if_small_enough))
        .route("/random", post(|visit: Visit, Json(asked)| visit.solve(|_| solving::random(asked))))
        .route(
            "/wizard",
            post(|visit: Visit, Json(asked)| visit.solve(|visit| solving::wizard(visit, asked))),
        )
}

/// A lock as the page holds it. Plates and pins count from 0, and a link is `[from, to, shift]`.
#[derive(Serialize, Deserialize)]
struct Figures {
    holes: u16,
    pins: Vec<u16>,
    links: Vec<(usize, usize, i32)>,
}

impl Figures {
    fn lock(self) -> Result<Lock, LockError> {
        let links = self.links.into_iter().map(|(from, to, shift)| Link { from, to, shift });
        Lock::with_holes(self.holes, self.pins, links)
    }
}

impl From<&Lock> for Figures {
    fn from(lock: &Lock) -> Self {
        let links = lock.sorted().links().iter().map(|link| (link.from, link.to, link.shift)).collect();
        Self { holes: lock.holes(), pins: lock.pins().to_vec(), links }
    }
}

/// What `?lock=` holds: the dotted notation or, for a lock that it cannot hold, the key.
pub(crate) fn address_code(lock: &Lock) -> String {
    Notation::Dotted.write(lock).unwrap_or_else(|_| lock.key().to_string())
}
