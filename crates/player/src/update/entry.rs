//! Entering how the lock stands: by its holes, by digits, or by repeating one's keys.

use game_model::{Game, Symptom};
use lock_solver::{Direction, press};

use super::turn::Turn;
use crate::event::{Event, Key};
use crate::state::{Entry, Notice};

/// It starts from how the lock should stand. Only a break says for sure which plate is selected.
pub(super) fn begin(symptom: Option<Symptom>, game: &Game<'_>) -> Entry {
    let sight = game.sight_after(symptom);
    let selected = if symptom == Some(Symptom::Break) { sight.selected } else { None };
    Entry { symptom, pins: sight.pins, selected, cursor: 0 }
}

pub(super) fn update(entry: &mut Entry, event: &Event, game: &Game<'_>, turn: &mut Turn<'_>) {
    let (plates, holes) = (entry.pins.len(), game.lock().holes());
    // The player's keys start from the plate that was selected before the step.
    let selected = entry.selected.or(game.sight().selected).unwrap_or(0);
    match (event, event.key()) {
        (&Event::Pin(plate, pin), _) if plate < plates && pin < holes => entry.pins[plate] = pin,
        (&Event::Plate(plate), _) if plate < plates => entry.cursor = plate,
        (&Event::Select(plate), _) if plate < plates => entry.selected = Some(plate),
        (&Event::Press(key), _) | (_, Some(Key::Side(key))) => repeat_press(entry, selected, key, game, turn),
        (_, Some(Key::Up)) => entry.selected = Some((selected + 1).min(plates - 1)),
        (_, Some(Key::Down)) => entry.selected = Some(selected.saturating_sub(1)),
        (_, Some(Key::Backspace)) => entry.cursor = (entry.cursor + plates - 1) % plates,
        (_, Some(Key::Digit(digit))) if (1..=holes).contains(&digit) => {
            entry.pins[entry.cursor] = digit - 1;
            entry.cursor = (entry.cursor + 1) % plates;
        }
        _ => {}
    }
}

/// Repeats a press that the player made, links and all.
fn repeat_press(entry: &mut Entry, plate: usize, key: Direction, game: &Game<'_>, turn: &mut Turn<'_>) {
    let direction = if game.guess().is_swapped { key.opposite() } else { key };
    entry.selected = Some(plate);
    match press(game.lock(), &entry.pins, plate, direction) {
        Ok(pins) => entry.pins = pins,
        Err(blocking) => turn.notice = blocking.first().map(|&plate| Notice::PressJams { plate }),
    }
}
