//! The reader's language and theme: as chosen, which a cookie remembers, or else as the browser has them.

use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_LANGUAGE, COOKIE};
use axum_extra::extract::cookie::{Cookie, SameSite};
use chest_text::Language;
use fluent_langneg::{NegotiationStrategy, accepted_languages, negotiate_languages};
use player::Theme;

use crate::words::Words;

pub(crate) struct Preferences {
    pub(crate) lang: Language,
    pub(crate) theme: Theme,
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
            theme: cookie("chests-theme").and_then(|name| name.parse().ok()).unwrap_or_default(),
        }
    }
}

/// The cookie for a choice of `lang` or `theme`.
pub(crate) fn cookie(name: &str, chosen: impl ToString) -> Cookie<'static> {
    let pair = (format!("chests-{name}"), chosen.to_string());
    Cookie::build(pair).path("/").same_site(SameSite::Lax).permanent().build()
}

pub(crate) fn next_theme(present: &Theme) -> Theme {
    Theme::ALL[(*present as usize + 1) % Theme::ALL.len()]
}

fn preferred(accept_language: &str) -> Option<Language> {
    let asked = accepted_languages::parse(accept_language);
    let offered =
        accepted_languages::parse(&Words::all().map(|t| t.0.into()).collect::<Vec<String>>().join(","));
    negotiate_languages(&asked, &offered, None, NegotiationStrategy::Lookup).first()?.to_string().parse().ok()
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
