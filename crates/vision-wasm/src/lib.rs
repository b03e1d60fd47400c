//! The reader for a browser's Worker: pixels in and JSON out.
//!
//! The script calls [`input`] and writes RGBA there. The other functions give the length of their reply, which
//! is at [`output`]. Sightings and doubts are in the form in which the player takes them.
#![allow(unsafe_code, reason = "`no_mangle` counts as unsafe; there is no unsafe block")]

use std::cell::RefCell;

use lock_vision::{Before, Doubt, Follower, News, Picture, Reading, Steady};
use serde_json::{Value, json};

/// A lock that is being followed is scaled down to this pitch, which loses nothing and costs least.
const ENOUGH_PITCH: f32 = 22.0;

/// A whole frame is scaled down to this many pixels.
const MOST_FRAME_PIXELS: f32 = 2560.0 * 1440.0;

thread_local! {
    static PIXELS: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static REPLY: RefCell<String> = const { RefCell::new(String::new()) };
    static VIDEO: RefCell<(Follower, Steady)> = RefCell::default();
}

/// Makes room for `length` bytes, and says where.
#[unsafe(no_mangle)]
pub extern "C" fn input(length: usize) -> *mut u8 {
    PIXELS.with_borrow_mut(|pixels| {
        pixels.resize(length, 0);
        pixels.as_mut_ptr()
    })
}

/// Where the reply is.
#[unsafe(no_mangle)]
pub extern "C" fn output() -> *const u8 {
    REPLY.with_borrow(|reply| reply.as_ptr())
}

/// Reads the input as one picture.
#[unsafe(no_mangle)]
pub extern "C" fn read_picture(width: usize) -> usize {
    let look = PIXELS.with_borrow(|pixels| lock_vision::read(Picture::new(pixels, width)));
    reply(&match look.reading {
        Ok(reading) => json!({ "sight": sight(&reading) }),
        Err(doubt) => json!({ "doubt": name(doubt) }),
    })
}

/// The part of the next frame that is needed, and the factor to scale it by.
#[unsafe(no_mangle)]
pub extern "C" fn next_part(frame_width: usize, frame_height: usize) -> usize {
    VIDEO.with_borrow_mut(|(follower, _)| {
        let region = follower.region(frame_width, frame_height);
        let scale = match follower.pitch() {
            Some(pitch) => ENOUGH_PITCH / pitch,
            None => (MOST_FRAME_PIXELS / (frame_width * frame_height) as f32).sqrt(),
        };
        reply(&json!({
            "left": region.left,
            "top": region.top,
            "width": region.width,
            "height": region.height,
            "scale": scale.min(1.0),
        }))
    })
}

/// Reads the input as that part of the next frame.
#[unsafe(no_mangle)]
pub extern "C" fn read_part(width: usize, frame_width: usize, frame_height: usize) -> usize {
    VIDEO.with_borrow_mut(|(follower, steady)| {
        let region = follower.region(frame_width, frame_height);
        let look = PIXELS.with_borrow(|pixels| follower.read_part(Picture::new(pixels, width), region));

        let mut news = match steady.take(look.reading) {
            Some(News::Seen { reading, before }) => {
                json!({ "sight": sight(&reading), "before": earlier(&before) })
            }
            Some(News::Lost(doubt)) => json!({ "doubt": name(doubt) }),
            None => json!({}),
        };
        news["isIdle"] = steady.is_idle().into();
        reply(&news)
    })
}

fn reply(value: &Value) -> usize {
    REPLY.set(value.to_string());
    REPLY.with_borrow(String::len)
}

/// The player counts plates from 0.
fn sight(reading: &Reading) -> Value {
    json!({ "pins": reading.pins, "selected": reading.selected.map(|plate| plate - 1) })
}

fn earlier(before: &Before) -> Value {
    match before {
        Before::Unknown => json!("unknown"),
        Before::NoLock => json!("no-lock"),
        Before::Lock(reading) => json!({ "lock": sight(reading) }),
    }
}

fn name(doubt: Doubt) -> &'static str {
    match doubt {
        Doubt::Black => "black",
        Doubt::NoLock => "no-lock",
        Doubt::Cut => "cut",
        Doubt::Sliding | Doubt::Unclear | Doubt::HiddenPlate { .. } => "unclear",
        Doubt::UpsideDown => "upside-down",
        Doubt::SeveralLocks => "several",
    }
}
