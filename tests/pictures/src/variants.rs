//! Seeded copies of a scene, as other players, screens and cameras would give it.

use fastrand::Rng;
use image::{RgbaImage, imageops};
use lock_vision::Point;

use crate::drawing::Drawing;
use crate::effects::{background, between, compress, cut, mix, paint, pointer, repaint, sample, solver};
use crate::scene::{Scene, corners};
use crate::view::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Crop,
    /// An ultrawide frame or a desktop, with a solver's rows of holes beside the game.
    Wide,
    Dark,
    Background,
    Compressed,
    Pointer,
    Photo,
    Sliding,
    HiddenRow,
    Cut,
    /// Upside down, on its side or mirrored.
    Turned,
    NoLock,
}

impl Variant {
    /// Those that show the lock, each with the percentage that must be read.
    pub const READABLE: [(Self, f32); 7] = [
        (Self::Crop, 95.0),
        (Self::Wide, 99.0),
        (Self::Dark, 95.0),
        (Self::Background, 95.0),
        (Self::Compressed, 95.0),
        (Self::Pointer, 80.0),
        (Self::Photo, 85.0),
    ];

    /// Those for which any reading is wrong.
    pub const UNREADABLE: [Self; 5] = [Self::Sliding, Self::HiddenRow, Self::Cut, Self::Turned, Self::NoLock];

    pub fn of(self, whole: &Scene, rng: &mut Rng) -> RgbaImage {
        // Most effects are put only on the lock's surroundings, which is several times as quick.
        let scene = &surroundings(whole);
        let (image, pitch) = (&scene.image, scene.view.pitch);
        match self {
            Self::Crop => crop(scene, rng),
            Self::Wide => wide(whole, rng),
            Self::Dark => compress(&darken(image, rng), 85),
            Self::Background => with_background(scene, rng),
            Self::Compressed => {
                let scale = (between(rng, 15.0, 23.0) / pitch).min(1.0);
                compress(&cut(image, Point::default(), size(image), scale), rng.u8(20..=50))
            }
            Self::Pointer => {
                let row = between(rng, -1.0, scene.view.plates as f32);
                pointer(image, scene.view.point(between(rng, -7.0, 7.0), row), pitch * between(rng, 0.7, 1.4))
            }
            Self::Photo => photo(scene, rng),
            Self::Sliding => slide(scene, rng),
            Self::HiddenRow => hide_row(scene, rng),
            Self::Cut => cut_through(scene, rng),
            Self::Turned => match rng.u8(0..4) {
                0 => imageops::rotate90(image),
                1 => imageops::flip_horizontal(image),
                _ => imageops::rotate180(image),
            },
            Self::NoLock => solver(&background(640, 480, rng), Point::new(90.0, 60.0), pitch),
        }
    }
}

fn size(image: &RgbaImage) -> Point {
    Point::new(image.width() as f32, image.height() as f32)
}

/// The lock, and a little of the scene around it.
pub fn surroundings(scene: &Scene) -> Scene {
    let reach = Point::new(15.0, 14.0) * scene.view.pitch;
    let from = scene.view.middle - reach;
    let (left, top) = (from.x as u32, from.y as u32);
    let image =
        imageops::crop_imm(&scene.image, left, top, 2 * reach.x as u32, 2 * reach.y as u32).to_image();
    let view = View { middle: scene.view.middle - Point::new(left as f32, top as f32), ..scene.view };
    Scene { image, truth: scene.truth.clone(), view }
}

/// From just the plates' tops to the whole lock.
fn crop(scene: &Scene, rng: &mut Rng) -> RgbaImage {
    let (from, to) = corners(&scene.on_each_plate(&[-4.0, 9.0]));
    let pitch = scene.view.pitch;
    let mut margin = || Point::new(between(rng, 0.5, 6.0), between(rng, 1.0, 6.0)) * pitch;
    let (from, to) = (from - margin(), to + margin());
    cut(&scene.image, from, to, between(rng, 12.0, 40.0) / pitch)
}

fn wide(scene: &Scene, rng: &mut Rng) -> RgbaImage {
    let (width, height) = (scene.image.width() + rng.u32(600..1500), scene.image.height() + rng.u32(0..200));
    let panel = solver(&background(300, 400, rng), Point::new(20.0, 20.0), scene.view.pitch);
    let mut desktop = RgbaImage::new(width, height);
    imageops::tile(&mut desktop, &panel);

    let (left, top) = (rng.u32(..=width - scene.image.width()), rng.u32(..=height - scene.image.height()));
    imageops::replace(&mut desktop, &scene.image, left.into(), top.into());
    desktop
}

/// Down to plates of a sixth of white, with less colour.
fn darken(image: &RgbaImage, rng: &mut Rng) -> RgbaImage {
    let (gamma, gain, greyness) = (between(rng, 1.0, 1.7), between(rng, 0.3, 0.7), between(rng, 0.0, 0.3));
    let curve: Vec<f32> =
        (0..=255_u8).map(|tone| (f32::from(tone) / 255.0).powf(gamma) * 255.0 * gain).collect();
    repaint(image, |_, colour| mix(colour, [colour[1]; 3], greyness).map(|channel| curve[channel as usize]))
}

fn with_background(scene: &Scene, rng: &mut Rng) -> RgbaImage {
    let outline = Drawing::new(&scene.truth.pins, None);
    let behind = background(scene.image.width(), scene.image.height(), rng);
    repaint(&scene.image, |point, colour| {
        let (column, row) = scene.view.place(point);
        let is_lock = [0.0, 0.08].iter().any(|spare| outline.colour(column, row - spare).is_some());
        if is_lock { colour } else { sample(&behind, point) }
    })
}

/// Turned by up to 10 degrees and in perspective, with blur, moire, glare, a cast of colour and noise.
fn photo(scene: &Scene, rng: &mut Rng) -> RgbaImage {
    let pitch = between(rng, 14.0, 32.0);
    let (width, height) = (pitch * 32.0, pitch * 28.0);
    let middle = Point::new(width * between(rng, 0.42, 0.58), height * between(rng, 0.42, 0.58));
    let (sin, cos) = between(rng, -10.0, 10.0).to_radians().sin_cos();
    let squeeze = Point::new(between(rng, 1.0, 1.15), between(rng, 1.0, 1.1));
    let tilt = Point::new(between(rng, -0.008, 0.008), between(rng, -0.008, 0.008));
    let sharp = paint(width as u32, height as u32, |point| {
        let Point { x, y } = (point - middle) * pitch.recip();
        let on_screen = Point::new((x * cos - y * sin) * squeeze.x, (x * sin + y * cos) * squeeze.y);
        let scale = scene.view.pitch / (1.0 + tilt.x * x + tilt.y * y);
        sample(&scene.image, scene.view.middle + on_screen * scale)
    });

    let blurred = imageops::blur(&sharp, pitch * between(rng, 0.03, 0.09));
    let exposure = between(rng, 0.6, 1.25);
    let cast = [between(rng, 0.85, 1.1), 1.0, between(rng, 0.8, 1.2)].map(|cast| cast * exposure);
    let wave = Point::new(between(rng, -0.8, 0.8), between(rng, -0.8, 0.8));
    let (moire, glare, noise) = (between(rng, 0.0, 0.1), between(rng, 0.0, 50.0), between(rng, 4.0, 20.0));
    let shot = repaint(&blurred, |point, colour| {
        let phase = point.x * wave.x + point.y * wave.y;
        std::array::from_fn(|channel| {
            let stripes = 1.0 + moire * (phase + channel as f32 * 0.7).sin();
            colour[channel] * cast[channel] * stripes + glare * point.x / width + noise * (rng.f32() - 0.3)
        })
    });
    compress(&shot, rng.u8(60..=90))
}

/// Mostly the first or the last, which would leave a lock of fewer plates.
fn some_row(scene: &Scene, rng: &mut Rng) -> usize {
    let plates = scene.view.plates;
    [0, plates - 1, rng.usize(..plates)][rng.usize(..3)]
}

/// One plate, and at times others, by a part of a hole.
fn slide(scene: &Scene, rng: &mut Rng) -> RgbaImage {
    let mut shifts = vec![0.0; scene.view.plates];
    let shift = between(rng, 0.3, 0.7);
    shifts[some_row(scene, rng)] = if rng.bool() { shift } else { -shift };
    for _ in 0..rng.u8(0..3) {
        shifts[rng.usize(..scene.view.plates)] = if rng.bool() { shift } else { -shift };
    }
    slid(scene, &shifts)
}

/// Each plate's top is moved to the right by its number of holes. The pins stay.
pub fn slid(scene: &Scene, shifts: &[f32]) -> RgbaImage {
    repaint(&scene.image, |point, colour| {
        let (column, row) = scene.view.place(point);
        match shifts.get((row + 0.6).floor() as isize as usize) {
            Some(shift) if column.abs() > 0.3 => sample(&scene.image, scene.view.point(column - shift, row)),
            _ => colour,
        }
    })
}

/// A bar of any grey lies over one row's holes and its pin.
fn hide_row(scene: &Scene, rng: &mut Rng) -> RgbaImage {
    let hidden = some_row(scene, rng);
    let pin = f32::from(scene.truth.pins[hidden]);
    let (overhang, thickness) = (between(rng, 0.5, 3.0), between(rng, 0.3, 0.6));
    let bar = [if rng.bool() { 0.0 } else { between(rng, 0.0, 255.0) }; 3];
    repaint(&scene.image, |point, colour| {
        let (column, row) = scene.view.place(point);
        let is_covered =
            (column + pin - 3.0).abs() < 3.0 + overhang && (row - hidden as f32).abs() < thickness;
        if is_covered { bar } else { colour }
    })
}

/// At least one hole is lost, past the picture's edge or under a window.
fn cut_through(scene: &Scene, rng: &mut Rng) -> RgbaImage {
    let (first, last) = corners(&scene.on_each_plate(&[0.0, 6.0]));
    let inwards = scene.view.pitch * between(rng, 0.4, 5.0);
    let (mut from, mut to) = (Point::default(), size(&scene.image));
    match rng.u8(0..4) {
        0 => from.x = first.x + inwards,
        1 => from.y = first.y + inwards,
        2 => to.x = last.x - inwards,
        _ => to.y = last.y - inwards,
    }

    if rng.bool() {
        return cut(&scene.image, from, to, 1.0);
    }
    let window = [between(rng, 0.0, 255.0); 3];
    repaint(&scene.image, |point, colour| {
        if (from.x..to.x).contains(&point.x) && (from.y..to.y).contains(&point.y) { colour } else { window }
    })
}
