//! Entering a lock. A pin is unset until the player sets it, so nothing is ever left over from another lock.

use lock_key::{GAME_HOLES, Link, Lock};

/// The rows that are shown until the player says how many plates there are.
pub(crate) const USUAL_PLATES: usize = 6;

#[derive(Clone)]
pub(crate) struct Setup {
    pub(crate) holes: u16,
    /// One for each row on the screen.
    pub(crate) pins: Vec<Option<u16>>,
    /// Whether the number of plates is settled. Until then it is the number of pins entered.
    pub(crate) is_counted: bool,
    pub(crate) links: Vec<Link>,
    /// The plate that the next digit is for. With none, a digit takes the first unset plate, or starts a new lock.
    pub(crate) cursor: Option<usize>,
    /// Whether the link matrix is open.
    pub(crate) is_linking: bool,
    /// Whether the pins were read from a picture. They are then counted as we count, but any plate may be selected.
    pub(crate) is_seen: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            holes: GAME_HOLES,
            pins: vec![None; USUAL_PLATES],
            is_counted: false,
            links: Vec::new(),
            cursor: None,
            is_linking: false,
            is_seen: false,
        }
    }
}

impl Setup {
    pub(crate) fn of(lock: &Lock) -> Self {
        Self {
            holes: lock.holes(),
            links: lock.links().to_vec(),
            is_linking: !lock.links().is_empty() || lock.holes() != GAME_HOLES,
            ..Self::of_pins(lock.pins())
        }
    }

    pub(crate) fn of_pins(pins: &[u16]) -> Self {
        Self { pins: pins.iter().copied().map(Some).collect(), is_counted: true, ..Self::default() }
    }

    pub(crate) fn as_seen(pins: &[u16]) -> Self {
        Self { is_seen: true, ..Self::of_pins(pins) }
    }

    /// The pins, less the rows at the end that only wait for more.
    pub(crate) fn entered(&self) -> &[Option<u16>] {
        if self.is_counted {
            return &self.pins;
        }
        match self.pins.iter().rposition(Option::is_some) {
            Some(last) => &self.pins[..=last],
            None => &[],
        }
    }

    pub(crate) fn is_begun(&self) -> bool {
        self.pins.iter().any(Option::is_some)
    }

    /// `None` while a pin is missing.
    pub(crate) fn lock(&self) -> Option<Lock> {
        let pins = self.entered().iter().copied().collect::<Option<_>>()?;
        Lock::with_holes(self.holes, pins, self.links.clone()).ok()
    }

    /// The plate that a digit would set.
    pub(crate) fn active(&self) -> Option<usize> {
        self.cursor.or_else(|| self.pins.iter().position(Option::is_none))
    }

    /// Settles the number of plates.
    pub(crate) fn resize(&mut self, plates: usize) {
        self.pins.resize(plates, None);
        self.links.retain(|link| link.from < plates && link.to < plates);
        self.is_counted = true;
        self.cursor = None;
    }
}
