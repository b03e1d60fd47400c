//! Runs the stages, at each size that a lock could have, until one gives a reading.

use crate::doubt::Doubt;
use crate::geometry::Point;
use crate::grey::Grey;
use crate::lattice::{self, Lattice};
use crate::layout::{self, Layout};
use crate::nearby::Nearby;
use crate::picture::Picture;
use crate::surface::Surface;
use crate::{ends, rows, seeds, selected, spots};

/// The pitches that are tried at each size of the picture. Each finds holes a quarter larger or smaller too.
const PITCHES: [f32; 2] = [11.3, 8.0];

/// The smallest lock does not fit in a picture with a shorter side, in pixels.
const LEAST_SIDE: usize = 40;

/// A larger picture is not searched at its full size: its holes would be finer than its lens can show.
const MOST_PIXELS: usize = 9_000_000;

/// How many lattices are tried at one pitch. It bounds the time that a patterned wall can take.
const MOST_TRIES: usize = 24;

/// What is surely seen of a lock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// From 0, with the nearest plate first.
    pub pins: Vec<u8>,
    /// From 1. None if no plate is clearly blue.
    pub selected: Option<u8>,
}

/// Where a lock, or something like one, is in the picture.
#[derive(Clone, Debug)]
pub struct Found {
    pub holes: Vec<Point>,
    /// Empty unless the lock was read.
    pub pins: Vec<Point>,
    /// The distance from one hole to the next, in pixels.
    pub pitch: f32,
}

/// What one picture shows.
#[derive(Clone, Debug)]
pub struct Look {
    pub reading: Result<Reading, Doubt>,
    pub found: Option<Found>,
}

impl Look {
    fn nothing(doubt: Doubt) -> Self {
        Self { reading: Err(doubt), found: None }
    }

    /// Keeps the one that has seen more of a lock.
    fn or(self, other: Self) -> Self {
        match (&self.reading, &other.reading) {
            (Ok(one), Ok(another)) if one.pins != another.pins => Self::nothing(Doubt::SeveralLocks),
            _ if other.weight() > self.weight() => other,
            _ => self,
        }
    }

    /// The sign of a hidden plate outweighs a reading of the same plates, which may just have missed it.
    fn weight(&self) -> (usize, bool, usize) {
        match &self.reading {
            Err(Doubt::SeveralLocks) => (usize::MAX, true, 0),
            Err(Doubt::HiddenPlate { seen }) => (*seen, true, 0),
            Ok(reading) => (reading.pins.len(), false, 0),
            Err(_) => (0, false, self.found.as_ref().map_or(0, |found| found.holes.len())),
        }
    }

    /// Whether the point is on a lock that has been read.
    fn has_read_near(&self, point: Point) -> bool {
        let is_near =
            |found: &Found| found.pins.iter().any(|&pin| (pin - point).length() < 12.0 * found.pitch);
        self.found.as_ref().is_some_and(is_near)
    }

    fn is_final(&self) -> bool {
        matches!(self.reading, Ok(_) | Err(Doubt::SeveralLocks))
    }
}

/// Finds the lock, wherever it is in the picture, and reads it.
pub fn read(picture: Picture) -> Look {
    let mut sizes = vec![Grey::half_size(&picture)];
    while let Some(smallest) = sizes.last().filter(|grey| grey.width.min(grey.height) >= 2 * LEAST_SIDE) {
        sizes.push(smallest.halved());
    }

    // The small sizes cost least, so they go first.
    let mut best = Look::nothing(Doubt::NoLock);
    for grey in sizes.iter().rev() {
        best = best.or(search_size(picture, grey));
        if best.is_final() {
            return best;
        }
    }

    if best.found.is_none() && sizes.first().is_some_and(Grey::is_black) {
        return Look::nothing(Doubt::Black);
    }
    if picture.width * picture.height > MOST_PIXELS {
        return best;
    }
    best.or(search_size(picture, &Grey::full_size(&picture)))
}

/// Both pitches are tried, so that a second lock of about the same size is seen. A much smaller one is passed over.
fn search_size(picture: Picture, grey: &Grey) -> Look {
    let mut best = Look::nothing(Doubt::NoLock);
    for pitch in PITCHES {
        best = search_pitch(picture, grey, pitch, best);
    }
    best
}

fn search_pitch(picture: Picture, grey: &Grey, grey_pitch: f32, mut best: Look) -> Look {
    let pitch = grey_pitch * grey.scale;
    let spots = spots::find(grey, grey_pitch);
    let nearby = Nearby::new(spots.iter().map(|spot| spot.at), pitch);

    let mut used = vec![false; spots.len()];
    let mut tries = 0;
    for seed in seeds::find(&spots, &nearby, pitch) {
        let is_tried = seed.iter().filter(|&&(spot, _)| used[spot]).count() > seed.len() / 2;
        if is_tried || best.has_read_near(spots[seed[0].0].at) {
            continue;
        }
        tries += 1;
        if tries > MOST_TRIES {
            break;
        }

        let Some(lattice) = lattice::grow(&seed, &spots, &nearby, pitch) else { continue };
        for &(spot, _) in &lattice.members {
            used[spot] = true;
        }
        let holes = lattice.members.iter().map(|&(spot, _)| spots[spot].at).collect();
        best = best.or(examine(picture, &lattice, holes));
    }
    best
}

fn examine(picture: Picture, lattice: &Lattice, spots: Vec<Point>) -> Look {
    let point = |column: f32| lattice.to_picture.apply(Point::new(column, lattice.rows as f32 / 2.0));
    let pitch = (point(1.0) - point(0.0)).length();

    match read_lattice(Surface::new(picture, lattice.to_picture, pitch), lattice) {
        Ok((reading, found)) => Look { reading: Ok(reading), found: Some(found) },
        Err(Doubt::NoLock) => Look::nothing(Doubt::NoLock),
        Err(doubt) => {
            Look { reading: Err(doubt), found: Some(Found { holes: spots, pins: Vec::new(), pitch }) }
        }
    }
}

fn read_lattice(surface: Surface, lattice: &Lattice) -> Result<(Reading, Found), Doubt> {
    let layout = layout::find(surface, lattice)?;
    let rows = rows::check(&layout)?;
    let Layout { surface, pins, .. } = layout;
    ends::check(&surface, &rows)?;

    let mut found = Found { holes: Vec::new(), pins: Vec::new(), pitch: surface.pitch };
    for row in &rows {
        found.holes.extend(row.holes().map(|column| surface.point(column, row.number)));
        found.pins.push(surface.point(0.0, row.number));
    }
    Ok((Reading { pins, selected: selected::find(&surface, &rows) }, found))
}
