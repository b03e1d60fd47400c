//! What one page says.

use std::collections::HashMap;

use chest_review::limits::BadText;
use chest_text::{DecodeError, fold};
use lock_key::{Lock, LockError};
use scraper::{ElementRef, Html, Selector};
use serde_json::Value;

use crate::boilerplate;

/// Nesting costs the HTML parser time with the square of its depth, and no real page has this many tags.
const MAX_TAGS: usize = 50_000;

pub(crate) const LOCK_LINK: &str = r#"a.cta[href*="lock="]"#;

pub(crate) enum Page {
    Lock { lock: Lock, name: String, desc: String, is_sample: bool },
    List(Vec<Listed>),
    Redirect,
}

/// A lock in the catalogue. Its URL is that of its page, or has its code.
pub(crate) struct Listed {
    pub(crate) name: String,
    pub(crate) url: String,
    /// What its card says of it.
    pub(crate) desc: String,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum PageError {
    #[error(transparent)]
    Decode(#[from] DecodeError),
    #[error("it is over the limit of {MAX_TAGS} tags")]
    TooManyTags,
    #[error("it has no `{0}`; the site's layout may have changed")]
    Missing(&'static str),
    #[error("its code cannot be read: {0}")]
    Code(#[from] LockError),
    #[error(
        "its code disagrees with it: it states {stated} {what}, and the code gives {found}; the format may have changed"
    )]
    Disagrees { what: &'static str, stated: usize, found: usize },
    #[error("its code disagrees with that of the same page in the other language")]
    OtherLanguage,
    #[error(transparent)]
    BadText(#[from] BadText),
}

fn select<'a>(html: &'a Html, css: &'static str) -> Vec<ElementRef<'a>> {
    html.select(&Selector::parse(css).expect("a valid selector")).collect()
}

fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn text_of(element: &ElementRef<'_>) -> String {
    tidy(&element.text().collect::<String>())
}

pub(crate) fn sitemap(xml: &str) -> Vec<String> {
    select(&Html::parse_document(xml), "loc").iter().map(text_of).collect()
}

pub(crate) fn parse(bytes: &[u8]) -> Result<Page, PageError> {
    let text = chest_text::decode(bytes)?;
    if text.matches('<').count() > MAX_TAGS {
        return Err(PageError::TooManyTags);
    }
    let html = Html::parse_document(&text);
    let first = |css| select(&html, css).first().copied().ok_or(PageError::Missing(css));
    // A bot check refreshes too, but to no other address.
    if first(r#"meta[http-equiv=refresh i][content*="url=" i]"#).is_ok() {
        return Ok(Page::Redirect);
    }

    // The catalogue may link to a lock too, but states no figures of one.
    let items = listed(&html);
    let has_a_lock = first(LOCK_LINK).is_ok() && first(".params").is_ok();
    if !items.is_empty() && !has_a_lock {
        return Ok(Page::List(items));
    }

    let link = first(LOCK_LINK)?;
    let lock: Lock = link.attr("href").unwrap_or_default().parse()?;
    check(&lock, &select(&html, ".params > span").iter().map(text_of).collect::<Vec<_>>())?;

    let desc = first("meta[name=description]")?.attr("content").unwrap_or_default();
    let is_sample = first("meta[name=sample]").is_ok();
    let desc = boilerplate::with_place(&boilerplate::strip(&tidy(desc)), &place(&html));
    let name = text_of(&first("nav.crumb > span:last-child")?);
    Ok(Page::Lock { lock, name, desc, is_sample })
}

/// The paragraphs under "Where it is".
fn place(html: &Html) -> String {
    let is_place = |heading: &ElementRef<'_>| {
        matches!(fold(&text_of(heading)).as_str(), "where it is" | "где находится")
    };
    let Some(heading) = select(html, "h2").into_iter().find(is_place) else { return String::new() };
    let following = heading.next_siblings().filter_map(ElementRef::wrap);
    let paragraphs = following.take_while(|element| element.value().name() == "p");
    paragraphs.map(|paragraph| text_of(&paragraph)).collect::<Vec<_>>().join(" ")
}

/// A page states its lock's figures. If its code gives others, we have misread the code.
fn check(lock: &Lock, params: &[String]) -> Result<(), PageError> {
    let presses = lock_solver::solve(lock).map_or(0, |solution| solution.presses() as usize);
    for (what, russian, found) in
        [("plates", "плит", lock.plates()), ("links", "связ", lock.links().len()), ("moves", "ход", presses)]
    {
        let param =
            params.iter().find(|param| param.contains(what.trim_end_matches('s')) || param.contains(russian));
        let stated = param.and_then(|param| chest_text::words(param).find_map(|word| word.parse().ok()));
        let stated = stated.ok_or(PageError::Missing(".params > span"))?;
        if stated != found {
            return Err(PageError::Disagrees { what, stated, found });
        }
    }
    Ok(())
}

/// The items of every `ItemList` in the page's JSON-LD.
fn listed(html: &Html) -> Vec<Listed> {
    let scripts = select(html, r#"script[type="application/ld+json"]"#);
    let documents: Vec<Value> = scripts
        .iter()
        .filter_map(|script| serde_json::from_str(&script.text().collect::<String>()).ok())
        .collect();
    let cards: HashMap<&str, &str> = select(html, "a.lockcard")
        .iter()
        .filter_map(|card| Some((card.attr("href")?.split_once("lock=")?.1, card.attr("title")?)))
        .collect();

    let mut items = Vec::new();
    let mut unvisited: Vec<&Value> = documents.iter().collect();
    while let Some(value) = unvisited.pop() {
        if value["@type"] == "ItemList"
            && let Some(elements) = value["itemListElement"].as_array()
        {
            items.extend(elements.iter().filter_map(|element| list_item(element, &cards)));
        }
        match value {
            Value::Array(elements) => unvisited.extend(elements),
            Value::Object(members) => unvisited.extend(members.values()),
            _ => {}
        }
    }
    items
}

/// `cards` has the title of each card in the catalogue, by its lock's code.
fn list_item(element: &Value, cards: &HashMap<&str, &str>) -> Option<Listed> {
    let url = element["url"].as_str()?;
    let name = tidy(element["name"].as_str()?);
    let title = url.split_once("lock=").and_then(|(_, code)| cards.get(code));
    let desc = title.map(|title| boilerplate::strip(&tidy(title))).unwrap_or_default();
    Some(Listed { name, url: url.to_owned(), desc })
}
