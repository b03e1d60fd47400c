//! Checks each row of a layout: it must have six holes and the pin, with plain metal at both ends.

use std::f32::consts::TAU;

use crate::doubt::Doubt;
use crate::layout::{Layout, holes_for};
use crate::picture::Colour;
use crate::surface::{Cell, NOISE, Surface, median};

/// A cell is surely a hole from this share of the usual depth in its row, and surely none below the other.
/// What lies between, as in a blend of two frames, is neither.
const SURELY_A_HOLE: f32 = 0.5;
const SURELY_NO_HOLE: f32 = 0.27;

/// Holes that are shallower than this are lost in blur or glare.
const LEAST_USUAL_DEPTH: f32 = 0.12;

/// How many holes of a lock a pointer may cover. They must lie between others, where they change no count.
const MOST_COVERED: usize = 2;

/// How far a row's holes may be from their places, in columns.
const MOST_SLIDE: f32 = 0.1;

/// The same for their root mean square. The lattice bends to a sliding plate, which spreads the error.
const MOST_USUAL_SLIDE: f32 = 0.06;

/// The same for the first and the last row, against a lattice that was fitted without them.
const MOST_END_SLIDE: f32 = 0.14;

/// A pin stands a little above its hole, which on the lattice is this far to the left.
const PIN_LEAN: f32 = -0.03;
const MOST_PIN_OFFSET: f32 = 0.21;

/// With less, the colour of a pin says too little of where it is.
const LEAST_BRASS: f32 = 0.1;

/// How clearly the teeth must be on the left, as a share of the metal's tone.
const LEAST_TOOTH: f32 = 0.1;

/// One plate, as it was read. Columns count from the pins.
pub(crate) struct Row {
    /// 0 for the nearest.
    pub(crate) number: f32,
    pub(crate) pin: u8,
    /// The colour of the plate's top.
    pub(crate) metal: Colour,
    /// How much darker than the metal its holes usually are.
    pub(crate) depth: f32,
    /// How far its holes are to the right of their places.
    slide: f32,
    covered: usize,
}

impl Row {
    pub(crate) fn first_column(&self) -> f32 {
        -f32::from(self.pin)
    }

    pub(crate) fn last_column(&self) -> f32 {
        self.first_column() + 6.0
    }

    pub(crate) fn holes(&self) -> impl Iterator<Item = f32> + use<> {
        holes_for(self.pin).map(f32::from)
    }
}

pub(crate) fn check(layout: &Layout) -> Result<Vec<Row>, Doubt> {
    let Layout { surface, pins, .. } = layout;
    let mut rows = Vec::new();
    for (number, &pin) in pins.iter().enumerate() {
        rows.push(check_row(surface, number as f32, pin)?);
    }

    if rows.iter().map(|row| row.covered).sum::<usize>() > MOST_COVERED {
        return Err(Doubt::Unclear);
    }
    let squares: f32 = rows.iter().map(|row| row.slide * row.slide).sum();
    if (squares / rows.len() as f32).sqrt() > MOST_USUAL_SLIDE {
        return Err(Doubt::Sliding);
    }
    check_pins(surface, &rows)?;
    check_end_rows(layout, &rows)?;

    let tooth = median(rows.iter().filter_map(|row| tooth_on_the_left(surface, row)));
    if tooth < LEAST_TOOTH {
        return Err(if tooth < -LEAST_TOOTH { Doubt::UpsideDown } else { Doubt::Unclear });
    }
    Ok(rows)
}

fn check_row(surface: &Surface, number: f32, pin: u8) -> Result<Row, Doubt> {
    let cell = |column: i8| surface.cell(column.into(), number).ok_or(Doubt::Cut);
    let (first, last) = (-(pin as i8), 6 - pin as i8);
    let holes: Vec<Cell> = holes_for(pin).map(cell).collect::<Result<_, _>>()?;
    let (before, after) = (cell(first - 1)?, cell(last + 1)?);

    let slide = slide_of(surface, number, pin)?;
    if slide.abs() > MOST_SLIDE {
        return Err(Doubt::Sliding);
    }

    let depth = median(holes.iter().map(|hole| hole.depth));
    if depth < LEAST_USUAL_DEPTH {
        return Err(Doubt::Unclear);
    }

    let mut covered = 0;
    for (column, hole) in holes_for(pin).zip(&holes) {
        if hole.depth >= SURELY_A_HOLE * depth {
            continue;
        }
        if column == first || column == last {
            return Err(Doubt::Unclear);
        }
        covered += 1;
    }

    let metal = Colour::mean(&holes.iter().map(|hole| hole.rim).collect::<Vec<_>>());
    for (end, last_hole) in [(before, holes[0]), (after, holes[5])] {
        let is_lit = end.tone > last_hole.tone.midpoint(last_hole.rim.tone.min(metal.tone)) * 0.8;
        if end.depth > SURELY_NO_HOLE * depth || !is_lit {
            return Err(Doubt::Unclear);
        }
    }
    Ok(Row { number, pin, metal, depth, slide, covered })
}

/// How far a row's holes are to the right of their places.
fn slide_of(surface: &Surface, number: f32, pin: u8) -> Result<f32, Doubt> {
    let mut darkness = Wave::default();
    for column in holes_for(pin) {
        darkness.add(surface, column.into(), number, |colour| -colour.tone).ok_or(Doubt::Cut)?;
    }
    Ok(darkness.crest())
}

/// The first and the last row have a neighbour on one side only, so the lattice can bend to most of their slide.
/// Each is measured again, on a lattice that it had no part in.
fn check_end_rows(layout: &Layout, rows: &[Row]) -> Result<(), Doubt> {
    for row in [rows.first(), rows.last()].into_iter().flatten() {
        let surface = layout.fitted_without(row.number).ok_or(Doubt::Unclear)?;
        if slide_of(&surface, row.number, row.pin)?.abs() > MOST_END_SLIDE {
            return Err(Doubt::Sliding);
        }
    }
    Ok(())
}

/// The pins must be in their holes. When several plates slide together, a lattice may fit their holes as they
/// are, and only the pins show it.
fn check_pins(surface: &Surface, rows: &[Row]) -> Result<(), Doubt> {
    for row in rows {
        let cast = row.metal.yellowness() / (row.metal.tone + NOISE);
        let mut yellow = Wave::default();
        yellow
            .add(surface, 0.0, row.number, |colour| colour.yellowness() - cast * colour.tone)
            .ok_or(Doubt::Cut)?;

        // Compression can take a pin's colour. The layout has then found its column by the gap in the holes.
        let is_clear = yellow.height() > LEAST_BRASS * row.metal.tone + NOISE;
        if is_clear && (yellow.crest() - PIN_LEAN - row.slide).abs() > MOST_PIN_OFFSET {
            return Err(Doubt::Sliding);
        }
    }

    Ok(())
}

/// Something that rises and falls once for each column, such as the darkness along a row of holes.
#[derive(Default)]
struct Wave {
    sine: f32,
    cosine: f32,
}

impl Wave {
    fn add(
        &mut self,
        surface: &Surface,
        column: f32,
        row: f32,
        height: impl Fn(Colour) -> f32,
    ) -> Option<()> {
        let at = |offset: f32| surface.across(column + offset, row).map(&height);
        self.sine += at(0.25)? - at(-0.25)?;
        self.cosine += at(0.0)? - at(-0.5)?.midpoint(at(0.5)?);
        Some(())
    }

    fn height(&self) -> f32 {
        self.sine.hypot(self.cosine)
    }

    /// How far it is highest to the right of the whole columns.
    fn crest(&self) -> f32 {
        self.sine.atan2(self.cosine) / TAU
    }
}

/// Upside down, the holes make the same lattice, and would be counted from the wrong ends. But left of a
/// plate's holes a tooth stands up, with a notch beyond it, and right of them the top is flat.
fn tooth_on_the_left(surface: &Surface, row: &Row) -> Option<f32> {
    let middle = row.first_column() + 3.0;
    let tooth = |turn: f32| {
        let tone = |left: f32, back: f32| surface.tone(middle - turn * left, row.number + turn * back);
        let notch = tone(4.0, 0.0)? - tone(5.8, 0.1).or(tone(4.0, 0.0))?;
        Some(tone(4.6, 0.36)? - tone(3.0, 0.36)? + notch)
    };
    Some((tooth(1.0)? - tooth(-1.0)?) / (row.metal.tone + NOISE))
}
