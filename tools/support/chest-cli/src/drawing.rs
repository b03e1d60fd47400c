//! A lock and its solution, for a terminal.

use lock_key::{Lock, plate_letter};
use lock_solver::{Direction, Solution, replay};

use crate::{counted, say};

/// Plates with more holes than this would not fit on a line.
const MOST_HOLES_DRAWN: u16 = 31;

/// A row for each plate: its pin among the holes, and its links.
pub fn draw_lock(lock: &Lock) {
    let lock = lock.sorted();
    for (plate, &pin) in lock.pins().iter().enumerate() {
        let hole = |hole: u16| {
            if hole == pin {
                "●"
            } else if hole == lock.centre() {
                "○"
            } else {
                "·"
            }
        };
        let holes = match lock.holes() {
            holes @ ..=MOST_HOLES_DRAWN => (0..holes).map(hole).collect::<Vec<_>>().join(" "),
            holes => format!("hole {} of {holes}", pin + 1),
        };
        let links = lock.links().iter().filter(|link| link.from == plate).map(|link| {
            let steps = Some(link.shift.abs()).filter(|&steps| steps > 1).map(|steps| steps.to_string());
            format!(" {}{}{}", plate_letter(link.to), link.sign(), steps.unwrap_or_default())
        });
        let links: String = links.collect();
        say!(
            "  {} {}  [ {holes} ]{}{links}",
            plate + 1,
            plate_letter(plate),
            if links.is_empty() { "" } else { "  moves" }
        );
    }
}

pub fn headline(solution: &Solution) -> String {
    match (solution.presses() as usize, solution.steps().len()) {
        (0, _) => "already open: every pin is in the centre".to_owned(),
        (presses, steps) => format!(
            "{} in {}: {solution}",
            counted(presses, "press", "presses"),
            counted(steps, "step", "steps")
        ),
    }
}

/// A line for each step, with the pins after it.
pub fn list_steps(lock: &Lock, solution: &Solution) {
    let after_each = replay(lock, solution.steps()).unwrap_or_default();
    for ((number, step), pins) in (1..).zip(solution.steps()).zip(after_each) {
        let way = if step.direction == Direction::Left { "← left " } else { "→ right" };
        let pins: Vec<String> = pins.iter().map(u16::to_string).collect();
        say!(
            "{number:>4}. {step:<5} plate {} {way} ×{:<2}  pins {}",
            step.plate + 1,
            step.presses,
            pins.join(" ")
        );
    }
}
