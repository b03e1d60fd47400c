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
        let class = |name: &str, differs: bool| format!("{name}{}", if differs { " differs" } else { "" });
        let hole = |plate: usize, hole: u16| {
            let is_pin = lock.pins()[plate] == hole;
            let name = match (is_pin, hole == lock.centre()) {
                (true, _) => "pin",
                (_, true) => "centre",
                _ => "",
            };
            let differs = is_pin && others.iter().any(|other| other.pins().get(plate) != Some(&hole));
            Cell {
                class: class(name, differs),
                text: "",
                edit: is_editable.then(|| pins_with(lock, plate, hole)),
            }
        };
        let link = |from: usize, to: usize| {
            let (name, text) = match lock.shift(from, to) {
                _ if from == to => ("self", ""),
                0 => ("", ""),
                1.. => ("same", "+"),
                _ => ("opposite", "−"),
            };
            let differs = others.iter().any(|other| other.shift(from, to) != lock.shift(from, to));
            let edit = (is_editable && from != to).then(|| rules_with_next(lock, from, to));
            Cell { class: class(name, differs), text, edit }
        };
        let plate = |plate: usize| Plate {
            label: plate_letter(plate).into(),
            holes: (0..lock.holes()).map(|at| hole(plate, at)).collect(),
            links: (0..lock.plates()).map(|to| link(plate, to)).collect(),
        };
        let plates = (0..lock.plates()).map(plate).collect();
        Self {
            code: lock.to_string(),
            plates,
            summary: t.solved(outcome.as_ref()),
            is_solvable: outcome.is_ok(),
        }
    }
}

fn pins_with(lock: &Lock, plate: usize, hole: u16) -> String {
    lock.pins()
        .iter()
        .enumerate()
        .map(|(at, &pin)| if at == plate { hole } else { pin }.to_string())
        .collect()
}

/// A link goes from none to the same way to the opposite way, and round again.
fn rules_with_next(lock: &Lock, from: usize, to: usize) -> String {
    let shift = (lock.shift(from, to) + 2) % 3 - 1;
    let others = lock.links().iter().copied().filter(|link| (link.from, link.to) != (from, to));
    let mut links: Vec<Link> = others.chain((shift != 0).then_some(Link { from, to, shift })).collect();
    links.sort_unstable();
    lock_key::write_rules(&links)
}
