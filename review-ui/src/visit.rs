//! One request: who is reading, what they asked for, and running its work off the server's own threads.

use std::convert::Infallible;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use askama::Template;
use axum::Json;
use axum::extract::{FromRequestParts, OriginalUri};
use axum::http::header::{ACCEPT_LANGUAGE, COOKIE, REFERER, SET_COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{AppendHeaders, Html, IntoResponse, Redirect, Response};
use chest_db::Catalogue;
use chest_review::verdict::Decided;
use chest_store::{State, Store};
use chest_text::Lang;
use indexmap::IndexMap;
use serde::Deserialize;

use crate::failure::Failure;
use crate::pages::history::LastVerdict;
use crate::server::App;
use crate::words::Words;

const LONGEST_WAIT_FOR_SOLVER: Duration = Duration::from_secs(5);
const THEMES: [&str; 3] = ["auto", "light", "dark"];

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
    last: Option<LastVerdict>,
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
        let header = |name| parts.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let cookie = |name: &str| {
            header(COOKIE).split(';').find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix('='))
        };
        let chosen = query.parse("lang").or_else(|| cookie("chests-lang")?.parse().ok());
        Ok(Self {
            app: app.clone(),
            t: Words(chosen.or_else(|| preferred(header(ACCEPT_LANGUAGE))).unwrap_or(Lang::En)),
            query,
            path: parts.extensions.get().map_or(&parts.uri, |OriginalUri(uri)| uri).path().to_owned(),
            theme: THEMES
                .into_iter()
                .find(|&theme| cookie("chests-theme") == Some(theme))
                .unwrap_or(THEMES[0]),
        })
    }
}

fn preferred(accept_language: &str) -> Option<Lang> {
    let ranked = accept_language.split(',').rev().filter_map(|range| {
        let weight: f32 =
            range.split_once("q=").map_or(Some(1.0), |(_, weight)| weight.trim().parse().ok())?;
        Some((weight, range.trim().split(['-', ';']).next()?.parse().ok()?)).filter(|_| weight > 0.0)
    });
    ranked.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, lang)| lang)
}

impl Visit {
    pub(crate) fn store(&self) -> &Store {
        &self.app.store
    }

    /// The entries as a build would give them now. A player may have only `chests.json`, so that will do too.
    pub(crate) fn catalogue(&self) -> Result<Arc<Catalogue>, Failure> {
        self.store().load().map(|state| state.catalogue().clone()).or_else(|error| {
            let database = chest_store::read_database(&self.store().paths.out).map_err(|_| error)?;
            Ok(Catalogue::new(database.valid_entries()).into())
        })
    }

    /// Makes a verdict on the state as it is under the lock, and saves it.
    pub(crate) fn commit(
        &self,
        decide: impl FnOnce(&State) -> Result<Decided<'_>, Failure>,
    ) -> Result<Notice, Failure> {
        let transaction = self.store().begin()?;
        let is_saved = transaction.commit(decide(&*self.store().load()?)?)?;
        Ok(if is_saved { Notice::Saved } else { Notice::Unchanged })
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
        let last =
            notice.filter(|&notice| notice != Notice::Unchanged).and_then(|_| LastVerdict::of(self).ok()?);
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

    fn next_theme(&self) -> &'static str {
        THEMES.into_iter().cycle().skip_while(|&theme| theme != self.theme).nth(1).unwrap_or(self.theme)
    }
}

/// Remembers a language or a theme, and goes back to the page that asked.
pub(crate) async fn prefer(visit: Visit, headers: HeaderMap) -> impl IntoResponse {
    let lang = visit.query.parse::<Lang>("lang").map(|lang| ("lang", lang.code()));
    let theme =
        THEMES.into_iter().find(|&theme| theme == visit.query.get("theme")).map(|theme| ("theme", theme));
    let cookies = lang.into_iter().chain(theme).map(|(name, value)| {
        (SET_COOKIE, format!("chests-{name}={value}; Path=/; Max-Age=31536000; SameSite=Lax"))
    });
    let from =
        headers.get(REFERER).and_then(|value| Uri::try_from(value.as_bytes()).ok()).unwrap_or_default();
    let path = format!("/{}", from.path().trim_start_matches(['/', '\\']));
    let query = from.query().into_iter().flat_map(|query| query.split('&'));
    let query: Vec<&str> = query.filter(|pair| !pair.starts_with("lang=")).collect();
    let back = if query.is_empty() { path } else { format!("{path}?{}", query.join("&")) };
    (AppendHeaders(cookies), Redirect::to(&back))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_the_best_language_that_the_browser_asks_for() {
        assert_eq!(preferred("pl-PL,pl;q=0.9,en;q=0.5,de-AT;q=0.8"), Some(Lang::De));
        assert_eq!(preferred("uk-UA, ru"), Some(Lang::Uk));
        assert_eq!(preferred("ru;q=0, fr, *;q=x"), None);
    }
}
