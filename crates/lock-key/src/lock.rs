use crate::error::excerpt;
use crate::key::parse_parts;
use crate::{
    GAME_HOLES, Key, Link, LockError, MAX_PLATES, MIN_PLATES, parse_rules, plate_letter, write_rules,
};

/// A valid lock. It remembers the order of its links, which equality ignores.
#[derive(Debug, Clone)]
pub struct Lock {
    holes: u16,
    pins: Vec<u16>,
    links: Vec<Link>,
    key: Key,
}

impl Lock {
    /// A lock with the game's seven holes.
    pub fn new(pins: Vec<u16>, links: impl IntoIterator<Item = Link>) -> Result<Self, LockError> {
        Self::with_holes(GAME_HOLES, pins, links)
    }

    /// A lock with the game's seven holes, from rules like `A:B+,C-;D:E-`.
    pub fn from_rules(pins: Vec<u16>, rules: &str) -> Result<Self, LockError> {
        Self::new(pins, parse_rules(rules)?)
    }

    pub fn with_holes(
        holes: u16,
        pins: Vec<u16>,
        links: impl IntoIterator<Item = Link>,
    ) -> Result<Self, LockError> {
        if !(MIN_PLATES..=MAX_PLATES).contains(&pins.len()) {
            return Err(LockError::PlateCount(pins.len()));
        }
        if holes < 3 || holes.is_multiple_of(2) {
            return Err(LockError::HoleCount(holes));
        }
        if let Some((plate, &pin)) = pins.iter().enumerate().find(|&(_, &pin)| pin >= holes) {
            let plate = plate_letter(plate);
            return Err(LockError::PinOutOfRange { plate, pin: pin.into(), first: 0, last: holes - 1 });
        }
        let links = distinct_links(pins.len(), links)?;
        let key = Key::from_parts(holes, &pins, &links);
        Ok(Self { holes, pins, links, key })
    }

    pub fn plates(&self) -> usize {
        self.pins.len()
    }

    pub fn holes(&self) -> u16 {
        self.holes
    }

    /// The hole that every pin must reach.
    pub fn centre(&self) -> u16 {
        self.holes / 2
    }

    pub fn pins(&self) -> &[u16] {
        &self.pins
    }

    /// The pins run together, as in `040615`.
    pub fn pin_digits(&self) -> String {
        self.pins.iter().map(u16::to_string).collect()
    }

    /// The links, in the order that they were given.
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    pub fn key(&self) -> &Key {
        &self.key
    }

    /// The links as rules, in the order that they were given.
    pub fn rules(&self) -> String {
        write_rules(&self.links)
    }

    /// How far raising the pin of `pressed` by one hole moves the pin of `plate`.
    pub fn shift(&self, pressed: usize, plate: usize) -> i32 {
        let link = self.links.iter().find(|link| (link.from, link.to) == (pressed, plate));
        link.map_or(i32::from(pressed == plate), |link| link.shift)
    }

    /// Whether this has the game's shape: seven holes, and links of one step.
    pub fn is_standard(&self) -> bool {
        self.holes == GAME_HOLES && self.links.iter().all(|link| link.shift.abs() == 1)
    }

    /// The same lock with its links in canonical order.
    pub fn sorted(&self) -> Self {
        let mut sorted = self.clone();
        sorted.links.sort_unstable();
        sorted
    }

    /// The same links with the pins elsewhere, as after some presses or a broken pick.
    pub fn with_pins(&self, pins: Vec<u16>) -> Result<Self, LockError> {
        if pins.len() != self.plates() {
            return Err(LockError::CellCount { cells: self.plates().to_string(), pins: pins.len() });
        }
        Self::with_holes(self.holes, pins, self.links.iter().copied())
    }

    pub fn without_first_links(&self, count: usize) -> Self {
        let links: Vec<Link> = self.links.iter().skip(count).copied().collect();
        let key = Key::from_parts(self.holes, &self.pins, &links);
        Self { holes: self.holes, pins: self.pins.clone(), links, key }
    }
}

/// Checks the links, and keeps one of each that is given twice.
fn distinct_links(plates: usize, links: impl IntoIterator<Item = Link>) -> Result<Vec<Link>, LockError> {
    let mut distinct: Vec<Link> = Vec::new();
    for link in links {
        let (from, to) = (plate_letter(link.from), plate_letter(link.to));
        if let Some(missing) = [link.from, link.to].into_iter().find(|&plate| plate >= plates) {
            return Err(LockError::MissingPlate { plate: plate_letter(missing), plates });
        }
        if link.from == link.to {
            return Err(LockError::SelfLink(from));
        }
        if !(1..=u32::from(u16::MAX)).contains(&link.shift.unsigned_abs()) {
            return Err(LockError::LinkSteps { from, to });
        }
        match distinct.iter().find(|seen| (seen.from, seen.to) == (link.from, link.to)) {
            None => distinct.push(link),
            Some(seen) if *seen == link => {}
            Some(_) => return Err(LockError::Contradiction { from, to }),
        }
    }
    Ok(distinct)
}

impl PartialEq for Lock {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Lock {}

impl Key {
    /// The lock that this names, if that is a valid one.
    pub fn to_lock(&self) -> Result<Lock, LockError> {
        let Some((holes, pins, links)) = parse_parts(self.as_str()) else {
            return Err(LockError::KeySyntax(excerpt(self.as_str())));
        };
        Lock::with_holes(holes, pins, links)
    }
}
