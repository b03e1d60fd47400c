//! Entering how the lock stands: by its holes, by digits, or by repeating one's keys.

use game_model::{Game, Symptom};
use lock_solver::{Direction, press};

use super::turn::Turn;
use crate::event::{Event, Shortcut};
use crate::state::{Notice, PinForm};

/// It starts from how the lock should stand. Only a break says for sure which plate is selected.
pub(super) fn begin(symptom: Option<Symptom>, game: &Game<'_>) -> PinForm {
    let sight = game.sight_after(symptom);
    let selected = if symptom == Some(Symptom::Break) { sight.selected } else { None };
    PinForm { symptom, pins: sight.pins, selected, cursor: 0 }
}

pub(super) fn update(form: &mut PinForm, event: &Event, game: &Game<'_>, turn: &mut Turn<'_>) {
    let (plates, holes) = (form.pins.len(), game.lock().holes());
    // The player's keys start from the plate that was selected before the step.
    let selected = form.selected.or(game.sight().selected).unwrap_or(0);
    match (event, event.shortcut()) {
        (&Event::Pin(plate, pin), _) if plate < plates && pin < holes => form.pins[plate] = pin,
        (&Event::Plate(plate), _) if plate < plates => form.cursor = plate,
        (&Event::Select(plate), _) if plate < plates => form.selected = Some(plate),
        (&Event::Press(key), _) | (_, Some(Shortcut::Side(key))) => {
            repeat_press(form, selected, key, game, turn)
        }
        (_, Some(Shortcut::Up)) => form.selected = Some((selected + 1).min(plates - 1)),
        (_, Some(Shortcut::Down)) => form.selected = Some(selected.saturating_sub(1)),
        (_, Some(Shortcut::Backspace)) => form.cursor = (form.cursor + plates - 1) % plates,
        (_, Some(Shortcut::Digit(digit))) if (1..=holes).contains(&digit) => {
            form.pins[form.cursor] = digit - 1;
            form.cursor = (form.cursor + 1) % plates;
        }
        _ => {}
    }
}

/// Repeats a press that the player made, links and all.
fn repeat_press(form: &mut PinForm, plate: usize, key: Direction, game: &Game<'_>, turn: &mut Turn<'_>) {
    let direction = if game.guess().is_swapped { key.opposite() } else { key };
    form.selected = Some(plate);
    match press(game.lock(), &form.pins, plate, direction) {
        Ok(pins) => form.pins = pins,
        Err(blocking) => turn.notice = blocking.first().map(|&plate| Notice::PressJams { plate }),
    }
}
