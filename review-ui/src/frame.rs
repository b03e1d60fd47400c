//! Answering a visit: running its work off the server's own threads, and framing its page or its failure.

use std::time::Duration;

use askama::Template;
use axum::Json;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};

use crate::failure::Failure;
use crate::last_verdict::LastVerdict;
use crate::preferences::next_theme;
use crate::view;
use crate::visit::{Answer, Notice, Query, Visit};
use crate::words::Words;

const LONGEST_WAIT_FOR_SOLVER: Duration = Duration::from_secs(5);

#[derive(Template)]
#[template(path = "layout.html")]
struct Layout<'a> {
    t: Words,
    visit: &'a Visit,
    title: &'a str,
    body: String,
    notice: Option<Notice>,
    /// The title and version of the verdict that Undo would take back.
    last: Option<(String, String)>,
}

#[derive(Template)]
#[template(path = "failure.html")]
struct FailurePage {
    t: Words,
    message: String,
    typed: Vec<(String, String)>,
}

impl Visit {
    /// Runs work that reads files or waits for their lock.
    pub(crate) async fn run(self, work: impl FnOnce(&Self) -> Answer + Send + 'static) -> Response {
        let answer = move || work(&self).unwrap_or_else(|failure| self.refuse(&failure, Vec::new()));
        tokio::task::spawn_blocking(answer)
            .await
            .map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
            .into_response()
    }

    /// Runs work that solves a lock of the visitor's choosing, when a solver is free.
    pub(crate) async fn solve(self, work: impl FnOnce(&Self) -> Answer + Send + 'static) -> Response {
        let permit =
            tokio::time::timeout(LONGEST_WAIT_FOR_SOLVER, self.app.solvers.clone().acquire_owned()).await;
        self.run(move |visit| match permit {
            Ok(Ok(_held)) => work(visit),
            _ => Err(Failure::Busy),
        })
        .await
    }

    pub(crate) fn page(&self, title: &str, body: impl Template) -> Answer {
        let notice = self.query.parse::<Notice>("notice");
        let last = notice
            .filter(|&notice| !matches!(notice, Notice::Unchanged | Notice::UnchangedWithoutSkill))
            .and_then(|_| {
                let build = self.store().build().ok()?;
                let last = LastVerdict::of(self.store(), &build).ok()??;
                Some((view::verdict::title(self.t, &build, &last.verdict), last.version()))
            });
        let layout = Layout { t: self.t, visit: self, title, body: body.render()?, notice, last };
        Ok(Html(layout.render()?).into_response())
    }

    /// The page for a failure. It shows what was `typed`, when there is no form left to put that back in.
    pub(crate) fn refuse(&self, failure: &Failure, typed: Vec<(String, String)>) -> Response {
        let (t, status, message) = (self.t, failure.status(), self.t.failure(failure));
        if self.path.starts_with("/api/") {
            return (status, Json(serde_json::json!({ "error": message }))).into_response();
        }
        let quiet = Self { query: Query::default(), ..self.clone() };
        let page = quiet.page(&t.get("failure-title"), FailurePage { t, message: message.clone(), typed });
        (status, page.map_err(|_| message)).into_response()
    }

    fn is_in(&self, section: &str) -> bool {
        match self.path.split('/').nth(1).unwrap_or_default() {
            "item" | "accept" | "submit" => section == "queue",
            "lock" | "entry" | "add" => section == "locks",
            first => first == section,
        }
    }
}
