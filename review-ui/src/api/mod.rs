//! The routes that answer a script's questions about locks, in JSON. Sentences come ready in the reader's language.

mod chests;
mod figures;
mod solving;

use std::sync::Arc;

use axum::Router;
use axum::routing::post;

use crate::app::App;

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/describe", post(chests::describe))
        .route("/search", post(chests::search))
        .route("/read", post(chests::read))
        .route("/solve", post(solving::solve))
        .route("/random", post(solving::random))
        .route("/wizard", post(solving::wizard))
}
