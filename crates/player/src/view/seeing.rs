//! The strip above the page that shows a capture or what came of a picture, and what is said while watching.

use askama::Template;

use super::context::View;
use super::markup::{Drawn, Html, html};
use crate::query::write_pins;
use crate::state::{Doubt, Failure, Outcome, Screen, Setup, Sighting, Source, Watch};
use crate::words::Words;

#[derive(Template)]
#[template(path = "seeing.html")]
struct Strip<'a> {
    t: Words<'a>,
    watch: Option<Watch>,
    /// Whether the camera has yet to find a lock.
    is_aiming: bool,
    advice: Option<String>,
    remark: Option<String>,
    /// The link to the pins that were read.
    correction: Option<String>,
    ways_to_retry: Option<Html>,
}

#[derive(Template)]
#[template(path = "ways-to-see.html")]
struct WaysToSee<'a> {
    t: Words<'a>,
    is_watching: bool,
}

impl View<'_> {
    pub(super) fn ways_to_see(&self) -> Html {
        html(WaysToSee { t: self.t, is_watching: self.watch.is_some() })
    }

    /// Whether the strip has those buttons, after a failure. The first screen has them already.
    pub(super) fn offers_to_see_again(&self) -> bool {
        !matches!(self.screen, Screen::Setup(_))
            && matches!(self.seen, Some(Outcome::Unread(_) | Outcome::Failed(_)))
    }

    /// `None` unless there is a capture, or something to say of a picture.
    pub(super) fn seeing_strip(&self) -> Option<Html> {
        let remark = remark(self);
        if self.watch.is_none() && remark.is_none() {
            return None;
        }

        let is_setup = matches!(self.screen, Screen::Setup(_));
        let is_searching_camera = |watch: Watch| watch.source == Source::Camera && watch.doubt.is_some();
        let correction = match self.seen {
            Some(Outcome::Read(sighting)) if !is_setup => {
                Some(self.link(Screen::Setup(Setup::as_seen(&sighting.pins))))
            }
            _ => None,
        };

        Some(html(Strip {
            t: self.t,
            watch: self.watch,
            is_aiming: is_setup && self.watch.is_some_and(is_searching_camera),
            advice: advice(self),
            remark,
            correction,
            ways_to_retry: if self.offers_to_see_again() { Some(self.ways_to_see()) } else { None },
        }))
    }
}

/// What the player should do for the capture to get on.
fn advice(v: &View<'_>) -> Option<String> {
    let watch = v.watch?;
    match (watch.doubt, watch.source, v.screen) {
        (Some(Doubt::NoLock), Source::Window, _) => Some(v.t.get("watch-waiting")),
        (Some(Doubt::Black), Source::Window, _) => Some(v.t.get("watch-black")),
        (Some(Doubt::NoLock | Doubt::Black), Source::Camera, _) => Some(v.t.get("watch-aim")),
        (Some(doubt), ..) => Some(v.t.of("doubt", doubt)),
        (None, _, Screen::Setup(setup)) if setup.lock().is_some() => Some(v.t.get("watch-reset")),
        (None, _, Screen::Probe(_)) => Some(v.t.get("watch-wizard")),
        (None, ..) => None,
    }
}

fn remark(v: &View<'_>) -> Option<String> {
    match v.seen? {
        Outcome::Read(sighting) => Some(what_was_read(v, sighting)),
        Outcome::Unread(doubt) => Some(format!("{} {}", v.t.get("read-not-sure"), v.t.of("doubt", doubt))),
        Outcome::Failed(failure) => Some(v.t.of("unseen", failure)),
        Outcome::NewLock | Outcome::NewStep | Outcome::NothingNew | Outcome::Lost => None,
    }
}

fn what_was_read(v: &View<'_>, sighting: &Sighting) -> String {
    let mut sentences = vec![v.t.about("read-pins", write_pins(&sighting.pins))];
    if let Some(plate) = sighting.selected {
        sentences.push(v.t.count("read-selected", plate.saturating_add(1)));
    }
    sentences.join(" ")
}

/// What to say after a turn of a capture, whose player is looking at the game. `drawn` is the screen alone.
pub(super) fn speech(v: &View<'_>, drawn: &Drawn) -> Option<String> {
    let step = || drawn.speech.clone().or_else(|| advice(v));
    match (v.seen, v.watch) {
        (Some(Outcome::Failed(Failure::Ended)), _) => remark(v),
        (_, Some(Watch { is_muted: true, .. })) => None,
        (Some(Outcome::NewLock), _) if drawn.speech.is_some() => {
            Some(format!("{}. {}", drawn.title, step()?))
        }
        (Some(Outcome::NewLock | Outcome::NewStep), _) => step(),
        // Between two chests there is no lock, and a loading screen is black.
        (Some(Outcome::Lost), Some(Watch { doubt: Some(Doubt::NoLock | Doubt::Black), .. })) => None,
        (Some(Outcome::Lost), _) => advice(v),
        _ => None,
    }
}
