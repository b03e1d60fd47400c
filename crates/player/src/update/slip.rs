use lock_key::Lock;
use lock_solver::{Direction, press};

use super::turn::Turn;
use crate::event::{Event, Key};
use crate::state::{Notice, Slip};

impl Slip {
    pub(super) fn update(&mut self, event: &Event, lock: &Lock, turn: &mut Turn<'_>) {
        let plates = self.pins.len();
        match (event, event.key()) {
            (&Event::Pin(plate, pin), _) if plate < plates && pin < lock.holes() => self.pins[plate] = pin,
            (&Event::Plate(plate), _) if plate < plates => (self.plate, self.typed) = (plate, plate),
            (&Event::Press(way), _) | (_, Some(Key::Side(way))) => self.press(way, lock, turn),
            (_, Some(Key::Up)) => self.plate = (self.plate + 1).min(plates - 1),
            (_, Some(Key::Down)) => self.plate = self.plate.saturating_sub(1),
            (_, Some(Key::Backspace)) => {
                self.typed = (self.typed + plates - 1) % plates;
                self.plate = self.typed;
            }
            (_, Some(Key::Digit(digit))) if (1..=lock.holes()).contains(&digit) => {
                self.pins[self.typed] = digit - 1;
                self.typed = (self.typed + 1) % plates;
                self.plate = self.typed;
            }
            _ => {}
        }
    }

    /// Repeats a press that the player made, links and all.
    fn press(&mut self, way: Direction, lock: &Lock, turn: &mut Turn<'_>) {
        let way = if turn.profile.is_swapped { way.opposite() } else { way };
        match press(lock, &self.pins, self.plate, way) {
            Ok(pins) => self.pins = pins,
            Err(blocking) => turn.notice = blocking.first().map(|&plate| Notice::PressJams { plate }),
        }
    }
}
