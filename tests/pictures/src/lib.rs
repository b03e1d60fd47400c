//! Pictures of locks for tests and benchmarks: drawn ones, the real ones, and spoilt copies of both.

#![allow(clippy::unwrap_used)]

mod drawing;
mod effects;
mod scene;
mod score;
pub mod screens;
mod variants;
mod view;

pub use drawing::Drawing;
pub use effects::{background, blend, jpeg};
pub use image::RgbaImage;
pub use scene::Scene;
pub use score::Score;
pub use variants::{Variant, slid, surroundings};

pub fn picture(image: &RgbaImage) -> lock_vision::Picture<'_> {
    lock_vision::Picture::new(image, image.width() as usize)
}

/// `"105436"` as pins.
pub fn pins(digits: &str) -> Vec<u8> {
    digits.bytes().map(|digit| digit - b'0').collect()
}
