//! Telling the player where the pins really are, after a wrong press or a new pick.

use lock_key::Lock;
use lock_solver::{Direction, press};

use crate::Event;
use crate::event::Key;
use crate::query::{Query, read_position, write_pins};
use crate::respond::Turn;

#[derive(Clone)]
pub(crate) struct Slip {
    pub(crate) pins: Vec<u16>,
    /// The plate that the pad presses.
    pub(crate) plate: usize,
    /// The plate that the next digit is for. Digits run from the first, wherever the pad is.
    pub(crate) typed: usize,
}

impl Slip {
    pub(super) fn read(query: &Query, lock: &Lock) -> Option<Self> {
        let plate = |name| query.parse::<usize>(name).unwrap_or(1).clamp(1, lock.plates()) - 1;
        Some(Self { pins: read_position(query.text("now"), lock)?, plate: plate("at"), typed: plate("next") })
    }

    pub(super) fn add_to(&self, query: Query) -> Query {
        let next = (self.typed > 0).then_some(self.typed + 1);
        query.with("now", Some(write_pins(&self.pins))).with("at", Some(self.plate + 1)).with("next", next)
    }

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
            Err(blocking) => {
                turn.notice = blocking.first().map(|plate| turn.t.count("press-jams", plate + 1))
            }
        }
    }
}
