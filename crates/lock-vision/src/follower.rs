//! Follows a lock through the frames of a video, by looking only where it was.
//!
//! That part of the frame is read in full, like any picture. So no frame's reading leans on an earlier one.

use crate::doubt::Doubt;
use crate::geometry::{Point, Region};
use crate::picture::Picture;
use crate::search::{Found, Look, Reading, read};

/// How far the lock reaches from the middle of its pins, in pitches: up and left to the bolt's end, and down
/// and right to the slot and the plates' shoulders. A camera may shake by a few pitches within it.
const UP_AND_LEFT: Point = Point::new(-13.0, -14.0);
const DOWN_AND_RIGHT: Point = Point::new(13.0, 10.0);

/// After this many frames in a row with no reading, the whole frame is searched again.
const PATIENCE: u8 = 4;

#[derive(Default)]
pub struct Follower {
    frame_size: (usize, usize),
    lock: Option<Place>,
    misses: u8,
}

#[derive(Clone, Copy)]
struct Place {
    region: Region,
    pitch: f32,
}

impl Follower {
    /// Reads the next frame.
    pub fn follow(&mut self, frame: Picture) -> Result<Reading, Doubt> {
        let region = self.region(frame.width, frame.height);
        self.read_part(frame.part(region), region).reading
    }

    /// The part of the next frame that is needed. Where copying pixels is dear, copy only this.
    pub fn region(&mut self, width: usize, height: usize) -> Region {
        if self.frame_size != (width, height) {
            *self = Self { frame_size: (width, height), ..Self::default() };
        }
        self.lock.map_or(Region { left: 0, top: 0, width, height }, |lock| lock.region)
    }

    /// The pitch of the lock that is being followed, in the frame's pixels.
    pub fn pitch(&self) -> Option<f32> {
        Some(self.lock?.pitch)
    }

    /// Reads that region of the frame, which may have been scaled. What is found is in the part's own pixels.
    pub fn read_part(&mut self, part: Picture, region: Region) -> Look {
        let look = read(part);

        self.misses = if look.reading.is_ok() { 0 } else { self.misses.saturating_add(1) };
        match (&look.reading, &look.found) {
            (Ok(_), Some(found)) => self.lock = Some(self.place(found, part, region)),
            (Err(Doubt::Sliding | Doubt::Unclear), _) if self.misses < PATIENCE => {}
            _ => self.lock = None,
        }
        look
    }

    fn place(&self, found: &Found, part: Picture, region: Region) -> Place {
        let scale = region.width as f32 / part.width as f32;
        let sum = found.pins.iter().fold(Point::default(), |sum, &pin| sum + pin);
        let middle =
            Point::new(region.left as f32, region.top as f32) + sum * (scale / found.pins.len() as f32);

        let pitch = found.pitch * scale;
        let corners = [middle + UP_AND_LEFT * pitch, middle + DOWN_AND_RIGHT * pitch];
        Place { region: Region::around(&corners, self.frame_size.0, self.frame_size.1), pitch }
    }
}
