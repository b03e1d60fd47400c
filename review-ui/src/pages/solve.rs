//! The solver page. Its script holds the state, and asks the [`api`](crate::api) for everything that is worked out.

use askama::Template;
use axum::response::Response;
use chest_db::Skill;
use lock_key::Notation;
use lock_solver::random::Difficulty;

use crate::visit::Visit;
use crate::words::Words;

#[derive(Template)]
#[template(path = "solve.html")]
struct Page {
    t: Words,
}

pub(crate) async fn show(visit: Visit) -> Response {
    visit.run(|visit| visit.page(&visit.t.get("nav-solve"), Page { t: visit.t })).await
}
