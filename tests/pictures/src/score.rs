//! Counts what the reader made of some pictures.

use std::fmt;

use lock_vision::{Doubt, Reading};

#[derive(Default)]
pub struct Score {
    pub pictures: usize,
    pub with_pins: usize,
    pub with_selected: usize,
    pub refused: Vec<String>,
    pub misread: Vec<String>,
}

impl Score {
    /// Any reading but those that are allowed is a misreading. It may leave the selected plate open.
    pub fn add(&mut self, name: &str, reading: &Result<Reading, Doubt>, allowed: &[&Reading]) {
        self.pictures += 1;
        let reading = match reading {
            Ok(reading) => reading,
            Err(doubt) => return self.refused.push(format!("{name}: {doubt}")),
        };

        let pins_right = allowed.iter().any(|truth| truth.pins == reading.pins);
        let selected_right = allowed.iter().any(|truth| truth.selected == reading.selected);
        if pins_right && (selected_right || reading.selected.is_none()) {
            self.with_pins += 1;
            self.with_selected += usize::from(selected_right);
        } else {
            self.misread.push(format!("{name}: {reading:?}"));
        }
    }

    pub fn percent_read(&self) -> f32 {
        100.0 * self.with_pins as f32 / self.pictures as f32
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { pictures, with_pins, with_selected, .. } = self;
        let misread = self.misread.len();
        write!(
            out,
            "{with_pins:>4} of {pictures:>4} read, {with_selected:>4} with the plate, {misread} misread"
        )
    }
}
