//! The site's two pages that are no screen of the player: the credits, and the page for a wrong address.

use askama::Template;
use chest_model::{Database, Entry};
use chest_text::Language;

use super::context::View;
use super::markup::html;
use crate::words::Words;

/// Whose work a database holds, besides the game's locks.
#[derive(Debug, Clone, Copy)]
pub struct Credits {
    modkit: bool,
    community: bool,
    unlockmyloot: bool,
}

impl Credits {
    pub fn of(database: &Database) -> Self {
        // An entry that is made from the game's list alone has its skill in its id.
        let is_from_players = |entry: &Entry| {
            entry.in_game.as_ref().is_none_or(|label| !entry.id.contains(&format!("-{}", label.skill)))
        };
        // Only a text from unlockmyloot has a source. The starter's sample pages are not theirs.
        let of_entries = database.valid_entries().flat_map(|entry| entry.sources.values());
        let mut sources = of_entries.chain(database.chests.iter().flat_map(|chest| chest.sources.values()));
        Self {
            modkit: !database.chests.is_empty(),
            community: database.valid_entries().any(|entry| is_from_players(entry)),
            unlockmyloot: sources.any(|source| !source.starts_with("sample:")),
        }
    }

    /// From the site's root. It is outside the folders of the languages, where the player draws every address.
    pub fn address(language: Language) -> String {
        format!("credits/{language}.html")
    }
}

#[derive(Template)]
#[template(path = "credits.html")]
struct CreditsPage<'a> {
    v: &'a View<'a>,
    t: Words<'a>,
    credits: Credits,
}

/// A host shows it at any depth, so it has no style sheet to find, and it finds the site's root by itself.
#[derive(Template)]
#[template(path = "not-found.html")]
struct NotFound<'a> {
    t: Words<'a>,
    base_url: Option<&'a str>,
    in_each_language: Vec<Words<'a>>,
}

pub(crate) fn credits(v: &View<'_>, credits: Credits) -> String {
    html(CreditsPage { v, t: v.t, credits }).0
}

pub(crate) fn not_found(v: &View<'_>) -> String {
    let base_url = v.env.site().and_then(|site| site.base_url.as_deref());
    let mut in_each_language = Vec::new();
    for language in v.catalogue.languages() {
        in_each_language.push(v.phrasebook.words(language));
    }
    html(NotFound { t: v.t, base_url, in_each_language }).0
}
