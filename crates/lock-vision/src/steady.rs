//! Turns the readings of a video's frames into news: a reading that has held, and differs from the last.

use crate::doubt::Doubt;
use crate::search::Reading;

/// After this many frames in a row with nothing like a lock, the next lock may be another.
const FRAMES_OF_NOTHING: u8 = 3;

/// The same, for frames that show a lock that can't be read. A run of quick presses takes fewer.
const FRAMES_OF_DOUBT: u8 = 25;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Seen {
        reading: Reading,
        before: Before,
    },
    /// The lock has not been read for a while.
    Lost(Doubt),
}

/// What was in view before a reading.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Before {
    #[default]
    Unknown,
    /// A scene with no lock.
    NoLock,
    /// The same lock, which has stayed in view.
    Lock(Reading),
}

#[derive(Default)]
pub struct Steady {
    last_frame: Option<Result<Reading, Doubt>>,
    before: Before,
    told_doubt: Option<Doubt>,
    frames_of_nothing: u8,
    frames_of_doubt: u8,
}

impl Steady {
    pub fn take(&mut self, frame: Result<Reading, Doubt>) -> Option<News> {
        let last_frame = self.last_frame.replace(frame.clone());
        match (frame, last_frame) {
            (Ok(now), Some(Ok(last))) if now.pins == last.pins => {
                let selected = if now.selected == last.selected { now.selected } else { None };
                self.held(Reading { pins: now.pins, selected })
            }
            (Ok(_), _) => None,
            (Err(doubt), last) => self.missed(doubt, last == Some(Err(doubt))),
        }
    }

    /// Whether there is no lock in view, so that frames may be taken less often.
    pub fn is_idle(&self) -> bool {
        self.frames_of_nothing >= FRAMES_OF_NOTHING && matches!(self.last_frame, Some(Err(_)))
    }

    fn held(&mut self, reading: Reading) -> Option<News> {
        (self.frames_of_nothing, self.frames_of_doubt, self.told_doubt) = (0, 0, None);

        // A tint that comes and goes in a camera's picture is no news.
        if let Before::Lock(told) = &self.before
            && told.pins == reading.pins
            && (reading.selected.is_none() || reading.selected == told.selected)
        {
            return None;
        }
        let before = std::mem::replace(&mut self.before, Before::Lock(reading.clone()));
        Some(News::Seen { reading, before })
    }

    fn missed(&mut self, doubt: Doubt, has_held: bool) -> Option<News> {
        let is_nothing = matches!(doubt, Doubt::NoLock | Doubt::Black);
        self.frames_of_nothing = if is_nothing { self.frames_of_nothing.saturating_add(1) } else { 0 };
        self.frames_of_doubt = self.frames_of_doubt.saturating_add(1);

        if self.frames_of_nothing >= FRAMES_OF_NOTHING && doubt == Doubt::NoLock {
            self.before = Before::NoLock;
        } else if self.frames_of_nothing >= FRAMES_OF_NOTHING || self.frames_of_doubt >= FRAMES_OF_DOUBT {
            if matches!(self.before, Before::Lock(_)) {
                self.before = Before::Unknown;
            }
        } else {
            return None;
        }

        if !has_held || self.told_doubt.replace(doubt) == Some(doubt) {
            return None;
        }
        Some(News::Lost(doubt))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lock(first_pin: u8, selected: Option<u8>) -> Reading {
        Reading { pins: vec![first_pin, 0, 6, 6], selected }
    }

    /// Each frame is shown some times in a row.
    fn news(frames: &[(Result<Reading, Doubt>, usize)]) -> Vec<News> {
        let mut steady = Steady::default();
        let frames = frames.iter().flat_map(|(frame, times)| vec![frame.clone(); *times]);
        frames.filter_map(|frame| steady.take(frame)).collect()
    }

    fn seen(reading: &Reading, before: Before) -> News {
        News::Seen { reading: reading.clone(), before }
    }

    #[test]
    fn a_reading_is_news_once_and_only_after_two_frames() {
        let (first, glimpse, next) = (lock(1, Some(1)), lock(2, Some(1)), lock(3, Some(1)));
        let frames = [
            (Ok(first.clone()), 9),
            (Ok(lock(1, None)), 3),
            (Ok(lock(1, Some(2))), 1),
            (Ok(first.clone()), 3),
            (Ok(glimpse), 1),
            (Err(Doubt::Sliding), 12),
            (Ok(next.clone()), 2),
        ];
        assert_eq!(news(&frames), [seen(&first, Before::Unknown), seen(&next, Before::Lock(first))]);
    }

    #[test]
    fn a_lock_that_was_out_of_view_may_be_another() {
        let same = lock(1, Some(1));
        let shown = (Ok(same.clone()), 2);
        let frames = [
            shown.clone(),
            (Err(Doubt::NoLock), 2),
            shown.clone(),
            (Err(Doubt::NoLock), 50),
            shown.clone(),
            (Err(Doubt::Cut), 50),
            shown,
        ];
        let expected = [
            seen(&same, Before::Unknown),
            News::Lost(Doubt::NoLock),
            seen(&same, Before::NoLock),
            News::Lost(Doubt::Cut),
            seen(&same, Before::Unknown),
        ];
        assert_eq!(news(&frames), expected);
    }
}
