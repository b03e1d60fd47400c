//! The routes that answer a script's questions about locks, in JSON.

use std::sync::Arc;

use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use player::api::{self, Api, Refusal, ToSolve};

use crate::app::App;
use crate::failure::Failure;
use crate::visit::{Answer, Visit};

pub(super) fn routes() -> Router<Arc<App>> {
    let random = |_: &Api<'_>, asked| api::random(asked, fastrand::u32(..));
    Router::new()
        .route("/describe", post(|visit: Visit, Json(asked)| visit.run(answer(api::describe, asked))))
        .route("/search", post(search))
        .route("/read", post(|visit: Visit, Json(asked)| visit.run(answer(api::read, asked))))
        .route("/solve", post(solve_if_small_enough))
        .route("/random", post(move |visit: Visit, Json(asked)| visit.solve(answer(random, asked))))
        .route("/wizard", post(|visit: Visit, Json(asked)| visit.solve(answer(api::wizard, asked))))
}

fn answer<Asked>(
    question: fn(&Api<'_>, Asked) -> api::Answer,
    asked: Asked,
) -> impl FnOnce(&Visit) -> Answer {
    move |visit| Ok(Json(question(&super::player(visit).api(visit.t.0), asked)?).into_response())
}

/// With no database, an empty list would pass for "nothing found".
async fn search(visit: Visit, Json(asked): Json<api::Typed>) -> Response {
    visit.run(|visit| visit.catalogue().and_then(|_| answer(api::search, asked)(visit))).await
}

/// A refusal does not wait its turn for a solver.
async fn solve_if_small_enough(visit: Visit, Json(asked): Json<ToSolve>) -> Response {
    match asked.check() {
        Ok(()) => visit.solve(answer(api::solve, asked)).await,
        Err(refusal) => visit.run(|_| Err(refusal.into())).await,
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Lock(error) => error.into(),
            Refusal::Solve(error) => error.into(),
            Refusal::Wizard(error) => error.into(),
        }
    }
}
