//! One item: what it is worth, what it opens, and the chests and people that have it.

use askama::Template;
use chest_model::{Chest, Holder, sorted_by};

use super::cards::Card;
use super::chart::{CLOSE_UP, Chart, Square, point};
use super::context::View;
use super::holders::{HolderLine, living_first};
use super::markup::{Drawn, Html};
use crate::derived::nearness;
use crate::state::{Browse, Filter, Map, Screen, Wanted};
use crate::words::Words;

/// Ore is in most chests. The list has the rest.
const MOST_LISTED: usize = 20;

#[derive(Template)]
#[template(path = "item.html")]
struct Page<'a> {
    t: Words<'a>,
    title: &'a str,
    value: Option<String>,
    /// Its name, and the link to the chests that have something of it.
    category: Option<(&'a str, String)>,
    /// Those that are no locked chest.
    holders: Vec<HolderLine<'a>>,
    count: usize,
    chests: Html,
    as_list: String,
    opens: Html,
    /// A still chart, and the link to the map if that would show anything.
    map: Option<(Chart<'a>, Option<String>)>,
}

pub(super) fn draw(v: &View<'_>, id: &str) -> Drawn {
    let Some(item) = v.catalogue.item(id) else { return Drawn::default() };
    let (t, filter) = (v.t, Filter::of_item(id));
    let title = v.catalogue.item_name(id, t.language);
    let mut chests = sorted_by(filter.chests(v.env, v.profile), |chest| rank(v, chest, id));
    let count = chests.len();
    chests.truncate(MOST_LISTED);

    let mut holders = living_first(item);
    holders.retain(|holder| holder.chest.is_none());
    let opened_by_it =
        v.catalogue.chests().iter().filter(|chest| chest.facts().keys.iter().any(|key| key == id));
    let category = item.category().map(|category| {
        let filter = Filter { loot: Some(Wanted::Category(category)), ..Filter::default() };
        (category.title(t.language), v.link(Screen::Browse(Browse::filtered(filter))))
    });
    let map_link = (count > 0).then(|| v.link(Screen::Map(Map::filtered(filter.clone()))));
    let page = Page {
        t,
        title,
        value: item.value.map(|value| v.ore(value.into())),
        category,
        holders: holders.iter().map(|holder| v.holder_line(holder)).collect(),
        count,
        chests: v.cards(chests.iter().map(|chest| Card::wanted(v, chest, filter.loot.as_ref()))),
        opens: v.cards(opened_by_it.take(MOST_LISTED).map(|chest| Card::listed(v, chest))),
        map: chart(v, &chests, &holders).map(|chart| (chart, map_link)),
        as_list: v.link(Screen::Browse(Browse::filtered(filter))),
    };
    Drawn { description: t.about("item-about", title), ..Drawn::new(title, page) }
}

/// Shut chests are first. Among them it is the nearest or, if the player's place is not known, the one with the most.
fn rank(v: &View<'_>, chest: &Chest, item: &str) -> (bool, u64) {
    let count = chest.facts().loot.iter().find(|loot| loot.item == item).map_or(0, |loot| loot.count);
    let order = v.here.map_or(u64::from(u32::MAX - count), |here| nearness(here.at, chest));
    (v.is_opened(chest), order)
}

fn chart<'a>(v: &View<'a>, chests: &[&'a Chest], holders: &[&'a Holder]) -> Option<Chart<'a>> {
    let places = chests.iter().map(|chest| chest.facts().at).chain(holders.iter().map(|holder| holder.at));
    let points: Vec<_> = places.flatten().map(point).collect();
    if points.is_empty() {
        return None;
    }
    let mut chart = Chart::new(v, Square::around(&points, 2 * CLOSE_UP), chests, None);
    chart.add_landmarks(v);
    chart.add_holders(v, holders);
    chart.add_here(v);
    Some(chart)
}
