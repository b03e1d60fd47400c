//! The part of an address before `?`, which names the language and the page.

use chest_model::ascii_slug;
use chest_text::Language;

use crate::environment::Environment;
use crate::query::Query;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Page {
    Solver,
    Locks,
    Chest,
    Item,
    Map,
    Progress,
    Missing,
}

/// An address, taken apart.
pub(crate) struct Located {
    pub(crate) language: Option<Language>,
    pub(super) page: Page,
    /// With what the site has in its path: a chest's or an item's `id`, or a `region`.
    pub(super) query: Query,
}

pub(crate) fn locate(address: &str, env: Environment<'_>) -> Located {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let mut query = Query::read(query);
    let mut parts: Vec<&str> = path.split('/').filter(|part| !["", "index.html"].contains(part)).collect();

    let mut language = env.offered_language(query.text("lang"));
    if env.site().is_some()
        && let Some(in_path) = parts.first().and_then(|code| env.offered_language(code))
    {
        language = language.or(Some(in_path));
        parts.remove(0);
    }

    let page = match parts[..] {
        [] | ["solve"] => Page::Solver,
        ["locks"] => Page::Locks,
        ["lock"] => Page::Chest,
        ["loot"] => Page::Item,
        ["map"] => Page::Map,
        ["progress"] => Page::Progress,
        ["chest", slug] => {
            query = query.with("id", env.catalogue.id_of_slug(slug));
            Page::Chest
        }
        ["item", slug] => {
            query = query.with("id", env.catalogue.item_slugs().id_of(slug));
            Page::Item
        }
        ["region", slug] => {
            match env.regions().into_iter().find(|region| ascii_slug(region.name()) == slug) {
                Some(region) => {
                    query = query.with("region", Some(region.name()));
                    Page::Locks
                }
                None => Page::Missing,
            }
        }
        _ => Page::Missing,
    };
    Located { language, page, query }
}

/// The way from the page at `address` back to the root, so that the site works under any sub-path.
pub(crate) fn root_from(address: &str, env: Environment<'_>) -> String {
    if env.site().is_none() {
        return "/".to_owned();
    }
    let path = address.split('?').next().unwrap_or_default();
    match path.matches('/').count() {
        0 => "./".to_owned(),
        depth => "../".repeat(depth),
    }
}
