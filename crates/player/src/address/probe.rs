//! The address of the wizard. The reports are in `wizard`.

use lock_key::Lock;

use super::play;
use super::reports::{read_marks, write_marks};
use crate::query::{Query, address_code};
use crate::state::{Correction, Probe, Profile};

pub(super) fn read(start: Lock, query: &Query, profile: &Profile) -> Probe {
    let corrections = [Correction::OfLastPress, Correction::OfEarlierPress];
    Probe {
        play: play::read(query, "wizard", &start, profile.choices()),
        marks: read_marks(query.text("marks"), start.plates()).unwrap_or(vec![None; start.plates()]),
        correction: query.choice("correct", &corrections, name_of),
        start,
    }
}

pub(super) fn write(probe: &Probe) -> Query {
    let mut query = Query::default().with("lock", Some(address_code(&probe.start)));
    query = play::write(&probe.play, "wizard", query);
    if !query.has("wizard") {
        query = query.flag("wizard", true);
    }
    if probe.marks.iter().any(Option::is_some) {
        query = query.with("marks", Some(write_marks(&probe.marks)));
    }
    query.with("correct", probe.correction.map(name_of))
}

fn name_of(correction: Correction) -> &'static str {
    match correction {
        Correction::OfLastPress => "last",
        Correction::OfEarlierPress => "earlier",
    }
}
