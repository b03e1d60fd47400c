//! A lock, drawn two ways: as the stack of plates that the game shows, and as rows of holes to tap.

use askama::Template;
use lock_solver::Step;

use super::context::View;
use super::markup::{Html, html};
use crate::query::write_pins;
use crate::words::Words;

const PLATE_LENGTH: i32 = 280;
/// From one plate to the one behind it, on the screen.
const BEHIND: (i32, i32) = (24, -48);
/// With more, the holes are too small to see or tap.
pub(super) const MOST_HOLES_DRAWN: u16 = 41;

/// The pins stand still, and the plates slide under them.
#[derive(Template)]
#[template(path = "scene.html")]
pub(super) struct Scene {
    pub(super) pins: String,
    /// The farthest first, so that the nearer cover it.
    plates: Vec<Plate>,
    /// Where each hole is along its plate.
    holes: Vec<i32>,
    radius: i32,
    view_box: String,
    is_numbered: bool,
}

struct Plate {
    number: usize,
    place: (i32, i32),
    slide: (i32, i32),
    is_centred: bool,
    /// Whether it is about to be pressed.
    is_next: bool,
}

impl Scene {
    pub(super) fn new(holes: u16, pins: &[u16], next: Option<&Step>) -> Self {
        let along = |hole: u16| (i32::from(hole) - i32::from(holes / 2)) * PLATE_LENGTH / i32::from(holes);
        let mut plates = Vec::new();
        for (plate, &pin) in pins.iter().enumerate().rev() {
            plates.push(Plate {
                number: plate + 1,
                place: (plate as i32 * BEHIND.0, plate as i32 * BEHIND.1),
                slide: (-along(pin) * 97 / 100, -along(pin) * 16 / 100),
                is_centred: pin == holes / 2,
                is_next: next.is_some_and(|step| step.plate == plate),
            });
        }

        let behind = pins.len() as i32 - 1;
        let top = behind * BEHIND.1 - 66;
        Self {
            pins: write_pins(pins),
            plates,
            holes: if holes <= MOST_HOLES_DRAWN { (0..holes).map(along).collect() } else { Vec::new() },
            radius: (PLATE_LENGTH * 3 / 10 / i32::from(holes)).clamp(1, 9),
            view_box: format!("-300 {top} {} {}", 600 + behind * BEHIND.0, 76 - top),
            is_numbered: false,
        }
    }
}

#[derive(Template)]
#[template(path = "counting.html")]
struct Counting<'a> {
    t: Words<'a>,
    scene: Scene,
    is_open: bool,
}

#[derive(Template)]
#[template(path = "grid.html")]
struct Grid<'a> {
    t: Words<'a>,
    holes: u16,
    pins: &'a [Option<u16>],
    active: Option<usize>,
}

impl View<'_> {
    /// The picture of how plates and holes are numbered.
    pub(super) fn counting(&self, is_open: bool) -> Html {
        let scene = Scene {
            is_numbered: true,
            view_box: "-190 -150 450 245".into(),
            ..Scene::new(7, &[1, 4, 3], None)
        };
        html(Counting { t: self.t, scene, is_open })
    }

    pub(super) fn grid(&self, holes: u16, pins: &[Option<u16>], active: Option<usize>) -> Html {
        html(Grid { t: self.t, holes, pins, active })
    }
}
