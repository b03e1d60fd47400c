//! The solver page. Its script holds the state, and asks the [`api`](crate::api) for everything that is worked out.

use askama::Template;
use chest_db::Skill;
use lock_key::Notation;
use lock_solver::random::Difficulty;

use crate::visit::{Answer, Visit};
use crate::words::Words;

#[derive(Template)]
#[template(path = "solve.html")]
struct Page {
    t: Words,
}

pub(crate) fn show(visit: &Visit) -> Answer {
    visit.page(&visit.t.get("nav-solve"), Page { t: visit.t })
}
