//! Draws what was found on the picture, for a bug report.

use std::io::Cursor;
use std::path::Path;

use image::{ImageFormat, Rgba, RgbaImage};
use lock_vision::{Look, Point};

const HOLE: Rgba<u8> = Rgba([0, 220, 0, 255]);
const PIN: Rgba<u8> = Rgba([255, 0, 255, 255]);
const SELECTED_PIN: Rgba<u8> = Rgba([0, 200, 255, 255]);
/// What looked like the holes of a lock that could not be read.
const DOUBTFUL: Rgba<u8> = Rgba([255, 40, 0, 255]);

pub(crate) fn write(path: &Path, mut image: RgbaImage, look: &Look) -> anyhow::Result<()> {
    if let Some(found) = &look.found {
        let radius = found.pitch * 0.4;
        for &hole in &found.holes {
            ring(&mut image, hole, radius, if look.reading.is_ok() { HOLE } else { DOUBTFUL });
        }

        let selected = look.reading.as_ref().ok().and_then(|reading| reading.selected);
        for (plate, &pin) in (1..).zip(&found.pins) {
            ring(&mut image, pin, radius, if selected == Some(plate) { SELECTED_PIN } else { PIN });
        }
    }

    let mut png = Cursor::new(Vec::new());
    image.write_to(&mut png, ImageFormat::Png)?;
    Ok(chest_store::files::write(path, png.into_inner())?)
}

fn ring(image: &mut RgbaImage, centre: Point, radius: f32, colour: Rgba<u8>) {
    for y in (centre.y - radius) as u32..=(centre.y + radius) as u32 {
        for x in (centre.x - radius) as u32..=(centre.x + radius) as u32 {
            let distance = (x as f32 + 0.5 - centre.x).hypot(y as f32 + 0.5 - centre.y);
            if let Some(pixel) = image.get_pixel_mut_checked(x, y)
                && (0.75 * radius..radius).contains(&distance)
            {
                *pixel = colour;
            }
        }
    }
}
