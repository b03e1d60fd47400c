//! Ways between places. Every distance that a player sees is worded here, so that they all agree.

use chest_text::Language;

use crate::phrases::phrase;
use crate::{Landmark, Position};

/// The way from one place to another, in metres.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Offset {
    pub east: f64,
    pub north: f64,
    pub up: f64,
}

impl Offset {
    /// Less than this is no way to walk, and no other floor.
    const SLIGHT: f64 = 2.0;

    pub fn between(from: Position, to: Position) -> Self {
        let along = |axis: usize| (f64::from(to[axis]) - f64::from(from[axis])) / 100.0;
        Self { east: -along(0), north: along(1), up: along(2) }
    }

    /// In a straight line, height included.
    pub fn distance(self) -> f64 {
        (self.east * self.east + self.north * self.north + self.up * self.up).sqrt()
    }

    /// As on the map. This is the distance that a player is told.
    pub fn flat_distance(self) -> f64 {
        Self { up: 0.0, ..self }.distance()
    }

    /// The nearest of the eight points of the compass.
    pub fn direction(self, language: Language) -> &'static str {
        const POINTS: [&str; 8] =
            ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
        let eighths = (self.east.atan2(self.north) / std::f64::consts::FRAC_PI_4).round() as i32;
        phrase(POINTS[eighths.rem_euclid(8) as usize], language)
    }

    /// From where the player is: `12 m north, 3 m higher`.
    pub fn in_words(self, language: Language) -> String {
        self.worded("Right here", "{n} m {direction}", "", language)
    }

    /// From the place called `name`: `12 m north of “Diego's chest”, 3 m higher`.
    pub fn from_place(self, name: &str, language: Language) -> String {
        self.worded("Next to “{name}”", "{n} m {direction} of “{name}”", name, language)
    }

    fn worded(self, if_near: &'static str, if_far: &'static str, name: &str, language: Language) -> String {
        let with_metres = |pattern, metres: f64| {
            phrase(pattern, language).replace("{n}", &(metres.abs().round() as u64).to_string())
        };
        let flat = self.flat_distance();
        let way = with_metres(if flat < Self::SLIGHT { if_near } else { if_far }, flat);
        let way = way.replace("{direction}", self.direction(language)).replace("{name}", name);

        if self.up >= Self::SLIGHT {
            format!("{way}, {}", with_metres("{n} m higher", self.up))
        } else if self.up <= -Self::SLIGHT {
            format!("{way}, {}", with_metres("{n} m lower", self.up))
        } else {
            way
        }
    }
}

impl Landmark {
    pub fn nearest(landmarks: &[Self], at: Position) -> Option<&Self> {
        landmarks.iter().min_by_key(|landmark| (Offset::between(landmark.at, at).distance() * 100.0) as u64)
    }

    /// `12 m north of “Arena”`
    pub fn way_to(&self, at: Position, language: Language) -> String {
        Offset::between(self.at, at).from_place(self.title(language), language)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn x_grows_to_the_west_and_y_to_the_north() {
        let way = |to, language| Offset::between([1000, 1000, 0], to).from_place("Hut", language);
        assert_eq!(way([100, 1900, 310], Language::EN), "13 m north-east of “Hut”, 3 m higher");
        assert_eq!(way([2000, 900, -100], Language::DE), "10 m westlich von „Hut“");
        assert_eq!(way([1050, 1000, -400], Language::EN), "Next to “Hut”, 4 m lower");
    }

    #[test]
    fn a_way_from_the_player_has_the_figures_of_one_from_a_place() {
        let way = Offset::between([0; 3], [0, 1260, 290]);
        assert_eq!(way.in_words(Language::EN), "13 m north, 3 m higher");
        assert_eq!(way.from_place("Hut", Language::EN), "13 m north of “Hut”, 3 m higher");
    }
}
