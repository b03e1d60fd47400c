//! Reports as short words, joined by `-`. Pins and plates count from 1.
//!
//! | | |
//! |---|---|
//! | `N`, `N3` | One step was done, or three |
//! | `P2165s3`, `J2165`, `B2165` | The pins as entered: with no symptom, after a jam, after a break. `s3`: plate 3 is selected |
//! | `V2165s3` | The same, as read from the screen |
//! | `R`, `RJ`, `RB` | The way out was taken |
//! | `Ctrained.usual.keys` | The skill, the sides and the objective were chosen anew |
//! | `K2` | The lock is the second of the chests and pictures that were shown |
//! | `_AD_`, `J` | The wizard's press slid the plates these ways, or it jammed |
//! | `S4`, `F2`, `T` | Plate 4 is the nearest; forget plate 2; try again |

use chest_model::Skill;
use game_model::{Choices, Report, Sight, Symptom};
use lock_key::Lock;
use lock_solver::{Direction, Fewest, Keystroke};

use crate::query::{read_position, write_pins};

/// Far more than any lock takes.
pub(super) const MOST_REPORTS: usize = 1000;

/// As far as the text can be read. `lock` is the lock at its start.
pub(super) fn read(text: &str, lock: &Lock) -> Vec<Report> {
    let mut reports = Vec::new();
    for word in text.split('-') {
        if let Some(count) = word.strip_prefix('N') {
            let count = count.parse().unwrap_or(1).min(MOST_REPORTS);
            reports.resize(reports.len() + count, Report::Done);
        } else if let Some(report) = read_word(word, lock) {
            reports.push(report);
        } else {
            break;
        }
        reports.truncate(MOST_REPORTS);
    }
    reports
}

fn read_word(word: &str, lock: &Lock) -> Option<Report> {
    let from_one = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let looked = |symptom, text| Some(Report::Looked { symptom, sight: read_sight(text, lock)? });
    match word.split_at_checked(1)? {
        ("J", "") => Some(Report::ProbeJammed),
        // An earlier release wrote this for a break that put the pins back.
        ("B", "") => looked(Some(Symptom::Break), &write_pins(lock.pins())),
        ("P", sight) => looked(None, sight),
        ("J", sight) => looked(Some(Symptom::Jam), sight),
        ("B", sight) => looked(Some(Symptom::Break), sight),
        ("V", sight) => Some(Report::Seen(read_sight(sight, lock)?)),
        ("R", "") => Some(Report::Reset { symptom: None }),
        ("R", "J") => Some(Report::Reset { symptom: Some(Symptom::Jam) }),
        ("R", "B") => Some(Report::Reset { symptom: Some(Symptom::Break) }),
        ("C", choices) => Some(Report::Chose(read_choices(choices)?)),
        ("K", number) => Some(Report::Identified(from_one(number)?)),
        ("S", number) => Some(Report::Selected(from_one(number)?)),
        ("F", number) => Some(Report::Forget(from_one(number)?)),
        ("T", "") => Some(Report::Retry),
        _ => Some(Report::Slid(read_marks(word, lock.plates())?)),
    }
}

pub(super) fn write(reports: &[Report]) -> String {
    let mut words = Vec::new();
    for run in reports.chunk_by(|one, next| *one == Report::Done && *next == Report::Done) {
        words.push(if run.len() > 1 { format!("N{}", run.len()) } else { write_word(&run[0]) });
    }
    words.join("-")
}

fn write_word(report: &Report) -> String {
    match report {
        Report::Done => "N".to_owned(),
        Report::Looked { symptom: None, sight } => format!("P{}", write_sight(sight)),
        Report::Looked { symptom: Some(Symptom::Jam), sight } => format!("J{}", write_sight(sight)),
        Report::Looked { symptom: Some(Symptom::Break), sight } => format!("B{}", write_sight(sight)),
        Report::Seen(sight) => format!("V{}", write_sight(sight)),
        Report::Reset { symptom: None } => "R".to_owned(),
        Report::Reset { symptom: Some(Symptom::Jam) } => "RJ".to_owned(),
        Report::Reset { symptom: Some(Symptom::Break) } => "RB".to_owned(),
        Report::Chose(choices) => {
            let skill = choices.skill.map_or("", Skill::name);
            format!("C{skill}.{}.{}", sides_name(choices.is_swapped), choices.fewest.name())
        }
        Report::Identified(place) => format!("K{}", place + 1),
        Report::Slid(marks) => write_marks(marks),
        Report::ProbeJammed => "J".to_owned(),
        Report::Selected(plate) => format!("S{}", plate + 1),
        Report::Forget(plate) => format!("F{}", plate + 1),
        Report::Retry => "T".to_owned(),
    }
}

pub(super) fn read_sight(text: &str, lock: &Lock) -> Option<Sight> {
    let (pins, number) = text.split_once('s').unwrap_or((text, ""));
    let selected = match number.parse::<usize>() {
        Ok(number) if (1..=lock.plates()).contains(&number) => Some(number - 1),
        _ => None,
    };
    Some(Sight { pins: read_position(pins, lock)?, selected })
}

pub(super) fn write_sight(sight: &Sight) -> String {
    match sight.selected {
        Some(plate) => format!("{}s{}", write_pins(&sight.pins), plate + 1),
        None => write_pins(&sight.pins),
    }
}

pub(super) fn sides_name(is_swapped: bool) -> &'static str {
    if is_swapped { "swapped" } else { "usual" }
}

fn read_choices(text: &str) -> Option<Choices> {
    let [skill, sides, fewest] = text.split('.').collect::<Vec<_>>()[..] else { return None };
    Some(Choices {
        skill: Skill::ALL.into_iter().find(|one| one.name() == skill),
        is_swapped: sides == sides_name(true),
        fewest: Fewest::ALL.into_iter().find(|one| one.name() == fewest)?,
    })
}

pub(super) fn read_marks(text: &str, plates: usize) -> Option<Vec<Option<Direction>>> {
    let mut marks = Vec::new();
    for letter in text.chars() {
        marks.push(match letter {
            'A' => Some(Direction::Left),
            'D' => Some(Direction::Right),
            '_' => None,
            _ => return None,
        });
    }
    if marks.len() == plates { Some(marks) } else { None }
}

pub(super) fn write_marks(marks: &[Option<Direction>]) -> String {
    marks.iter().map(|mark| mark.map_or('_', |way| Keystroke::Press(way).letter())).collect()
}
