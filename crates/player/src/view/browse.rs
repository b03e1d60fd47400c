//! The list of chests, and what a text was read as.

use askama::Template;
use chest_model::{Chest, Found, Pasted, Reading};
use lock_key::{Lock, LockError};

use super::cards::{Card, miscount};
use super::context::View;
use super::icons::icon;
use super::markup::{Drawn, Html};
use super::progress::Tally;
use crate::derived::{Listing, keys_to_open, possible_stops};
use crate::state::{Browse, Filter, Map, Screen, Sort, Wanted};
use crate::words::Words;

const PAGE_SIZE: usize = 50;

#[derive(Template)]
#[template(path = "browse.html")]
struct Page<'a> {
    v: &'a View<'a>,
    t: Words<'a>,
    browse: &'a Browse,
    title: &'a str,
    /// While none is set, they make way for what is typed, since a phone's keyboard takes half of the screen.
    folds_filters: bool,
    regions: Vec<Tally>,
    summary: String,
    /// The link to the same filter on the map.
    on_map: Option<String>,
    can_plan: bool,
    /// The name of the item that the filter asks for, and the link to its page.
    item: Option<(&'a str, String)>,
    /// Whether the order is by distance, and there is no place to measure from.
    lacks_here: bool,
    cards: Html,
    /// The lock that the text is, if the database lacks it.
    own: Html,
    is_miscounted: bool,
    previous: Option<String>,
    next: Option<String>,
    /// The same search in every region: what it would add, and the link.
    everywhere: Option<(String, String)>,
}

pub(super) fn draw(v: &View<'_>, browse: &Browse) -> Drawn {
    let (t, filter) = (v.t, &browse.filter);
    let Listing { found, elsewhere } = browse.listing(v.env, v.profile);
    let chests: Vec<&Chest> = found.iter().map(|found| found.chest).collect();

    // A static host has one file for a region, which must list it whole for a reader with no script.
    let size = if filter.region.is_some() && !v.is_review() { found.len().max(1) } else { PAGE_SIZE };
    let pages = found.len().div_ceil(size);
    let page = browse.page.min(pages.saturating_sub(1));
    let on_this_page: &[Found<'_>] = found.chunks(size).nth(page).unwrap_or_default();
    let link_to_page = |page| v.link(Screen::Browse(Browse { page, ..browse.clone() }));

    let pasted = v.catalogue.read_pasted(&browse.text);
    let own = if found.iter().any(Found::is_sure) || elsewhere > 0 { None } else { own_lock(&pasted) };
    let has_no_filter = *filter == Filter::default() && browse.sort.is_none();
    let is_plain = has_no_filter && !browse.is_searching();
    let is_choice_of_chests = !is_plain && matches!(pasted, Pasted::NoLock);
    let title =
        filter.region.map_or_else(|| t.get("nav-locks"), |region| region.title(t.language).to_owned());
    let drawn = Page {
        v,
        t,
        browse,
        title: &title,
        folds_filters: has_no_filter && browse.is_searching(),
        regions: if is_plain && page == 0 { v.tallies() } else { Vec::new() },
        summary: summary(v, browse, &pasted, &found, own.is_some()),
        on_map: (!is_plain && !browse.is_searching() && v.env.has_map())
            .then(|| v.link(Screen::Map(Map::of_list(browse)))),
        can_plan: is_choice_of_chests && possible_stops(chests, v.profile).len() > 1,
        item: match &filter.loot {
            Some(Wanted::Item(id)) => {
                v.item_link(id).map(|link| (v.catalogue.item_name(id, t.language), link))
            }
            _ => None,
        },
        lacks_here: browse.sort == Some(Sort::Distance) && v.here.is_none(),
        cards: v.cards(on_this_page.iter().map(|found| card(v, browse, found))),
        own: v.cards(own.map(|lock| Card::unknown(v, &lock))),
        is_miscounted: found.first().is_some_and(|first| miscount(t, first).is_some()),
        previous: page.checked_sub(1).map(link_to_page),
        next: (page + 1 < pages).then(|| link_to_page(page + 1)),
        everywhere: everywhere(v, browse, elsewhere),
    };
    let description = filter.region.map(|_| t.about("region-about", &title)).unwrap_or_default();
    Drawn { description, ..Drawn::new(&title, drawn) }
}

fn card(v: &View<'_>, browse: &Browse, found: &Found<'_>) -> Card {
    let card = Card::wanted(v, found.chest, browse.filter.loot.as_ref()).found_by(v.t, found);
    if browse.sort != Some(Sort::Keys) {
        return card;
    }
    match keys_to_open(found.chest, v.env, v.profile) {
        Some(keys) => card.noting(&v.t.count("keys", keys as usize)),
        None => card,
    }
}

/// What was pasted, as a lock. Bare pins count from 1 if they can, as a player's do.
fn own_lock(pasted: &Pasted<'_>) -> Option<Lock> {
    match pasted {
        Pasted::Lock(lock) => Some(lock.clone()),
        Pasted::Pins(pins) => Lock::new(pins.readings().pop()?, []).ok(),
        _ => None,
    }
}

fn summary(v: &View<'_>, browse: &Browse, pasted: &Pasted<'_>, found: &[Found<'_>], has_own: bool) -> String {
    let t = v.t;
    match (pasted, found.first()) {
        (Pasted::Faulty(LockError::CutOff(_)), _) => t.get("lock-cut-off"),
        (Pasted::Faulty(_), _) => t.get("lock-damaged"),
        (Pasted::UnknownLink, _) => t.get("unknown-link"),
        (Pasted::UnknownChest(id), None) => t.about("no-such-chest", id),
        (Pasted::UnknownChest(id), Some(_)) => {
            format!("{} {}", t.about("no-such-chest", id), t.get("similar-ids"))
        }
        (_, None) if has_own => t.get("no-chest-fits"),
        (_, None) if browse.filter != Filter::default() => t.get("nothing-passes"),
        (_, None) => t.get("nothing-found"),
        (_, Some(first)) if first.reading == Reading::SomeWords => t.get("some-words"),
        _ => v.count_and_worth(&found.iter().map(|found| found.chest).collect::<Vec<_>>()),
    }
}

/// Only for a search, or for a filter besides the region. A region's plain list has the menu for that.
fn everywhere(v: &View<'_>, browse: &Browse, elsewhere: usize) -> Option<(String, String)> {
    let filter = Filter { region: None, ..browse.filter.clone() };
    if elsewhere == 0 || (!browse.is_searching() && filter.loot.is_none()) {
        return None;
    }
    let link = v.link(Screen::Browse(Browse { filter, page: 0, ..browse.clone() }));
    Some((v.t.count("fit-elsewhere", elsewhere), link))
}
