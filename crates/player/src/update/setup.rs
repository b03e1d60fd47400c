//! Entering pins and links, by taps or by keys.

use chest_model::Chest;
use game_model::{Report, Sight};
use lock_key::{Link, Lock, MAX_PLATES, MIN_PLATES};
use lock_solver::Direction;
use lock_solver::random::generate;

use super::turn::Turn;
use crate::event::{Event, Shortcut};
use crate::state::{Notice, Probe, Screen, Setup, USUAL_PLATES, Walk};

pub(super) fn update(setup: &mut Setup, event: &Event, turn: &mut Turn<'_>) -> Option<Screen> {
    if let Some(key) = event.shortcut() {
        return take_key(setup, key, turn);
    }

    let rows = setup.pins.len();
    match *event {
        Event::Pin(plate, pin) if plate < rows && pin < setup.holes => return tap(setup, plate, pin, turn),
        Event::Plate(plate) if plate < rows => setup.cursor = Some(plate),
        Event::Plates(count) if (MIN_PLATES..=MAX_PLATES).contains(&count) => setup.resize(count),
        Event::Holes(ref holes) => set_holes(setup, holes.parse().ok()?),
        Event::Link(from, to) if from != to && from < rows && to < rows => cycle_link(setup, from, to),
        Event::EditLinks => return Some(Screen::Setup(with_matrix_open(setup))),
        Event::Random(level) => return Some(Screen::Setup(Setup::of(&generate(level, turn.seed.into())))),
        Event::Wizard => return start_wizard(setup, turn),
        Event::Solve => return solve(setup, turn),
        _ => {}
    }
    None
}

fn open(setup: &Setup, chest: &Chest, turn: &Turn<'_>) -> Screen {
    Screen::Walk(setup.starting(Walk::of_chest(chest, &turn.profile), chest.first().lock()))
}

fn start_wizard(setup: &Setup, turn: &mut Turn<'_>) -> Option<Screen> {
    let lock = whole_lock(setup, turn)?;
    let sight = Sight { pins: lock.pins().to_vec(), selected: None };
    let mut probe = Probe::new(lock, &turn.profile);
    if setup.is_seen {
        probe.play.reports.push(Report::Seen(sight));
    }
    Some(Screen::Probe(probe))
}

/// A new setup, with `digit` as its first pin.
pub(super) fn starting_with(digit: u16, turn: &mut Turn<'_>) -> Screen {
    let mut setup = Setup::default();
    type_digit(&mut setup, digit, turn);
    Screen::Setup(setup)
}

fn take_key(setup: &mut Setup, key: Shortcut, turn: &mut Turn<'_>) -> Option<Screen> {
    let rows = setup.pins.len();
    match key {
        Shortcut::Enter => return solve(setup, turn),
        Shortcut::Digit(digit) => return type_digit(setup, digit, turn),
        Shortcut::Backspace => take_back(setup),
        Shortcut::Escape if !setup.entered().is_empty() => return Some(Screen::start()),
        Shortcut::Up => setup.cursor = Some(setup.active().map_or(0, |plate| plate + 1).min(rows - 1)),
        Shortcut::Down => setup.cursor = Some(setup.active().unwrap_or(rows).saturating_sub(1)),
        Shortcut::Side(direction) => nudge(setup, direction),
        Shortcut::Escape | Shortcut::Space => {}
    }
    None
}

/// The last pin of just one chest opens it. A typed one does not, as the Enter after it would skip a step.
fn tap(setup: &mut Setup, plate: usize, pin: u16, turn: &Turn<'_>) -> Option<Screen> {
    setup.pins[plate] = Some(pin);
    setup.cursor = None;
    let catalogue = turn.env.catalogue;
    if setup.is_linking || setup.pins.contains(&None) || !setup.recounted(catalogue).is_empty() {
        return None;
    }
    match (&setup.fitting(catalogue)[..], &setup.exact(catalogue)[..]) {
        ([_], [chest]) => Some(open(setup, chest, turn)),
        _ => None,
    }
}

fn type_digit(setup: &mut Setup, digit: u16, turn: &mut Turn<'_>) -> Option<Screen> {
    if !(1..=setup.holes).contains(&digit) {
        turn.notice = Some(Notice::NoSuchHole { holes: setup.holes });
        return None;
    }
    let Some(plate) = setup.active() else {
        return Some(starting_with(digit, turn));
    };
    if plate >= MAX_PLATES {
        return None;
    }

    if plate >= setup.pins.len() {
        setup.pins.resize(plate + 1, None);
    }
    setup.pins[plate] = Some(digit - 1);
    let is_last = setup.is_counted && plate + 1 == setup.pins.len();
    setup.cursor = if is_last { None } else { Some(plate + 1) };
    None
}

/// Moves the active plate's pin by one hole.
fn nudge(setup: &mut Setup, direction: Direction) {
    let plate = setup.active().unwrap_or(0).min(setup.pins.len() - 1);
    let pin = i32::from(setup.pins[plate].unwrap_or(setup.holes / 2)) + direction.sign();
    setup.pins[plate] = Some(nearest_hole(pin, setup.holes));
    setup.cursor = Some(plate);
}

fn nearest_hole(pin: i32, holes: u16) -> u16 {
    pin.clamp(0, i32::from(holes) - 1) as u16
}

/// Unsets the pin before the cursor or, with no cursor, the last one that is set.
fn take_back(setup: &mut Setup) {
    let plate = match setup.cursor {
        Some(cursor) => cursor.checked_sub(1),
        None => setup.pins.iter().rposition(Option::is_some),
    };
    let Some(plate) = plate else { return };

    setup.pins[plate] = None;
    if !setup.is_counted {
        setup.pins.truncate(setup.entered().len().max(USUAL_PLATES));
    }
    setup.cursor = Some(plate.min(setup.pins.len()));
}

/// Each pin keeps its distance from the centre, as far as its plate allows.
fn set_holes(setup: &mut Setup, holes: u16) {
    if Lock::with_holes(holes, vec![0; MIN_PLATES], []).is_err() {
        return;
    }
    let shift = (i32::from(holes) - i32::from(setup.holes)) / 2;
    for pin in setup.pins.iter_mut().flatten() {
        *pin = nearest_hole(i32::from(*pin) + shift, holes);
    }
    setup.holes = holes;
}

/// None, the same way, the opposite way, and round again.
fn cycle_link(setup: &mut Setup, from: usize, to: usize) {
    let place = setup.links.iter().position(|link| (link.from, link.to) == (from, to));
    let old = place.map(|place| setup.links.remove(place));
    match old {
        None => setup.links.push(Link { from, to, shift: 1 }),
        Some(link) if link.shift > 0 => setup.links.push(Link { from, to, shift: -1 }),
        Some(_) => {}
    }
    setup.resize(setup.pins.len());
}

/// The matrix needs a settled number of plates.
fn with_matrix_open(setup: &Setup) -> Setup {
    let mut next = Setup { is_linking: true, ..setup.clone() };
    next.resize(setup.lock().map_or(setup.pins.len(), |lock| lock.plates()));
    next
}

/// The lock, or else a word on the pin that it lacks.
fn whole_lock(setup: &Setup, turn: &mut Turn<'_>) -> Option<Lock> {
    let lock = setup.lock();
    if lock.is_none()
        && let Some(plate) = setup.pins.iter().position(Option::is_none)
    {
        turn.notice = Some(Notice::PinMissing { plate });
    }
    lock
}

fn solve(setup: &Setup, turn: &mut Turn<'_>) -> Option<Screen> {
    let mut chests = setup.exact(turn.env.catalogue);
    if chests.is_empty() && !setup.is_linking {
        chests = setup.fitting(turn.env.catalogue);
    }

    if !setup.links.is_empty() || (chests.is_empty() && setup.is_linking) {
        let lock = whole_lock(setup, turn)?;
        let walk = Walk::of_lock(lock.clone(), turn.env, &turn.profile);
        return Some(Screen::Walk(setup.starting(walk, &lock)));
    }

    // A few pins may just as well be another chest's, counted from the other end.
    let is_guess =
        setup.exact(turn.env.catalogue).is_empty() && !setup.recounted(turn.env.catalogue).is_empty();
    match chests[..] {
        [] => {
            whole_lock(setup, turn)?;
            Some(Screen::Setup(with_matrix_open(setup)))
        }
        [chest] if !is_guess => Some(open(setup, chest, turn)),
        _ => {
            turn.notice = Some(Notice::ChooseOne);
            None
        }
    }
}
