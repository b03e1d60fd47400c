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
    let mut cookies = CookieJar::new();
    if let Some(lang) = visit.query.parse::<Language>("lang") {
        cookies = cookies.add(cookie("lang", lang));
    }
    if let Some(theme) = visit.query.parse::<Theme>("theme") {
        cookies = cookies.add(cookie("theme", theme));
    }

    let from =
        headers.get(REFERER).and_then(|value| Uri::try_from(value.as_bytes()).ok()).unwrap_or_default();
    // A path that starts with two slashes would lead to another site.
    let mut back = format!("/{}", from.path().trim_start_matches(['/', '\\']));
    if let Some(query) = from.query() {
        // The page's own `lang` would overrule the choice.
        let kept: Vec<&str> = query.split('&').filter(|pair| !pair.starts_with("lang=")).collect();
        if !kept.is_empty() {
            back = format!("{back}?{}", kept.join("&"));
        }
    }
    (cookies, Redirect::to(&back))
}
