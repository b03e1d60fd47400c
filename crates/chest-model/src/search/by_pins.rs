//! Finding a chest by its lock, however the player has counted the plates and the holes.

use lock_key::{GAME_HOLES, Link, Lock};

use super::found::{Found, Reading};
use crate::order::sorted_by;
use crate::{Catalogue, Chest};

/// With fewer pins than this, another way of counting would fit by chance.
const PINS_TO_FORGIVE: usize = 4;
/// This many links, all right, name a chest whatever its pins.
const TELLING_LINKS: usize = 3;
const MOST_MATCHES: usize = 3;

/// As much of a lock as the player gave.
pub(super) struct Asked<'a> {
    /// As they were written. `None` for one that is not given.
    pub(super) pins: &'a [Option<i16>],
    /// The numbers that the first hole may have had, the likeliest first.
    pub(super) first_holes: &'a [i16],
    /// Whether the lock may have more plates than `pins`.
    pub(super) may_go_on: bool,
    pub(super) links: &'a [Link],
}

/// One way in which the player may have counted.
#[derive(Clone, Copy)]
struct Counting {
    first_hole: i16,
    is_reversed: bool,
    is_mirrored: bool,
}

impl Counting {
    /// The plate of `lock` that the player wrote in place `written`.
    fn plate(self, written: usize, lock: &Lock) -> Option<usize> {
        let from_last = (lock.plates() - 1).checked_sub(written)?;
        Some(if self.is_reversed { from_last } else { written })
    }

    /// What the player would write for `pin`.
    fn written(self, pin: u16) -> i16 {
        let hole = if self.is_mirrored { (GAME_HOLES - 1).saturating_sub(pin) } else { pin };
        self.first_hole.saturating_add_unsigned(hole)
    }

    fn is_turned(self) -> bool {
        self.is_reversed || self.is_mirrored
    }
}

/// How unlikely a reading is. Links count first, so that links that all match outweigh a wrong pin.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Doubt {
    wrong_links: usize,
    pins: u16,
    links_not_given: usize,
    first_hole: u16,
}

impl Asked<'_> {
    /// How the pins fit `lock`, and how unlikely that is.
    fn pins_fit(&self, lock: &Lock, counting: Counting) -> Option<(Reading, u16)> {
        let (mut given, mut wrong, mut last_wrong) = (0, 0, (0, 0));
        for (place, written) in self.pins.iter().enumerate() {
            let (Some(written), Some(plate)) = (written, counting.plate(place, lock)) else { continue };
            let off_by = written.abs_diff(counting.written(lock.pins()[plate]));
            given += 1;
            if off_by != 0 {
                wrong += 1;
                last_wrong = (plate, off_by);
            }
        }

        let is_whole = self.pins.len() == lock.plates();
        let may_be_its_start = self.may_go_on && self.pins.len() < lock.plates();
        if !is_whole && !may_be_its_start {
            let is_miscounted = self.pins.len().abs_diff(lock.plates()) == 1
                && given >= PINS_TO_FORGIVE.max(self.pins.len().min(lock.plates()))
                && wrong == 0
                && !counting.is_turned()
                && self.links.is_empty();
            // Less likely than any one pin being off.
            return if is_miscounted { Some((Reading::OtherCount, 10)) } else { None };
        }

        let forgives = given >= PINS_TO_FORGIVE.min(lock.plates());
        // The start of a lock, counted in another way, is a guess upon a guess.
        let turned = if is_whole { 2 } else { 20 };
        let (plate, off_by) = last_wrong;
        Some(match (wrong, counting.is_reversed, counting.is_mirrored) {
            (0, false, false) if given == lock.plates() => (Reading::Exact, 0),
            (0, false, false) => (Reading::Partial, 1),
            (0, true, false) if forgives => (Reading::Reversed, turned),
            (0, false, true) if forgives => (Reading::Mirrored, turned),
            (0, true, true) if forgives && is_whole => (Reading::ReversedAndMirrored, 3),
            (1, false, false) if forgives && is_whole => {
                (Reading::PinOff { plate }, off_by.saturating_add(3))
            }
            (_, false, _) => (Reading::LinksOnly, u16::MAX - 1),
            (_, true, _) => (Reading::ReversedLinksOnly, u16::MAX),
        })
    }

    /// How many of the links `lock` lacks or has the other way, and how many it has besides.
    fn links_fit(&self, lock: &Lock, counting: Counting) -> (usize, usize) {
        let is_right = |link: &&Link| {
            let ends = counting.plate(link.from, lock).zip(counting.plate(link.to, lock));
            ends.is_some_and(|(from, to)| lock.shift(from, to) == link.shift)
        };
        let right = self.links.iter().filter(is_right).count();
        (self.links.len() - right, lock.links().len().saturating_sub(right))
    }

    /// `None` if `chest` is too unlike what was asked to be offered.
    fn fit<'c>(&self, chest: &'c Chest, counting: Counting) -> Option<(Doubt, Found<'c>)> {
        let (reading, pins) = self.pins_fit(chest.first().lock(), counting)?;
        let mut found = Found { counted_from: counting.first_hole, ..Found::new(chest, reading) };
        let mut links_not_given = 0;
        if !self.links.is_empty() {
            let entry = chest.entries().iter().min_by_key(|entry| self.links_fit(entry.lock(), counting))?;
            (found.wrong_links, links_not_given) = self.links_fit(entry.lock(), counting);
            found.entry = Some(entry);
        }

        let is_offered = match reading {
            Reading::Exact => true,
            Reading::LinksOnly | Reading::ReversedLinksOnly => {
                found.wrong_links == 0 && links_not_given == 0 && self.links.len() >= TELLING_LINKS
            }
            _ => found.wrong_links * 3 <= self.links.len(),
        };
        let first_hole = counting.first_hole.unsigned_abs();
        let doubt = Doubt { wrong_links: found.wrong_links, pins, links_not_given, first_hole };
        is_offered.then_some((doubt, found))
    }

    fn countings(&self) -> Vec<Counting> {
        let mut countings = Vec::new();
        for &first_hole in self.first_holes {
            for (is_reversed, is_mirrored) in [(false, false), (true, false), (false, true), (true, true)] {
                countings.push(Counting { first_hole, is_reversed, is_mirrored });
            }
        }
        countings
    }
}

/// Whether a pin, a plate or a link must be wrong for this to be the chest.
fn has_a_fault(found: &Found<'_>) -> bool {
    use Reading::{LinksOnly, OtherCount, PinOff, ReversedLinksOnly};
    found.wrong_links > 0
        || matches!(found.reading, OtherCount | PinOff { .. } | LinksOnly | ReversedLinksOnly)
}

impl Catalogue {
    /// The chests that a lock may be, the likeliest first. `pins` has a place for each plate so far, with its pin
    /// counted from 0 if that is known yet. More plates may follow if `may_go_on`. `links` are those known so far.
    pub fn look_up_pins(&self, pins: &[Option<u16>], may_go_on: bool, links: &[Link]) -> Vec<Found<'_>> {
        let signed = |pin: &Option<u16>| pin.map(|pin| i16::try_from(pin).unwrap_or(i16::MAX));
        let pins: Vec<Option<i16>> = pins.iter().map(signed).collect();
        self.by_pins(&Asked { pins: &pins, first_holes: &[0], may_go_on, links })
    }

    /// The three likeliest chests for a lock whose last pins may not have been set yet.
    pub fn matches(&self, entered: &Lock) -> Vec<Found<'_>> {
        let pins: Vec<Option<u16>> = entered.pins().iter().copied().map(Some).collect();
        let mut matches: Vec<Found<'_>> = Vec::new();
        for kept in (1..=pins.len()).rev() {
            for found in self.look_up_pins(&pins[..kept], true, entered.links()) {
                let is_new = matches.iter().all(|other| other.chest.id() != found.chest.id());
                let is_guess_on_a_guess = kept < pins.len() && !found.agrees();
                if is_new && !is_guess_on_a_guess && matches.len() < MOST_MATCHES {
                    matches.push(found);
                }
            }
        }
        matches
    }

    pub(super) fn by_pins(&self, asked: &Asked<'_>) -> Vec<Found<'_>> {
        let countings = asked.countings();
        let mut fits: Vec<(Doubt, Found<'_>)> = Vec::new();
        for chest in self.chests().iter().chain(self.earlier()) {
            let each_way = countings.iter().filter_map(|&counting| asked.fit(chest, counting));
            fits.extend(each_way.min_by_key(|&(doubt, _)| doubt));
        }
        let fits = sorted_by(fits, |&(doubt, _)| doubt);

        let mut found: Vec<Found<'_>> = fits.into_iter().map(|(_, found)| found).collect();
        // Pins can be one chest's as given and another's reversed, so those stay, after it. Faults do not.
        if found.iter().any(Found::is_sure) {
            found.retain(|found| !has_a_fault(found));
        }
        if found.iter().any(Found::agrees) {
            let is_longer = |found: &Found<'_>| found.chest.first().lock().plates() > asked.pins.len();
            found.retain(|found| !is_longer(found) || found.reading == Reading::Partial);
        }
        found
    }
}
