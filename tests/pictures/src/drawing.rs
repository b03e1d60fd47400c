//! A lock in flat colours, with the game's proportions and none of its art.

use image::RgbaImage;
use lock_vision::{Point, Reading};

use crate::effects::{Rgb, mix, paint};
use crate::scene::Scene;
use crate::view::View;

const STEEL: Rgb = [205.0, 205.0, 198.0];
const BLUE_STEEL: Rgb = [165.0, 172.0, 220.0];
const BRASS: Rgb = [200.0, 165.0, 85.0];
const RED: Rgb = [205.0, 70.0, 55.0];
const WALL: Rgb = [44.0, 30.0, 22.0];

/// Straight down in the picture is this many columns to the right for each row to the front.
const LEAN: f32 = 1.2;

pub struct Drawing {
    /// How many holes are left of each pin. Between two whole numbers, the plate is sliding.
    pub pins: Vec<f32>,
    /// From 1.
    pub selected: Option<u8>,
}

impl Drawing {
    pub fn new(pins: &[u8], selected: Option<u8>) -> Self {
        Self { pins: pins.iter().map(|&pin| pin.into()).collect(), selected }
    }

    /// A whole frame, with the lock where the game has it.
    pub fn frame(&self, width: u32, height: u32) -> RgbaImage {
        let view = View::of_frame(width, height, self.pins.len());
        paint(width, height, |point| {
            let colour = |right: f32, down: f32| {
                let (column, row) = view.place(point + Point::new(right, down));
                self.colour(column, row).unwrap_or(WALL)
            };
            let from_lock = point - view.middle;
            if from_lock.x.abs().max(from_lock.y.abs()) > 18.0 * view.pitch {
                return WALL;
            }
            let upper = mix(colour(-0.25, -0.25), colour(0.25, -0.25), 0.5);
            mix(upper, mix(colour(-0.25, 0.25), colour(0.25, 0.25), 0.5), 0.5)
        })
    }

    pub fn scene(&self, width: u32, height: u32) -> Scene {
        let pins = self.pins.iter().map(|&pin| pin.round() as u8).collect();
        let view = View::of_frame(width, height, self.pins.len());
        Scene { image: self.frame(width, height), truth: Reading { pins, selected: self.selected }, view }
    }

    /// None where the wall shows.
    pub(crate) fn colour(&self, column: f32, row: f32) -> Option<Rgb> {
        let along_bolt = row + 0.42 * (column + 10.5);
        if (-12.0..-9.1).contains(&column) && (2.0..self.pins.len() as f32 + 3.0).contains(&along_bolt) {
            return Some(shade(STEEL, if along_bolt.fract() < 0.1 { 0.3 } else { 0.65 }));
        }
        (0..self.pins.len()).find_map(|plate| self.plate_colour(plate, column, row - plate as f32))
    }

    /// `back` is the row, counted from the plate's own.
    fn plate_colour(&self, plate: usize, column: f32, back: f32) -> Option<Rgb> {
        let is_within =
            |right: f32, back: f32, size: f32| (right / 0.28).powi(2) + (back / 0.19).powi(2) < size;
        let stands_up = self.pins[plate] == 3.0;
        if stands_up && is_within(column + 0.36, back - 0.3, 0.6) {
            return Some(RED);
        }
        if is_within(column + 0.03, back - 0.03, 0.9)
            || stands_up && is_within(column + 0.2, back - 0.17, 0.6)
        {
            return Some(BRASS);
        }

        let metal = if self.selected == Some(plate as u8 + 1) { BLUE_STEEL } else { STEEL };
        let hole = column + self.pins[plate];
        let is_tooth = (-1.9..-1.2).contains(&hole) || (-3.8..-3.4).contains(&hole);
        if is_tooth && (0.0..0.46).contains(&back) {
            return Some(metal);
        }

        let along_face = hole + (back + 0.26).min(0.0) * LEAN;
        if !(-5.5..0.26).contains(&back) || !(-3.8..9.8).contains(&along_face) {
            return None;
        }

        let in_hole = (-0.5..6.5).contains(&hole) && is_within(hole - hole.round(), back, 1.0);
        let in_slot = (-2.55..-2.25).contains(&back) && (3.5..10.3).contains(&hole);
        let in_shadow = plate > 0 && back > -1.0;
        let light = match back {
            _ if in_hole || in_slot => 0.18,
            -0.26.. if (-3.4..-1.9).contains(&hole) => 0.6,
            -0.26.. => 1.0,
            -0.5.. => 0.62,
            _ if in_shadow => 0.08,
            _ => 0.4,
        };
        Some(shade(metal, light))
    }
}

fn shade(colour: Rgb, light: f32) -> Rgb {
    colour.map(|channel| channel * light)
}
