//! What happens to pictures: scaling, compression, noise, and other things in the frame.

use fastrand::Rng;
use image::codecs::jpeg::JpegEncoder;
use image::{Rgba, RgbaImage};
use lock_vision::Point;

pub(crate) type Rgb = [f32; 3];

pub(crate) fn between(rng: &mut Rng, low: f32, high: f32) -> f32 {
    low + rng.f32() * (high - low)
}

pub(crate) fn mix(a: Rgb, b: Rgb, share_of_b: f32) -> Rgb {
    std::array::from_fn(|channel| a[channel] + (b[channel] - a[channel]) * share_of_b)
}

/// A picture in which each pixel has the colour that is given for its middle.
pub(crate) fn paint(width: u32, height: u32, mut colour: impl FnMut(Point) -> Rgb) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| {
        let [red, green, blue] = colour(Point::new(x as f32 + 0.5, y as f32 + 0.5));
        Rgba([(red + 0.5) as u8, (green + 0.5) as u8, (blue + 0.5) as u8, 255])
    })
}

pub(crate) fn repaint(image: &RgbaImage, mut colour: impl FnMut(Point, Rgb) -> Rgb) -> RgbaImage {
    paint(image.width(), image.height(), |point| colour(point, pixel(image, point.x as u32, point.y as u32)))
}

fn pixel(image: &RgbaImage, x: u32, y: u32) -> Rgb {
    let Rgba([red, green, blue, _]) = *image.get_pixel(x.min(image.width() - 1), y.min(image.height() - 1));
    [red.into(), green.into(), blue.into()]
}

/// The colour between the pixels. Black outside the picture.
pub(crate) fn sample(image: &RgbaImage, point: Point) -> Rgb {
    if !(0.0..image.width() as f32).contains(&point.x) || !(0.0..image.height() as f32).contains(&point.y) {
        return [0.0; 3];
    }
    let (x, y) = ((point.x - 0.5).max(0.0), (point.y - 0.5).max(0.0));
    let (left, top) = (x as u32, y as u32);
    let line = |y: u32| mix(pixel(image, left, y), pixel(image, left + 1, y), x - left as f32);
    mix(line(top), line(top + 1), y - top as f32)
}

/// The part between two corners, scaled.
pub(crate) fn cut(image: &RgbaImage, from: Point, to: Point, scale: f32) -> RgbaImage {
    let from = Point::new(from.x.max(0.0), from.y.max(0.0));
    let size = (Point::new(to.x.min(image.width() as f32), to.y.min(image.height() as f32)) - from) * scale;
    paint(size.x as u32, size.y as u32, |point| {
        let part =
            |right: f32, down: f32| sample(image, from + (point + Point::new(right, down)) * scale.recip());
        mix(part(-0.2, -0.2), part(0.2, 0.2), 0.5)
    })
}

pub fn blend(a: &RgbaImage, b: &RgbaImage, share_of_b: f32) -> RgbaImage {
    repaint(a, |point, colour| mix(colour, sample(b, point), share_of_b))
}

pub fn jpeg(image: &RgbaImage, quality: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, quality).encode_image(image).unwrap();
    bytes
}

/// As a video or a phone stores it: with colour at half the resolution, and as JPEG.
pub(crate) fn compress(image: &RgbaImage, quality: u8) -> RgbaImage {
    let luma = |[red, green, blue]: Rgb| 0.299 * red + 0.587 * green + 0.114 * blue;
    let smeared = repaint(image, |point, colour| {
        let block = sample(image, Point::new((point.x as u32 | 1) as f32, (point.y as u32 | 1) as f32));
        block.map(|channel| channel + luma(colour) - luma(block))
    });
    image::load_from_memory(&jpeg(&smeared, quality)).unwrap().into_rgba8()
}

/// A scene with no lock: patches of every size, from a dark cellar to daylight, at times with planks.
pub fn background(width: u32, height: u32, rng: &mut Rng) -> RgbaImage {
    let grain = paint(128, 128, |_| {
        let tone = rng.f32() * 200.0;
        [0.0; 3].map(|_| tone + rng.f32() * 55.0)
    });
    let light = between(rng, 0.1, 1.0);
    let tint = [between(rng, 0.7, 1.0), between(rng, 0.6, 1.0), between(rng, 0.4, 1.0)];
    let sizes = [between(rng, 40.0, 120.0), between(rng, 3.0, 16.0)];
    let planks = Point::new(between(rng, -0.03, 0.03), between(rng, -0.03, 0.03)) * f32::from(rng.bool());

    paint(width, height, |point| {
        let layer = |size: f32| sample(&grain, Point::new(point.x / size % 128.0, point.y / size % 128.0));
        let colour = mix(layer(sizes[0]), layer(sizes[1]), 0.45);
        let in_joint = (point.x * planks.x + point.y * planks.y + 100.5).fract() < 0.15;
        std::array::from_fn(|channel| {
            colour[channel] * tint[channel] * light * if in_joint { 0.3 } else { 1.0 }
        })
    })
}

/// A mouse pointer, white with a black edge, with its tip at a point.
pub(crate) fn pointer(image: &RgbaImage, tip: Point, height: f32) -> RgbaImage {
    repaint(image, |point, colour| {
        let Point { x, y } = (point - tip) * height.recip();
        match x.min((y - x) * 0.7).min(1.0 - y - 0.4 * x) {
            0.06.. => [250.0; 3],
            0.0.. => [5.0; 3],
            _ => colour,
        }
    })
}

/// A solver's own picture of some other lock: level rows of holes, with a brass pin in each.
pub(crate) fn solver(image: &RgbaImage, corner: Point, pitch: f32) -> RgbaImage {
    repaint(image, |point, colour| {
        let Point { x, y } = (point - corner) * pitch.recip();
        let (row, down) = ((y / 1.4).floor(), y % 1.4 - 0.7);
        if !(0.0..7.0).contains(&x) || !(0.0..6.0).contains(&row) {
            return colour;
        }

        let in_hole = (x.fract() - 0.5).hypot(down) < 0.28;
        match (in_hole, x.floor() == row * 3.0 % 7.0) {
            (true, true) => [215.0, 170.0, 70.0],
            (false, _) if down.abs() < 0.45 => [170.0; 3],
            _ => [20.0; 3],
        }
    })
}
