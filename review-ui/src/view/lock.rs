//! A lock drawn as its pins and its link matrix.

use askama::Template;
use lock_key::{Link, Lock, plate_letter};
use lock_solver::{Solution, SolveError};

use crate::words::Words;

#[derive(Template)]
#[template(path = "drawing.html")]
pub(crate) struct Drawing {
    code: String,
    plates: Vec<Plate>,
    summary: String,
    is_solvable: bool,
}

struct Plate {
    label: String,
    holes: Vec<Cell>,
    links: Vec<Cell>,
}

struct Cell {
    class: String,
    text: &'static str,
    /// What a click makes of the pins or the rules.
    edit: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    Reviewer,
    Editor,
}

impl Drawing {
    /// Whatever differs from one of `others` is marked.
    pub(crate) fn new(
        t: Words,
        lock: &Lock,
        outcome: &Result<Solution, SolveError>,
        others: &[&Lock],
        audience: Audience,
    ) -> Self {
        let is_editable = audience == Audience::Editor;
        let mut plates = Vec::new();
        for plate in 0..lock.plates() {
            plates.push(Plate {
                label: plate_letter(plate).into(),
                holes: (0..lock.holes())
                    .map(|hole| Cell::hole(lock, plate, hole, others, is_editable))
                    .collect(),
                links: (0..lock.plates())
                    .map(|to| Cell::link(lock, plate, to, others, is_editable))
                    .collect(),
            });
        }
        Self {
            code: lock.to_string(),
            plates,
            summary: t.solved(outcome.as_ref()),
            is_solvable: outcome.is_ok(),
        }
    }
}

impl Cell {
    fn hole(lock: &Lock, plate: usize, hole: u16, others: &[&Lock], is_editable: bool) -> Self {
        let mut class = String::new();
        if lock.pins()[plate] == hole {
            class.push_str("pin");
            if others.iter().any(|other| other.pins().get(plate) != Some(&hole)) {
                class.push_str(" differs");
            }
        } else if hole == lock.centre() {
            class.push_str("centre");
        }
        let edit = if is_editable { Some(pins_with(lock, plate, hole)) } else { None };
        Self { class, text: "", edit }
    }

    fn link(lock: &Lock, from: usize, to: usize, others: &[&Lock], is_editable: bool) -> Self {
        let (class, text) = match lock.shift(from, to) {
            _ if from == to => ("self", ""),
            0 => ("", ""),
            1.. => ("same", "+"),
            _ => ("opposite", "−"),
        };
        let mut class = class.to_owned();
        if others.iter().any(|other| other.shift(from, to) != lock.shift(from, to)) {
            class.push_str(" differs");
        }
        let edit = if is_editable && from != to { Some(rules_with_next(lock, from, to)) } else { None };
        Self { class, text, edit }
    }
}

fn pins_with(lock: &Lock, plate: usize, hole: u16) -> String {
    let mut pins = lock.pins().to_vec();
    pins[plate] = hole;
    pins.iter().map(u16::to_string).collect()
}

/// A link goes from none to the same way to the opposite way, and round again.
fn rules_with_next(lock: &Lock, from: usize, to: usize) -> String {
    let mut links = lock.links().to_vec();
    links.retain(|link| (link.from, link.to) != (from, to));
    match lock.shift(from, to) {
        0 => links.push(Link { from, to, shift: 1 }),
        1 => links.push(Link { from, to, shift: -1 }),
        _ => {}
    }
    links.sort_unstable();
    lock_key::write_rules(&links)
}
