//! Finding a chest by its lock, however the player has counted the plates and the holes.

use std::sync::Arc;

use lock_key::{GAME_HOLES, Link, Lock};

use super::{Catalogue, Found, Reading};
use crate::{Chest, Entry};

/// With fewer pins than this, another way of counting would fit by chance.
const PINS_TO_FORGIVE: usize = 4;
/// This many links, all right, name a chest whatever its pins.
const TELLING_LINKS: usize = 3;

/// As much of a lock as the player gave.
pub(super) struct Asked<'a> {
    /// As they were written. `None` for one that is not given.
    pub(super) pins: &'a [Option<u16>],
    /// The numbers that the first hole may have had.
    pub(super) counts_from: &'a [u16],
    /// Whether the lock may have more plates than `pins`.
    pub(super) may_go_on: bool,
    pub(super) links: &'a [Link],
}

/// One way in which the player may have counted.
#[derive(Clone, Copy)]
struct Counting {
    from: u16,
    is_reversed: bool,
    is_mirrored: bool,
}

impl Counting {
    fn plate(self, written: usize, lock: &Lock) -> Option<usize> {
        let from_last = (lock.plates() - 1).checked_sub(written)?;
        Some(if self.is_reversed { from_last } else { written })
    }

    /// What the player would write for `pin`.
    fn written(self, pin: u16) -> u16 {
        self.from + if self.is_mirrored { (GAME_HOLES - 1).saturating_sub(pin) } else { pin }
    }

    fn turned(self) -> Option<Reading> {
        match (self.is_reversed, self.is_mirrored) {
            (false, false) => None,
            (true, false) => Some(Reading::Reversed),
            (false, true) => Some(Reading::Mirrored),
            (true, true) => Some(Reading::ReversedAndMirrored),
        }
    }
}

/// How unlikely a reading is. Links count first, so that links that all match outweigh a wrong pin.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Doubt {
    wrong_links: usize,
    pins: u16,
    links_not_given: usize,
    counted_from: u16,
}

impl Asked<'_> {
    /// How the pins fit `lock`, and how unlikely that is.
    fn pins_fit(&self, lock: &Lock, counting: Counting) -> Option<(Reading, u16)> {
        let is_whole = self.pins.len() == lock.plates();
        if !is_whole && (!self.may_go_on || self.pins.len() > lock.plates()) {
            return None;
        }
        let mut wrong = self.pins.iter().enumerate().filter_map(|(place, &written)| {
            let plate = counting.plate(place, lock)?;
            Some((plate, written?.abs_diff(counting.written(lock.pins()[plate])))).filter(|&(_, by)| by != 0)
        });
        let given = self.pins.iter().flatten().count();
        let forgives = is_whole && given >= PINS_TO_FORGIVE.min(lock.plates());
        Some(match (wrong.next(), wrong.next(), counting.turned()) {
            (None, _, None) if given == lock.plates() => (Reading::Exact, 0),
            (None, _, None) => (Reading::Partial, 1),
            (None, _, Some(both @ Reading::ReversedAndMirrored)) if forgives => (both, 3),
            (None, _, Some(turned)) if forgives => (turned, 2),
            (Some((plate, by)), None, None) if forgives => (Reading::PinOff { plate }, 3 + by),
            _ => (Reading::LinksOnly, u16::MAX),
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

    fn fit<'c>(&self, chest: &'c Chest, counting: Counting) -> Option<(Doubt, Found<'c>)> {
        let (reading, pins) = self.pins_fit(chest.first().lock(), counting)?;
        let by_links = |entry: &'c Arc<Entry>| (self.links_fit(entry.lock(), counting), entry);
        let entries = chest.entries().iter().filter(|_| !self.links.is_empty());
        let best = entries.map(by_links).min_by_key(|&(fit, _)| fit);
        let (wrong_links, links_not_given) = best.map_or((0, 0), |(fit, _)| fit);
        let is_offered = match reading {
            Reading::Exact => true,
            Reading::LinksOnly => {
                let are_all_right = (wrong_links, links_not_given) == (0, 0);
                are_all_right && self.links.len() >= TELLING_LINKS && counting.turned().is_none()
            }
            _ => wrong_links * 3 <= self.links.len(),
        };
        let found = Found {
            chest,
            reading,
            counted_from: counting.from,
            entry: best.map(|(_, entry)| entry),
            wrong_links,
        };
        is_offered
            .then_some((Doubt { wrong_links, pins, links_not_given, counted_from: counting.from }, found))
    }
}

impl Catalogue {
    /// The chests that a lock may be, the likeliest first. `pins` has a place for each plate, with its pin counted
    /// from 0 if that is known yet. `links` are those known so far.
    pub fn look_up_pins(&self, pins: &[Option<u16>], links: &[Link]) -> Vec<Found<'_>> {
        self.by_pins(&Asked { pins, counts_from: &[0], may_go_on: false, links })
    }

    pub(super) fn by_pins(&self, asked: &Asked<'_>) -> Vec<Found<'_>> {
        let turns = [(false, false), (true, false), (false, true), (true, true)];
        let counted =
            |&from: &u16| turns.map(|(is_reversed, is_mirrored)| Counting { from, is_reversed, is_mirrored });
        let countings: Vec<Counting> = asked.counts_from.iter().flat_map(counted).collect();
        let best_fit = |chest| {
            countings.iter().filter_map(|&counting| asked.fit(chest, counting)).min_by_key(|fit| fit.0)
        };
        let mut fits: Vec<(Doubt, Found<'_>)> = self.chests.iter().filter_map(best_fit).collect();
        fits.sort_by_key(|fit| fit.0);
        // Pins can be one chest's as given and another's reversed, so those stay, after it. Faults do not.
        let is_faultless = |found: &Found<'_>| {
            found.wrong_links == 0 && !matches!(found.reading, Reading::PinOff { .. } | Reading::LinksOnly)
        };
        let has_exact = fits.iter().any(|(_, found)| found.is_sure());
        fits.into_iter().map(|(_, found)| found).filter(|found| !has_exact || is_faultless(found)).collect()
    }
}
