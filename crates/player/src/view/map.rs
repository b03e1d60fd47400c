//! The map, north up. Its unit is the decimetre, east and south of the game's origin.

use askama::Template;
use chest_model::{Backdrop, Chest, ChestKind, Position, Region};

use super::cards::Card;
use super::context::View;
use super::icons::icon;
use super::markup::{Drawn, Html, html};
use super::nearby::{around, neighbour};
use crate::order::{distinct, sorted_by};
use crate::state::{Map, Screen};
use crate::words::Words;

/// The side of a view around one chest.
const CLOSE_UP: i32 = 1000;
/// The width in pixels that marks are sized for, until the script has measured the real one.
const USUAL_WIDTH: i64 = 350;
/// A difference in height, in centimetres, that is another floor.
const STOREY: u32 = 200;
/// The nearest chests are listed under the chosen one, since one mark may hide another.
const MOST_BESIDE: usize = 3;
const FEWEST_FOR_A_LABEL: usize = 7;
/// Along one side of the backdrop.
const MOST_CELLS: usize = 2048;

#[derive(Template)]
#[template(path = "chart.html")]
struct Chart<'a> {
    t: Words<'a>,
    /// The left and top, and the side of the square.
    view: (i32, i32, i32),
    /// Its address, left, top, width and height.
    backdrop: Option<(String, [i64; 4])>,
    marks: Vec<Mark<'a>>,
    /// The names of regions, each with its place.
    labels: Vec<(&'static str, (i32, i32))>,
    /// Whether it can be panned and tapped.
    is_live: bool,
}

struct Mark<'a> {
    id: &'a str,
    title: &'a str,
    at: (i32, i32),
    /// Against the chosen chest: `above`, `below` or `level`.
    floor: &'static str,
    classes: String,
}

#[derive(Template)]
#[template(path = "map.html")]
struct Page<'a> {
    t: Words<'a>,
    chart: Chart<'a>,
    filters: [Filter; 3],
    chosen: Html,
}

struct Filter {
    event: &'static str,
    any: String,
    /// The value, the label, and whether it is chosen.
    options: Vec<(String, String, bool)>,
}

fn point([west, north, _]: Position) -> (i32, i32) {
    (-(west / 10), -(north / 10))
}

/// A square around `points`. Of many, the few that lie far outside the valley are left to be panned to.
fn fitted(points: &[(i32, i32)]) -> (i32, i32, i32) {
    let range = |axis: fn(&(i32, i32)) -> i32| {
        let mut all = sorted_by(points.iter().map(axis), |&one| one);
        let at = |place: usize| all.get(place).copied().unwrap_or(0);
        let (low, high) = (at(all.len() / 10), at(all.len().saturating_sub(1 + all.len() / 10)));
        let reach = (high - low).max(CLOSE_UP);
        all.retain(|&one| (low - reach..=high + reach).contains(&one));
        (all.first().copied().unwrap_or(0), all.last().copied().unwrap_or(0))
    };
    let ((left, right), (top, bottom)) = (range(|point| point.0), range(|point| point.1));
    let side = ((right - left).max(bottom - top) / 4 * 5).max(CLOSE_UP / 2);
    ((left + right - side) / 2, (top + bottom - side) / 2, side)
}

impl<'a> Chart<'a> {
    fn new(v: &View<'a>, chests: &[&'a Chest], chosen: Option<&Chest>, view: (i32, i32, i32)) -> Self {
        let mark = |chest: &&'a Chest| {
            let at = chest.facts().at?;
            let other_floor =
                chosen.and_then(|it| it.facts().at).filter(|own| at[2].abs_diff(own[2]) >= STOREY);
            let floor = other_floor.map_or("level", |own| if at[2] > own[2] { "above" } else { "below" });
            let classes = [
                (" chosen", chosen.is_some_and(|chosen| chosen.id() == chest.id())),
                (" opened", v.is_opened(chest)),
                (" door", chest.facts().kind == Some(ChestKind::Door)),
            ];
            let classes = classes.iter().filter(|(_, is_on)| *is_on).map(|(name, _)| *name).collect();
            Some(Mark { id: chest.id(), title: chest.title(v.t.language), at: point(at), floor, classes })
        };
        let marks = sorted_by(chests.iter().filter_map(mark), |mark| mark.classes.contains("chosen"));
        let backdrop = v.catalogue.backdrop().map(|backdrop| {
            let (left, top) = point([backdrop.corner[0], backdrop.corner[1], 0]);
            let (width, height) = cells(backdrop);
            let length = |cells: usize| cells as i64 * i64::from(backdrop.cell) / 10;
            (v.asset("backdrop.png"), [left.into(), top.into(), length(width), length(height)])
        });
        Self { t: v.t, view, backdrop, marks, labels: Vec::new(), is_live: true }
    }

    /// The scale of a mark, in hundredths.
    fn unit(&self) -> i64 {
        i64::from(self.view.2) * 100 / USUAL_WIDTH
    }
}

/// A still picture of where a chest is, and the link to it on the map.
pub(super) fn close_up(v: &View<'_>, chest: &Chest) -> Option<(Html, String)> {
    let (x, y) = point(chest.facts().at?);
    let is_inside =
        |(other_x, other_y): (i32, i32)| (other_x - x).abs().max((other_y - y).abs()) < CLOSE_UP / 2;
    let near: Vec<&Chest> =
        v.catalogue.chests().iter().filter(|it| it.facts().at.map(point).is_some_and(is_inside)).collect();
    let chart = Chart::new(v, &near, Some(chest), (x - CLOSE_UP / 2, y - CLOSE_UP / 2, CLOSE_UP));
    let map = Map { chosen: chest.id().to_owned(), ..Map::default() };
    Some((html(Chart { is_live: false, ..chart }), v.link(Screen::Map(map))))
}

/// The regions with enough chests to be landmarks, each named at the middle one of them.
fn labels(v: &View<'_>) -> Vec<(&'static str, (i32, i32))> {
    let label = |region: Region| {
        let chests = || v.catalogue.chests().iter().filter(|chest| chest.region() == Some(region));
        let middle = |axis: fn((i32, i32)) -> i32| {
            let all =
                sorted_by(chests().filter_map(|chest| chest.facts().at).map(point).map(axis), |&one| one);
            (all.len() >= FEWEST_FOR_A_LABEL).then(|| all[all.len() / 2])
        };
        Some((region.title(v.t.language), (middle(|at| at.0)?, middle(|at| at.1)?)))
    };
    v.env.regions().into_iter().filter_map(label).collect()
}

fn filters(v: &View<'_>, map: &Map) -> [Filter; 3] {
    let (t, chests) = (v.t, v.catalogue.chests());
    let filter = |event, chosen: &str, all: Vec<(String, String)>| Filter {
        event,
        any: t.of("any", event),
        options: distinct(all)
            .into_iter()
            .map(|(label, value)| (value.clone(), label, value == chosen))
            .collect(),
    };
    // Each lists only what the other two leave something of.
    let left_by = |others: Map| chests.iter().filter(move |chest| others.shows(chest));
    let regions = left_by(Map { region: None, ..map.clone() }).filter_map(Chest::region);
    let tiers = left_by(Map { tier: None, ..map.clone() }).filter_map(|chest| chest.facts().tier);
    let loot = left_by(Map { loot: String::new(), ..map.clone() }).flat_map(|chest| &chest.facts().loot);
    let regions = regions.map(|region| (region.title(t.language).into(), region.name().into()));
    let tiers = tiers.map(|tier| (t.count("tier", usize::from(tier)), tier.to_string()));
    let loot = loot.map(|loot| (v.catalogue.item_name(&loot.item, t.language).into(), loot.item.clone()));
    [
        filter("region", map.region.map_or("", |region| region.name()), regions.collect()),
        filter("tier", &map.tier.map(|tier| tier.to_string()).unwrap_or_default(), tiers.collect()),
        filter("loot", &map.loot, loot.collect()),
    ]
}

pub(super) fn draw(v: &View<'_>, map: &Map) -> Drawn {
    let (t, chosen) = (v.t, v.env.chest(&map.chosen));
    let shown: Vec<&Chest> = v.catalogue.chests().iter().filter(|chest| map.shows(chest)).collect();
    let points: Vec<_> = shown.iter().filter_map(|chest| chest.facts().at).map(point).collect();
    let cards = chosen.into_iter().flat_map(|chest| {
        let beside = around(v, chest).filter(|(other, _)| map.shows(other)).take(MOST_BESIDE);
        std::iter::once(Card::listed(v, chest)).chain(beside.map(|near| neighbour(v, near)))
    });
    let chart = Chart { labels: labels(v), ..Chart::new(v, &shown, chosen, fitted(&points)) };
    Drawn::new(t.get("nav-map"), Page { t, chart, filters: filters(v, map), chosen: v.cards(cards) })
}

fn cells(backdrop: &Backdrop) -> (usize, usize) {
    let width = backdrop.rows.iter().map(String::len).max().unwrap_or(0);
    (width.min(MOST_CELLS), backdrop.rows.len().min(MOST_CELLS))
}

/// A pixel for each cell, the denser the more opaque, in a colour that suits both themes. The browser smooths it.
pub(crate) fn backdrop_picture(backdrop: &Backdrop) -> Option<Vec<u8>> {
    let (width, height) = cells(backdrop);
    let density =
        |row: &String, x: usize| row.as_bytes().get(x).map_or(0, |digit| digit.saturating_sub(b'0').min(9));
    let pixels: Vec<u8> =
        backdrop.rows[..height].iter().flat_map(|row| (0..width).map(move |x| density(row, x))).collect();
    let mut picture = Vec::new();
    let mut encoder = png::Encoder::new(&mut picture, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette([0x9b, 0x85, 0x60].repeat(10));
    encoder.set_trns(&[0, 70, 90, 105, 120, 135, 150, 165, 180, 195][..]);
    encoder.write_header().ok()?.write_image_data(&pixels).ok()?;
    Some(picture)
}
