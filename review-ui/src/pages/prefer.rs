use axum::http::header::REFERER;
use axum::http::{HeaderMap, Uri};
use axum::response::{IntoResponse, Redirect};
use axum_extra::extract::cookie::CookieJar;
use chest_text::Language;
use player::Theme;

use crate::preferences::cookie;
use crate::visit::Visit;

/// Remembers a language or a theme, and goes back to the page that asked.
pub(crate) async fn remember(visit: Visit, headers: HeaderMap) -> impl IntoResponse {
    let lang = visit.query.parse::<Language>("lang").map(|lang| cookie("lang", lang));
    let cookies =
        lang.into_iter().chain(visit.query.parse::<Theme>("theme").map(|theme| cookie("theme", theme)));
    let from =
        headers.get(REFERER).and_then(|value| Uri::try_from(value.as_bytes()).ok()).unwrap_or_default();
    let path = format!("/{}", from.path().trim_start_matches(['/', '\\']));
    let query = from.query().into_iter().flat_map(|query| query.split('&'));
    let query: Vec<&str> = query.filter(|pair| !pair.starts_with("lang=")).collect();
    let back = if query.is_empty() { path } else { format!("{path}?{}", query.join("&")) };
    (cookies.fold(CookieJar::new(), CookieJar::add), Redirect::to(&back))
}
