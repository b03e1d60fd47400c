//! From a file to upright pixels, in bounded memory.

use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, bail};
use chest_store::files;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

/// The largest phone cameras give 200 megapixels.
const MOST_PIXELS: u64 = 210_000_000;
const MOST_FILE_BYTES: u64 = 256 << 20;
const MOST_DECODED_BYTES: u64 = 4 * MOST_PIXELS;

/// A larger picture is shrunk to this before it is turned and read, since each of those takes a copy.
const WORKING_PIXELS: u64 = 36_000_000;

const FORMATS: [ImageFormat; 4] = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Bmp];

pub(crate) struct PictureFile {
    pub(crate) image: RgbaImage,
    pub(crate) seems_cut_short: bool,
}

/// Errors name the file.
pub(crate) fn open(path: &Path) -> anyhow::Result<PictureFile> {
    let bytes = files::read(path, MOST_FILE_BYTES)?;
    decode(&bytes).with_context(|| path.display().to_string())
}

fn decode(bytes: &[u8]) -> anyhow::Result<PictureFile> {
    let format = format_of(bytes)?;
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(explain)?;

    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MOST_PIXELS || decoder.total_bytes() > MOST_DECODED_BYTES {
        bail!(
            "the picture is too large: {width} × {height}, and the limit is {} megapixels at 8 bits a colour; \
             save a smaller copy",
            MOST_PIXELS / 1_000_000
        );
    }

    let orientation = decoder.orientation().map_err(explain)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(explain)?;
    if pixels > WORKING_PIXELS {
        let factor = (pixels as f64 / WORKING_PIXELS as f64).sqrt().ceil() as u32;
        image = image.thumbnail_exact(width.div_ceil(factor), height.div_ceil(factor));
    }
    image.apply_orientation(orientation);

    let seems_cut_short = chest_store::is_cut_off_jpeg(bytes);
    Ok(PictureFile { image: image.into_rgba8(), seems_cut_short })
}

/// By the contents, because a download's name often lies.
fn format_of(bytes: &[u8]) -> anyhow::Result<ImageFormat> {
    let other = match (image::guess_format(bytes), bytes) {
        (Ok(format), _) if FORMATS.contains(&format) => return Ok(format),
        (Ok(format), _) => format!("{format:?}").to_uppercase(),
        (_, []) => bail!("the file is empty; save the picture again"),
        (_, [_, _, _, _, b'f', b't', b'y', b'p', b'h' | b'm', b'e' | b'i', ..]) => "HEIC".to_owned(),
        (_, [b'I', b'I', 0xbc, ..]) => "JPEG XR".to_owned(),
        _ => bail!(
            "this is not a picture in PNG, JPEG, WebP or BMP; give a screenshot or a photo in one of those"
        ),
    };
    bail!("this is a picture in {other}, which can't be read; save it as PNG, JPEG, WebP or BMP")
}

fn explain(error: ImageError) -> anyhow::Error {
    let cause = error.to_string().trim_end().to_owned();
    match error {
        ImageError::Limits(_) => anyhow::anyhow!("the picture is too large ({cause}); save a smaller copy"),
        ImageError::Unsupported(_) => anyhow::anyhow!("the picture can't be read ({cause}); save it as PNG"),
        _ => anyhow::anyhow!("the file is damaged ({cause}); copy it or take the picture again"),
    }
}
