//! What the reader of the screen tells the player. Plates and pins count from 0.

use game_model::Sight;
use serde::Deserialize;
use strum::Display;

/// A capture that is running. The script holds it and sends it with every turn, since it ends with the page.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Watch {
    pub(crate) source: Source,
    /// Why no lock is being read, if none is.
    pub(crate) doubt: Option<Doubt>,
    pub(crate) is_muted: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Source {
    Window,
    Camera,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Saw {
    /// A capture has begun.
    Began,
    /// A reading that has held in the capture.
    Frame {
        sight: Sighting,
        before: Before,
    },
    /// The capture shows no lock that can be read.
    Lost,
    Picture(Sighting),
    Unread(Doubt),
    Failed(Failure),
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
pub struct Sighting {
    pub(crate) pins: Vec<u16>,
    pub(crate) selected: Option<usize>,
}

impl Sighting {
    pub(crate) fn sight(&self) -> Sight {
        Sight { pins: self.pins.clone(), selected: self.selected }
    }
}

/// What was in view before a sighting.
#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Before {
    Unknown,
    /// A scene with no lock.
    NoLock,
    /// The same lock, which has stayed in view.
    Lock(Sighting),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Doubt {
    Black,
    NoLock,
    Cut,
    Unclear,
    UpsideDown,
    Several,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Failure {
    WindowRefused,
    WindowMissing,
    CameraRefused,
    CameraMissing,
    /// The capture has ended, and not by the page's own button.
    Ended,
    /// The browser can't open the file as a picture.
    File,
    /// The reader's module did not load.
    Reader,
    /// The picture-in-picture window did not open.
    Floating,
}

/// What came of something that was seen, for this turn's page and speech.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// Another lock than before is being played.
    NewLock,
    /// The lock needs another step than the one that was being made.
    NewStep,
    /// The player is doing as they were told, or nothing has happened.
    NothingNew,
    /// The lock went out of view.
    Lost,
    /// A picture was read.
    Read(Sighting),
    Unread(Doubt),
    Failed(Failure),
}
