//! The map's page: the filters, the live chart, the chosen chest and the round.

use askama::Template;
use chest_model::{Chest, Position, Region, sorted_by};
use serde_json::json;

use super::cards::Card;
use super::chart::{CLOSE_UP, Chart, Point, Sign, Square, point};
use super::context::View;
use super::holders::{KeyLine, key_holders};
use super::icons::icon;
use super::markup::{Drawn, Html};
use crate::derived::{Round, possible_stops};
use crate::state::{Browse, Map, Screen};
use crate::words::Words;

/// The nearest chests are listed under the chosen one, since one mark may hide another.
const MOST_BESIDE: usize = 3;
const FEWEST_FOR_A_LABEL: usize = 3;

#[derive(Template)]
#[template(path = "map.html")]
struct Page<'a> {
    v: &'a View<'a>,
    t: Words<'a>,
    map: &'a Map,
    chart: Chart<'a>,
    summary: String,
    /// How many more pass the filter, and have no place to be drawn at.
    unplaced: usize,
    /// The link to the same filter as a list.
    as_list: String,
    can_plan: bool,
    chosen: Option<Chosen<'a>>,
}

struct Chosen<'a> {
    card: Html,
    keys: Vec<KeyLine<'a>>,
    /// The event that puts the player there, unless they are.
    move_here: Option<String>,
    beside: Html,
}

pub(super) fn draw(v: &View<'_>, map: &Map) -> Drawn {
    let chests = map.chests(v.env, v.profile);
    let chosen = v.env.chest(&map.chosen);
    let page = Page {
        v,
        t: v.t,
        map,
        chart: chart(v, &chests, chosen),
        summary: if chests.is_empty() { v.t.get("nothing-passes") } else { v.count_and_worth(&chests) },
        unplaced: map.filter.chests(v.env, v.profile).len() - chests.len(),
        as_list: v.link(Screen::Browse(Browse { sort: map.sort, ..Browse::filtered(map.filter.clone()) })),
        chosen: chosen.map(|chest| describe(v, map, chest)),
        can_plan: possible_stops(chests, v.profile).len() > 1,
    };
    Drawn::new(v.t.get("nav-map"), page)
}

fn describe<'a>(v: &View<'a>, map: &Map, chest: &'a Chest) -> Chosen<'a> {
    let card = |chest| Card::wanted(v, chest, map.filter.loot.as_ref());
    let mut beside = v.around(chest);
    beside.retain(|other| map.filter.passes(other, v.catalogue, v.profile));
    let is_here = v.here.is_some_and(|here| here.id == chest.id());
    Chosen {
        card: v.cards([card(chest)]),
        keys: v.key_lines(chest),
        move_here: (!is_here).then(|| json!({ "here": chest.id() }).to_string()),
        beside: v.cards(beside.into_iter().take(MOST_BESIDE).map(card)),
    }
}

fn chart<'a>(v: &View<'a>, chests: &[&'a Chest], chosen: Option<&'a Chest>) -> Chart<'a> {
    let round = Round::of(v.profile, v.env);
    let route: Vec<Point> = round.iter().flat_map(|round| round.path(v.here)).map(point).collect();
    let points: Vec<Point> = chests.iter().filter_map(|chest| chest.facts().at).map(point).collect();
    let square = Square::around(if route.len() > 1 { &route } else { &points }, CLOSE_UP / 2);

    let chosen_at = chosen.and_then(|chest| chest.facts().at);
    let mut chart = Chart::new(v, square, chests, chosen_at);
    chart.is_live = true;
    chart.route = route;
    chart.add_landmarks(v);
    for region in v.env.regions() {
        if let Some(at) = middle_of(v, region) {
            chart.signs.push(Sign::new("region", region.title(v.t.language), at));
        }
    }
    if let Some(chest) = chosen {
        chart.add_holders(v, &key_holders(v, chest));
    }
    chart.add_here(v);
    if let Some(&(_, at)) = round.as_ref().and_then(|round| round.left.first()) {
        chart.signs.push(Sign::new("next", "", at));
    }
    if let Some(at) = chosen_at {
        chart.signs.push(Sign::new("chosen", "", at));
    }
    chart
}

/// Where to write the name of `region`. `None` if it has too few chests to be named.
fn middle_of(v: &View<'_>, region: Region) -> Option<Position> {
    let chests = v.catalogue.chests().iter().filter(|chest| chest.region() == Some(region));
    let places: Vec<Position> = chests.filter_map(|chest| chest.facts().at).collect();
    if places.len() < FEWEST_FOR_A_LABEL {
        return None;
    }
    let median = |axis: usize| sorted_by(places.iter().map(|at| at[axis]), |&one| one)[places.len() / 2];
    Some([median(0), median(1), 0])
}
