//! Finding a chest that a text names: by its game id, or by a link to a page about it.

use lock_key::field_of_link;

use crate::{Catalogue, Chest, Region, Skill};

pub(super) fn named_chest<'a>(catalogue: &'a Catalogue, text: &str) -> Option<&'a Chest> {
    for id in identifiers(text).filter(|word| word.contains('_')) {
        // The ModKit's class has a `U` before the id.
        if let Some(chest) = catalogue.chest(id).or_else(|| catalogue.chest(id.strip_prefix('U')?)) {
            return Some(chest);
        }
    }
    for after in text.split("/chest/").skip(1) {
        let slug = after.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next()?;
        if let Some(id) = catalogue.id_of_slug(slug) {
            return catalogue.chest(id);
        }
    }
    // The site's links give a chest that is no game lock by its entry's id.
    if let Some(id) = field_of_link(text, "chest=").or_else(|| field_of_link(text, "id=")) {
        return catalogue.by_id(id.trim()).map(|(chest, _)| chest);
    }
    links(text).find_map(|link| chest_on_page(catalogue, page_name(link)?))
}

/// The chest that a sync has read on another site's page, or has taken a text from.
fn chest_on_page<'a>(catalogue: &'a Catalogue, name: &str) -> Option<&'a Chest> {
    let is_the_page = |address: &str| page_name(address).is_some_and(|own| own.eq_ignore_ascii_case(name));
    if let Some((_, key)) = catalogue.pages.iter().find(|(address, _)| is_the_page(address)) {
        return catalogue.by_key(key).map(|(chest, _)| chest);
    }
    catalogue.chests().iter().find(|chest| chest.about().sources.values().any(|source| is_the_page(source)))
}

/// The `NAME` of a link to `…/locks/NAME/`, which is the same in each of that site's languages.
fn page_name(link: &str) -> Option<&str> {
    let (_, rest) = link.split_once("/locks/")?;
    let name = rest.split(|c: char| !c.is_alphanumeric() && c != '-').next()?;
    (!name.is_empty()).then_some(name)
}

/// The web addresses in `text`, with or without their `https://`.
pub(super) fn links(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace().filter(|word| {
        let host = word.split_once('/').map_or("", |(host, _)| host);
        let domain = host.rsplit_once('.').map_or("", |(_, domain)| domain);
        let has_host = domain.len() >= 2 && domain.bytes().all(|letter| letter.is_ascii_lowercase());
        has_host || word.contains("://") || word.starts_with("www.")
    })
}

/// What is written like a game id, but is neither a chest's id nor the start of one.
pub(super) fn unknown_id<'t>(catalogue: &Catalogue, text: &'t str) -> Option<&'t str> {
    let is_like_an_id = |word: &str| {
        let has_lock = word.split('_').any(|part| part.eq_ignore_ascii_case("lock"));
        word.matches('_').count() >= 2 && (has_lock || Region::of(word) != Region::ELSEWHERE)
    };
    let starts_an_id = |word: &str| {
        let starts = |id: &str| id.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
        catalogue.chests().iter().any(|chest| starts(chest.id()))
    };
    identifiers(text).find(|word| is_like_an_id(word) && !starts_an_id(word))
}

pub(super) fn named_skill(text: &str) -> Option<Skill> {
    identifiers(text)
        .find_map(|word| Skill::ALL.into_iter().find(|skill| skill.name().eq_ignore_ascii_case(word)))
}

fn identifiers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').map(|word| word.trim_matches('_'))
}
