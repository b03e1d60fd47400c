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
        let links = links_of(&lock, plate);
        let moves = if links.is_empty() { "" } else { "  moves" };
        say!("  {} {}  [ {} ]{moves}{links}", plate + 1, plate_letter(plate), holes_around(&lock, pin));
    }
}

fn holes_around(lock: &Lock, pin: u16) -> String {
    if lock.holes() > MOST_HOLES_DRAWN {
        return format!("hole {} of {}", pin + 1, lock.holes());
    }
    let mut holes = vec!["·"; lock.holes().into()];
    holes[usize::from(lock.centre())] = "○";
    holes[usize::from(pin)] = "●";
    holes.join(" ")
}

/// As in ` B+ C-2`, with a space before each.
fn links_of(lock: &Lock, plate: usize) -> String {
    let mut text = String::new();
    for link in lock.links().iter().filter(|link| link.from == plate) {
        text.push_str(&format!(" {}{}", plate_letter(link.to), link.sign()));
        if link.shift.abs() > 1 {
            text.push_str(&link.shift.abs().to_string());
        }
    }
    text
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
