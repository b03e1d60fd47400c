//! The reader's language and theme: as chosen, which a cookie remembers, or else as the browser has them.

use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_LANGUAGE, COOKIE};
use axum_extra::extract::cookie::Cookie;
use chest_text::Language;
use fluent_langneg::{NegotiationStrategy, accepted_languages, negotiate_languages};

use crate::words::Words;

pub(crate) const THEMES: [&str; 3] = ["auto", "light", "dark"];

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
