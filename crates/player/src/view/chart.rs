//! A drawing of the valley with marks on it, north up. Its unit is the decimetre, east and south of the game's origin.
//!
//! The map's own chart is *live*: `map.js` pans it, and gathers marks that crowd into clusters. The others are still.

use askama::Template;
use chest_model::{Backdrop, Chest, ChestKind, Holder, Position, sorted_by};

use super::context::View;
use crate::words::Words;

/// The side of a view around one chest.
pub(super) const CLOSE_UP: i32 = 1000;
/// From this side on, regions are named in place of landmarks, until the script decides that by the zoom.
const FAR: i32 = 5600;
/// The width in pixels that marks are sized for, until the script has measured the real one.
const USUAL_WIDTH: i64 = 350;
/// A difference in height, in centimetres, that is another floor.
const STOREY: u32 = 200;
/// Along one side of the backdrop.
const MOST_CELLS: usize = 2048;

pub(super) type Point = (i32, i32);

/// The part of the valley that a chart shows.
#[derive(Clone, Copy)]
pub(super) struct Square {
    left: i32,
    top: i32,
    side: i32,
}

#[derive(Template)]
#[template(path = "chart.html")]
pub(super) struct Chart<'a> {
    t: Words<'a>,
    square: Square,
    /// Its address, left, top, width and height.
    backdrop: Option<(String, [i64; 4])>,
    marks: Vec<Mark<'a>>,
    /// Later ones are drawn on top, and their names win where two collide.
    pub(super) signs: Vec<Sign<'a>>,
    /// What is left of the round.
    pub(super) route: Vec<Point>,
    pub(super) is_live: bool,
}

/// A chest or a door.
struct Mark<'a> {
    id: &'a str,
    title: &'a str,
    at: Point,
    /// Against the chosen chest: `above`, `below` or `level`.
    floor: &'static str,
    is_opened: bool,
    is_door: bool,
}

/// Anything else on the chart. It is never gathered into a cluster.
pub(super) struct Sign<'a> {
    /// Its class, which is its shape: `region`, `landmark`, `holder`, `here`, `next` or `chosen`.
    kind: &'static str,
    label: &'a str,
    at: Point,
}

pub(super) fn point([west, north, _]: Position) -> Point {
    (-(west / 10), -(north / 10))
}

impl<'a> Sign<'a> {
    pub(super) fn new(kind: &'static str, label: &'a str, at: Position) -> Self {
        Self { kind, label, at: point(at) }
    }

    fn outline(&self) -> &'static str {
        match self.kind {
            "landmark" => "M0-4 4 0 0 4-4 0z",
            "holder" => "M-5-5H5V5H-5z",
            "here" | "next" => "M-9 0a9 9 0 1 0 18 0 9 9 0 1 0-18 0",
            "chosen" => "M0 0C-3-7-9-10-9-17a9 9 0 0 1 18 0C9-10 3-7 0 0z",
            _ => "",
        }
    }
}

impl Mark<'_> {
    fn outline(&self) -> &'static str {
        match self.floor {
            "above" => "M0-6 6 4H-6z",
            "below" => "M0 6 6-4H-6z",
            _ => "M-4.5 0a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0",
        }
    }
}

impl Square {
    /// Around `points`, and at least `least_side` wide.
    pub(super) fn around(points: &[Point], least_side: i32) -> Self {
        let (left, right) = extent(points.iter().map(|point| point.0).collect());
        let (top, bottom) = extent(points.iter().map(|point| point.1).collect());
        let side = ((right - left).max(bottom - top) / 4 * 5).max(least_side);
        Self { left: (left + right - side) / 2, top: (top + bottom - side) / 2, side }
    }

    pub(super) fn holds(self, (x, y): Point) -> bool {
        (self.left..self.left + self.side).contains(&x) && (self.top..self.top + self.side).contains(&y)
    }

    /// A round number of metres that is about a quarter of its side.
    fn scale_metres(self) -> i32 {
        [1000, 500, 200, 100, 50, 20].into_iter().find(|metres| metres * 30 <= self.side).unwrap_or(10)
    }
}

/// The least and the greatest of `along`. Of many, the few that lie far outside the valley are left to be panned to.
fn extent(along: Vec<i32>) -> (i32, i32) {
    let mut along = sorted_by(along, |&one| one);
    let outer = along.len() / 10;
    let (Some(&low), Some(&high)) = (along.get(outer), along.iter().nth_back(outer)) else { return (0, 0) };
    let reach = (high - low).max(CLOSE_UP);
    along.retain(|one| (low - reach..=high + reach).contains(one));
    (along.first().copied().unwrap_or(low), along.last().copied().unwrap_or(high))
}

impl<'a> Chart<'a> {
    /// A still chart of `chests`, with no signs yet. Their floors are told from that of `chosen`.
    pub(super) fn new(v: &View<'a>, square: Square, chests: &[&'a Chest], chosen: Option<Position>) -> Self {
        let mut marks = Vec::new();
        for &chest in chests {
            let Some(at) = chest.facts().at else { continue };
            let floor = match chosen {
                Some(own) if at[2].abs_diff(own[2]) < STOREY => "level",
                Some(own) if at[2] > own[2] => "above",
                Some(_) => "below",
                None => "level",
            };
            marks.push(Mark {
                id: chest.id(),
                title: chest.title(v.t.language),
                at: point(at),
                floor,
                is_opened: v.is_opened(chest),
                is_door: chest.facts().kind == Some(ChestKind::Door),
            });
        }

        // Tab then goes from north to south.
        let marks = sorted_by(marks, |mark| mark.at.1);

        let backdrop = v.catalogue.backdrop().map(|backdrop| {
            let (left, top) = point([backdrop.corner[0], backdrop.corner[1], 0]);
            let (width, height) = cells(backdrop);
            let length = |cells: usize| cells as i64 * i64::from(backdrop.cell) / 10;
            (v.asset("backdrop.png"), [left.into(), top.into(), length(width), length(height)])
        });
        Self { t: v.t, square, backdrop, marks, signs: Vec::new(), route: Vec::new(), is_live: false }
    }

    /// A still chart has those in its view, and only if that is close enough for their names not to collide.
    pub(super) fn add_landmarks(&mut self, v: &View<'a>) {
        for landmark in v.catalogue.landmarks() {
            if self.is_live || (self.square.side <= 3 * CLOSE_UP && self.square.holds(point(landmark.at))) {
                self.signs.push(Sign::new("landmark", landmark.title(v.t.language), landmark.at));
            }
        }
    }

    /// A locked chest among them is not named, since its name is a sentence.
    pub(super) fn add_holders(&mut self, v: &View<'a>, holders: &[&'a Holder]) {
        for holder in holders {
            let Some(at) = holder.at else { continue };
            let is_named = holder.chest.is_none() && (self.is_live || holders.len() <= 3);
            let name = if is_named { v.catalogue.holder_name(holder, v.t.language) } else { "" };
            self.signs.push(Sign::new("holder", name, at));
        }
    }

    /// A ring where the player is.
    pub(super) fn add_here(&mut self, v: &View<'a>) {
        if let Some(here) = v.here {
            self.signs.push(Sign::new("here", "", here.at));
        }
    }

    /// The chart's units in a hundred pixels.
    fn unit(&self) -> i64 {
        i64::from(self.square.side) * 100 / USUAL_WIDTH
    }
}

fn cells(backdrop: &Backdrop) -> (usize, usize) {
    let width = backdrop.rows.iter().map(String::len).max().unwrap_or(0);
    (width.min(MOST_CELLS), backdrop.rows.len().min(MOST_CELLS))
}

/// A pixel for each cell, the denser the more opaque, in a colour that suits both themes. The browser smooths it.
pub(crate) fn backdrop_picture(backdrop: &Backdrop) -> Option<Vec<u8>> {
    let (width, height) = cells(backdrop);
    let mut pixels = Vec::new();
    for row in &backdrop.rows[..height] {
        for column in 0..width {
            let digit = row.as_bytes().get(column).copied().unwrap_or(b'0');
            pixels.push(digit.saturating_sub(b'0').min(9));
        }
    }

    let mut picture = Vec::new();
    let mut encoder = png::Encoder::new(&mut picture, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette([0x9b, 0x85, 0x60].repeat(10));
    encoder.set_trns(&[0, 70, 90, 105, 120, 135, 150, 165, 180, 195][..]);
    encoder.write_header().ok()?.write_image_data(&pixels).ok()?;
    Some(picture)
}
