//! One request: who is reading, what they asked for, and running its work off the server's own threads.

use std::convert::Infallible;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use askama::Template;
use axum::Json;
use axum::extract::{FromRequestParts, OriginalUri};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{Html, IntoResponse, Response};
use chest_db::Catalogue;
use chest_review::verdict::Decided;
use chest_store::{State, Store};
use indexmap::IndexMap;
use serde::Deserialize;

use crate::failure::Failure;
use crate::last_verdict::LastVerdict;
use crate::preferences::{Preferences, next_theme};
use crate::server::App;
use crate::view;
use crate::words::Words;

const LONGEST_WAIT_FOR_SOLVER: Duration = Duration::from_secs(5);

pub(crate) type Answer = Result<Response, Failure>;

/// The fields of a query or a form. One that is missing reads as empty.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(transparent)]
pub(crate) struct Params(pub(crate) IndexMap<String, String>);

impl Params {
    pub(crate) fn get(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    pub(crate) fn parse<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name).parse().ok()
    }
}

/// `path` with those of `pairs` that have a value.
pub(crate) fn address<'a>(path: &str, pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    let pairs = pairs.into_iter().filter(|(_, value)| !value.is_empty());
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
    if query.is_empty() { path.to_owned() } else { format!("{path}?{query}") }
}

pub(crate) fn entry_address(id: &str) -> String {
    address("/entry", [("id", id)])
}

/// What has just been done, as told to the page that follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Notice {
    Saved,
    Unchanged,
    Undone,
}

impl Notice {
    const ALL: [Self; 3] = [Self::Saved, Self::Unchanged, Self::Undone];

    pub(crate) fn name(self) -> &'static str {
        ["saved", "unchanged", "undone"][self as usize]
    }
}

#[derive(Clone)]
pub(crate) struct Visit {
    app: Arc<App>,
    pub(crate) t: Words,
    pub(crate) query: Params,
    path: String,
    theme: &'static str,
}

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

impl FromRequestParts<Arc<App>> for Visit {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        let pairs = form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
        let query = Params(pairs.into_owned().collect());
        let Preferences { lang, theme } = Preferences::of(&parts.headers);
        Ok(Self {
            app: app.clone(),
            t: Words(query.parse("lang").unwrap_or(lang)),
            query,
            path: parts.extensions.get().map_or(&parts.uri, |OriginalUri(uri)| uri).path().to_owned(),
            theme,
        })
    }
}

impl Visit {
    pub(crate) fn store(&self) -> &Store {
        &self.app.store
    }

    /// The end of the path: an item's id, or a kind.
    pub(crate) fn subject(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    /// The entries as a build would give them now. A player may have only `chests.json`, so that will do too.
    pub(crate) fn catalogue(&self) -> Result<Arc<Catalogue>, Failure> {
        self.store().load().map(|state| state.catalogue().clone()).or_else(|error| {
            let database = chest_store::read_database(&self.store().paths.out).map_err(|_| error)?;
            Ok(Catalogue::of(&database).into())
        })
    }

    /// Makes a verdict on the state as it is under the lock, and saves it.
    pub(crate) fn commit(
        &self,
        decide: impl FnOnce(&State) -> Result<Decided<'_>, Failure>,
    ) -> Result<Notice, Failure> {
        Ok(if self.store().decide(decide)? { Notice::Saved } else { Notice::Unchanged })
    }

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
        let notice = Notice::ALL.into_iter().find(|notice| notice.name() == self.query.get("notice"));
        let last = notice.filter(|&notice| notice != Notice::Unchanged).and_then(|_| {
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
        let quiet = Self { query: Params::default(), ..self.clone() };
        let page = quiet.page(&t.get("failure-title"), FailurePage { t, message: message.clone(), typed });
        (status, page.map_err(|_| message)).into_response()
    }

    /// This page's address with one field of its query changed.
    pub(crate) fn address_with(&self, name: &str, value: &str) -> String {
        let others = self.query.0.iter().filter(|(key, _)| ![name, "notice", "at"].contains(&key.as_str()));
        address(&self.path, others.map(|(key, value)| (key.as_str(), value.as_str())).chain([(name, value)]))
    }

    fn is_in(&self, section: &str) -> bool {
        match self.path.split('/').nth(1).unwrap_or_default() {
            "item" | "accept" => section == "queue",
            "lock" | "entry" | "add" => section == "locks",
            first => first == section,
        }
    }
}
