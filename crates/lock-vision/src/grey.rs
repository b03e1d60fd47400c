//! The picture's tones, at halving sizes.

use crate::picture::{Picture, Pixel};

pub(crate) struct Grey {
    tones: Vec<u8>,
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// How many of the picture's pixels one of these is wide.
    pub(crate) scale: f32,
}

impl Grey {
    pub(crate) fn full_size(picture: &Picture) -> Self {
        let mut tones = Vec::with_capacity(picture.width * picture.height);
        for y in 0..picture.height {
            tones.extend(picture.line(y).iter().map(|pixel| (red_plus_green(pixel) / 2) as u8));
        }

        Self { tones, width: picture.width, height: picture.height, scale: 1.0 }
    }

    /// Made straight from the colours, because most locks are found without the full size.
    pub(crate) fn half_size(picture: &Picture) -> Self {
        let (width, height) = (picture.width / 2, picture.height / 2);
        let mut tones = Vec::with_capacity(width * height);
        for y in 0..height {
            let squares = squares(picture.line(2 * y), picture.line(2 * y + 1));
            tones.extend(squares.map(|square| (square.iter().map(red_plus_green).sum::<u32>() / 8) as u8));
        }

        Self { tones, width, height, scale: 2.0 }
    }

    pub(crate) fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut tones = Vec::with_capacity(width * height);
        for y in 0..height {
            let squares = squares(self.line(2 * y), self.line(2 * y + 1));
            tones.extend(squares.map(|square| (square.map(u16::from).iter().sum::<u16>() / 4) as u8));
        }

        Self { tones, width, height, scale: self.scale * 2.0 }
    }

    pub(crate) fn line(&self, y: usize) -> &[u8] {
        &self.tones[y * self.width..][..self.width]
    }

    /// Whether next to nothing is lit, as when a game in exclusive full screen is captured. A pointer may be.
    pub(crate) fn is_black(&self) -> bool {
        let lit = self.tones.iter().filter(|&&tone| tone > 8).count();
        lit * 1000 < self.tones.len()
    }
}

fn red_plus_green(pixel: &Pixel) -> u32 {
    // Taking the pixel as one word lets the compiler do several at once.
    let word = u32::from_le_bytes(*pixel);
    (word & 0xff) + (word >> 8 & 0xff)
}

/// The squares of two by two in a pair of lines.
fn squares<T: Copy>(upper: &[T], lower: &[T]) -> impl Iterator<Item = [T; 4]> {
    upper.as_chunks().0.iter().zip(lower.as_chunks().0).map(|(&[a, b], &[c, d])| [a, b, c, d])
}
