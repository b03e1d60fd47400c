//! The reader's language and theme: as chosen, which a cookie remembers, or else as the browser has them.

use axum::http::header::{ACCEPT_LANGUAGE, COOKIE, REFERER, SET_COOKIE};
use axum::http::{HeaderMap, Uri};
use axum::response::{AppendHeaders, IntoResponse, Redirect};
use chest_text::Lang;

use crate::visit::Visit;

const THEMES: [&str; 3] = ["auto", "light", "dark"];

pub(crate) struct Preferences {
    pub(crate) lang: Lang,
    pub(crate) theme: &'static str,
}

impl Preferences {
    pub(crate) fn of(headers: &HeaderMap) -> Self {
        // Every site on localhost shares its cookies, and another's may not be ASCII.
        let header =
            |name| String::from_utf8_lossy(headers.get(name).map_or(&[][..], |value| value.as_bytes()));
        let cookies = header(COOKIE);
        let cookie = |name: &str| {
            cookies.split(';').find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix('='))
        };
        let chosen = cookie("chests-lang").and_then(|code| code.parse().ok());
        Self {
            lang: chosen.or_else(|| preferred(&header(ACCEPT_LANGUAGE))).unwrap_or(Lang::En),
            theme: THEMES
                .into_iter()
                .find(|&theme| cookie("chests-theme") == Some(theme))
                .unwrap_or(THEMES[0]),
        }
    }
}

pub(crate) fn next_theme(present: &str) -> &'static str {
    THEMES.into_iter().skip_while(|&theme| theme != present).nth(1).unwrap_or(THEMES[0])
}

fn preferred(accept_language: &str) -> Option<Lang> {
    let ranked = accept_language.split(',').rev().filter_map(|range| {
        let weight: f32 =
            range.split_once("q=").map_or(Some(1.0), |(_, weight)| weight.trim().parse().ok())?;
        Some((weight, range.trim().split(['-', ';']).next()?.parse().ok()?)).filter(|_| weight > 0.0)
    });
    ranked.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, lang)| lang)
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
