//! The list of chests, and what a text was read as.

use askama::Template;
use chest_model::{Found, Pasted, Reading};
use lock_key::Lock;

use super::cards::{Card, miscount};
use super::context::View;
use super::icons::icon;
use super::markup::{Drawn, Html};
use super::progress::Tally;
use crate::state::{Browse, Screen};
use crate::words::Words;

const PAGE_SIZE: usize = 50;

#[derive(Template)]
#[template(path = "browse.html")]
struct Page<'a> {
    v: &'a View<'a>,
    t: Words<'a>,
    browse: &'a Browse,
    title: &'a str,
    regions: Vec<Tally>,
    summary: String,
    cards: Html,
    /// The lock that the text is, if the database lacks it.
    own: Html,
    is_miscounted: bool,
    previous: Option<String>,
    next: Option<String>,
    /// The same search in every region.
    everywhere: Option<String>,
}

pub(super) fn draw(v: &View<'_>, browse: &Browse) -> Drawn {
    let (t, found, is_searching) = (v.t, browse.found(v.env), !browse.text.trim().is_empty());
    // A static host has one file for a region, which must list it whole for a reader with no script.
    let size = if browse.region.is_some() && !v.is_review() { found.len().max(1) } else { PAGE_SIZE };
    let pages = found.len().div_ceil(size);
    let page = browse.page.min(pages.saturating_sub(1));
    let shown: &[Found<'_>] = found.chunks(size).nth(page).unwrap_or_default();
    let turned = |page| v.link(Screen::Browse(Browse { page, ..browse.clone() }));

    let pasted = v.catalogue.read_pasted(&browse.text);
    let own = match &pasted {
        _ if found.iter().any(Found::is_sure) => None,
        Pasted::Lock(lock) => Some(lock.clone()),
        Pasted::Pins(pins) => pins.readings().pop().and_then(|pins| Lock::new(pins, []).ok()),
        _ => None,
    };
    let summary = match (&pasted, found.first()) {
        (Pasted::Faulty(_), None) => t.get("lock-damaged"),
        (_, None) if own.is_some() => t.get("no-chest-fits"),
        (_, None) => t.get("nothing-found"),
        (_, Some(first)) if first.reading == Reading::SomeWords => t.get("some-words"),
        _ => t.count("chests", found.len()),
    };
    let title =
        &browse.region.map_or_else(|| t.get("nav-locks"), |region| region.title(t.language).to_owned());
    let card = |found: &Found<'_>| Card::listed(v, found.chest).found_by(t, found);
    let page = Page {
        v,
        t,
        browse,
        title,
        regions: if is_searching || browse.region.is_some() { Vec::new() } else { v.tallies() },
        summary,
        cards: v.cards(shown.iter().map(card)),
        own: v.cards(own.map(|lock| Card::unknown(v, &lock))),
        is_miscounted: found.first().is_some_and(|first| miscount(t, first).is_some()),
        previous: page.checked_sub(1).map(turned),
        next: (page + 1 < pages).then(|| turned(page + 1)),
        everywhere: browse.region.map(|_| v.link(Screen::Browse(Browse::searching(&browse.text)))),
    };
    let description = browse.region.map(|_| t.about("region-about", title));
    Drawn { description: description.unwrap_or_default(), ..Drawn::new(title, page) }
}
