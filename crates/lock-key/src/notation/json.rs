use serde::{Deserialize, Serialize};

use super::plates::counted_from_zero;
use crate::{Link, Lock, LockError, Notation};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Plate {
    id: usize,
    positions: u16,
    current_pos: u16,
    deps: Vec<Dependency>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Dependency {
    target_id: std::num::NonZeroUsize,
    direction: Direction,
    steps: u16,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Direction {
    Same,
    Opposite,
}

pub(super) fn read(text: &str) -> Result<Lock, LockError> {
    let mut plates: Vec<Plate> = match serde_json::from_str(text) {
        Ok(plates) => plates,
        Err(error) if error.is_eof() => return Err(LockError::CutOff("it has no closing `]`".into())),
        Err(error) => return Err(Notation::Json.malformed(error)),
    };
    plates.sort_by_key(|plate| plate.id);
    if !plates.iter().map(|plate| plate.id).eq(1..=plates.len()) {
        return Err(Notation::Json.malformed("the ids must be 1, 2, 3 and so on"));
    }
    let holes = plates.first().ok_or(LockError::PlateCount(0))?.positions;
    if plates.iter().any(|plate| plate.positions != holes) {
        return Err(Notation::Json.malformed("every plate must have the same `positions`"));
    }
    let pins = counted_from_zero(plates.iter().map(|plate| plate.current_pos), holes)?;
    let links = plates.iter().flat_map(|plate| {
        plate.deps.iter().map(|dep| {
            let sign = match dep.direction {
                Direction::Same => 1,
                Direction::Opposite => -1,
            };
            Link { from: plate.id - 1, to: dep.target_id.get() - 1, shift: sign * i32::from(dep.steps) }
        })
    });
    Lock::with_holes(holes, pins, links)
}

pub(super) fn write(lock: &Lock) -> String {
    let lock = lock.sorted();
    let dependency = |link: &Link| Dependency {
        target_id: std::num::NonZeroUsize::MIN.saturating_add(link.to),
        direction: if link.shift > 0 { Direction::Same } else { Direction::Opposite },
        steps: link.shift.unsigned_abs() as u16,
    };
    let plate = |(index, pin): (usize, &u16)| Plate {
        id: index + 1,
        positions: lock.holes(),
        current_pos: pin + 1,
        deps: lock.links().iter().filter(|link| link.from == index).map(dependency).collect(),
    };
    let plates: Vec<Plate> = lock.pins().iter().enumerate().map(plate).collect();
    serde_json::to_string(&plates).expect("plain structs serialize")
}
