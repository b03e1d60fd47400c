//! The rules of the lock, stated as simply as possible, to check the solver against.

use lock_key::Lock;

use crate::{Direction, Step};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("step {number} ({step}) cannot be done")]
    Jammed { number: usize, step: Step },
    #[error("the steps end with the pins at {pins:?}, not all in the centre")]
    NotOpen { pins: Vec<u16> },
}

/// The pins after one press, or else the plates that block it.
pub fn press(
    lock: &Lock,
    pins: &[u16],
    pressed: usize,
    direction: Direction,
) -> Result<Vec<u16>, Vec<usize>> {
    let mut moved = Vec::with_capacity(pins.len());
    let mut blocking = Vec::new();
    for (plate, &pin) in pins.iter().enumerate() {
        match u16::try_from(i32::from(pin) + direction.sign() * lock.shift(pressed, plate)) {
            Ok(pin) if pin < lock.holes() => moved.push(pin),
            _ => blocking.push(plate),
        }
    }
    if blocking.is_empty() { Ok(moved) } else { Err(blocking) }
}

/// Plays `steps` press by press and checks that the lock opens. Gives the pins after each step.
pub fn replay(lock: &Lock, steps: &[Step]) -> Result<Vec<Vec<u16>>, ReplayError> {
    let mut pins = lock.pins().to_vec();
    let mut after_each = Vec::with_capacity(steps.len());
    for (number, &step) in (1..).zip(steps) {
        let jammed = || ReplayError::Jammed { number, step };
        if step.plate >= lock.plates() {
            return Err(jammed());
        }
        for _ in 0..step.presses {
            pins = press(lock, &pins, step.plate, step.direction).map_err(|_| jammed())?;
        }
        after_each.push(pins.clone());
    }
    if pins.iter().all(|&pin| pin == lock.centre()) {
        Ok(after_each)
    } else {
        Err(ReplayError::NotOpen { pins })
    }
}
