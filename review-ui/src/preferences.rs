//! The reader's language and theme: as chosen, which a cookie remembers, or else as the browser has them.

use axum::http::header::{ACCEPT_LANGUAGE, COOKIE, REFERER};
use axum::http::{HeaderMap, Uri};
use axum::response::{IntoResponse, Redirect};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use chest_text::Language;
use fluent_langneg::{NegotiationStrategy, accepted_languages, negotiate_languages};

use crate::visit::Visit;
use crate::words::Words;

const THEMES: [&str; 3] = ["auto", "light", "dark"];

pub(crate) struct Preferences {
    pub(crate) lang: Language,
    pub(crate) theme: &'static str,
}

impl Preferences {
    pub(crate) fn of(headers: &HeaderMap) -> Self {
        // Every site on localhost shares its cookies, and another's may not be ASCII.
        let header =
            |name| String::from_utf8_lossy(headers.get(name).map_or(&[][..], |value| value.as_bytes()));
        let cookies = header(COOKIE);
        let cookie = |name: &str| {
            let found = Cookie::split_parse(&*cookies).flatten().find(|cookie| cookie.name() == name);
            found.map(|cookie| cookie.value().to_owned())
        };
        let chosen = cookie("chests-lang").and_then(|code| code.parse().ok());
        Self {
            lang: chosen.or_else(|| preferred(&header(ACCEPT_LANGUAGE))).unwrap_or(Language::EN),
            theme: THEMES
                .into_iter()
                .find(|&theme| cookie("chests-theme").as_deref() == Some(theme))
                .unwrap_or(THEMES[0]),
        }
    }
}

pub(crate) fn next_theme(present: &str) -> &'static str {
    THEMES.into_iter().skip_while(|&theme| theme != present).nth(1).unwrap_or(THEMES[0])
}

fn preferred(accept_language: &str) -> Option<Language> {
    let asked = accepted_languages::parse(accept_language);
    let offered =
        accepted_languages::parse(&Words::all().map(|t| t.0.into()).collect::<Vec<String>>().join(","));
    negotiate_languages(&asked, &offered, None, NegotiationStrategy::Lookup).first()?.to_string().parse().ok()
}

/// Remembers a language or a theme, and goes back to the page that asked.
pub(crate) async fn prefer(visit: Visit, headers: HeaderMap) -> impl IntoResponse {
    let lang = visit.query.parse::<Language>("lang").map(|lang| ("lang", lang.into()));
    let theme = THEMES
        .into_iter()
        .find(|&theme| theme == visit.query.get("theme"))
        .map(|theme| ("theme", theme.to_owned()));
    let cookies = lang.into_iter().chain(theme).map(|(name, value)| {
        Cookie::build((format!("chests-{name}"), value)).path("/").same_site(SameSite::Lax).permanent()
    });
    let from =
        headers.get(REFERER).and_then(|value| Uri::try_from(value.as_bytes()).ok()).unwrap_or_default();
    let path = format!("/{}", from.path().trim_start_matches(['/', '\\']));
    let query = from.query().into_iter().flat_map(|query| query.split('&'));
    let query: Vec<&str> = query.filter(|pair| !pair.starts_with("lang=")).collect();
    let back = if query.is_empty() { path } else { format!("{path}?{}", query.join("&")) };
    (cookies.fold(CookieJar::new(), CookieJar::add), Redirect::to(&back))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_the_best_language_that_the_browser_asks_for() {
        let code = |asked| preferred(asked).map(String::from);
        assert_eq!(code("fr-FR,fr;q=0.9,de-AT;q=0.8,en;q=0.5").unwrap(), "de");
        assert_eq!(code("uk-UA, ru").unwrap(), "uk");
        assert_eq!(code("fr, *;q=x"), None);
    }
}
