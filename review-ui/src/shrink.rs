//! Making an uploaded picture fit for the site: upright, small, and with nothing in it but its pixels.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Rgba, RgbaImage, imageops};

/// Room for a phone's photo, or a screenshot in 4K.
pub(crate) const MAX_UPLOAD_BYTES: usize = 32 << 20;
/// In pixels. It fills a phone's screen sharply.
const LONGEST_SIDE: u32 = 1280;
const QUALITY: u8 = 80;

/// A JPEG of the picture in `bytes`. Only the pixels are carried over, so a photo loses its place, time and camera.
///
/// The decoder's own limit of 512 MiB refuses a small file that claims to be a huge picture.
pub(crate) fn shrink(bytes: &[u8]) -> Result<Vec<u8>, ImageError> {
    let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    image::Limits::default().reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    if picture.width().max(picture.height()) > LONGEST_SIDE {
        picture = picture.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    // Which way is up was in the metadata too.
    picture.apply_orientation(orientation);

    // A JPEG has no transparency. Merely dropping it would bring back whatever was erased from the picture.
    let mut on_white = RgbaImage::from_pixel(picture.width(), picture.height(), Rgba([u8::MAX; 4]));
    imageops::overlay(&mut on_white, &picture.into_rgba8(), 0, 0);

    let mut jpeg = Vec::new();
    DynamicImage::from(on_white)
        .into_rgb8()
        .write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, QUALITY))?;
    Ok(jpeg)
}

#[cfg(test)]
mod tests {
    use image::{ImageEncoder, RgbImage};

    use super::*;

    #[test]
    fn a_photo_is_turned_upright_made_small_and_loses_its_metadata() {
        // One field, which says to turn it by a quarter, and then a private note.
        let exif = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0taken at home";
        let mut photo = Vec::new();
        let mut encoder = JpegEncoder::new(&mut photo);
        encoder.set_exif_metadata(exif.to_vec()).unwrap();
        DynamicImage::from(RgbImage::new(2560, 64)).write_with_encoder(encoder).unwrap();
        let has_note = |bytes: &[u8]| bytes.windows(13).any(|part| part == b"taken at home");
        assert!(has_note(&photo));

        let small = shrink(&photo).unwrap();
        let picture = image::load_from_memory(&small).unwrap();
        assert_eq!((picture.width(), picture.height()), (32, 1280));
        assert!(!has_note(&small));
    }

    #[test]
    fn what_was_erased_is_white() {
        let erased = RgbaImage::from_pixel(8, 8, Rgba([200, 0, 0, 0]));
        let mut png = Cursor::new(Vec::new());
        erased.write_to(&mut png, image::ImageFormat::Png).unwrap();

        let small = image::load_from_memory(&shrink(png.get_ref()).unwrap()).unwrap();
        assert_eq!(small.into_rgb8().get_pixel(4, 4).0, [255; 3]);
    }

    #[test]
    fn what_is_no_picture_or_claims_to_be_a_huge_one_is_refused() {
        assert!(shrink(b"<svg onload='alert(1)'/>").is_err() && shrink(b"").is_err());

        let mut bitmap = Cursor::new(Vec::new());
        RgbImage::new(1, 1).write_to(&mut bitmap, image::ImageFormat::Bmp).unwrap();
        let mut bitmap = bitmap.into_inner();
        bitmap[18..26].copy_from_slice(&[60_000_u32.to_le_bytes(); 2].concat());
        assert!(matches!(shrink(&bitmap), Err(ImageError::Limits(_))));
    }
}
