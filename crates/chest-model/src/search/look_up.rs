//! Looking a chest up by whatever a player types.

use std::sync::Arc;

use lock_key::Link;

use super::by_pins::Asked;
use super::{Catalogue, words};
use crate::paste::written_lock;
use crate::{Chest, Entry, Pasted};

/// How the player's text was taken, to find a chest.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// As its game id.
    Id,
    Words,
    /// No chest has all the words, and this has most of them.
    SomeWords,
    /// As all its pins.
    Exact,
    /// As some of its pins, or as links with no pins.
    Partial,
    /// With the plates counted from the other end.
    Reversed,
    /// With the holes counted from the other end.
    Mirrored,
    ReversedAndMirrored,
    /// As its pins, but for that of `plate`, which counts from 0.
    PinOff {
        plate: usize,
    },
    /// As all its links, though its pins are different.
    LinksOnly,
}

#[derive(Debug, Clone, Copy)]
pub struct Found<'a> {
    pub chest: &'a Chest,
    pub reading: Reading,
    /// For a reading of pins, the number that the player gave to the first hole: 0 or 1.
    pub counted_from: u16,
    /// The entry that fits best, if links or a skill were given.
    pub entry: Option<&'a Arc<Entry>>,
    /// How many of the links that were given that entry lacks, or has the other way.
    pub wrong_links: usize,
}

impl<'a> Found<'a> {
    fn new(chest: &'a Chest, reading: Reading) -> Self {
        Self { chest, reading, counted_from: 0, entry: None, wrong_links: 0 }
    }

    /// Whether the chest is just what was asked for, so that the player need not check it.
    pub fn is_sure(&self) -> bool {
        matches!(self.reading, Reading::Id | Reading::Words | Reading::Exact) && self.wrong_links == 0
    }
}

impl Catalogue {
    /// The chests of [`look_up`](Self::look_up), without how they were found.
    pub fn search(&self, query: &str) -> Vec<&Chest> {
        self.look_up(query).into_iter().map(|found| found.chest).collect()
    }

    /// The chests that fit `query`, the best first. It may be words, pins counted from 0 or from 1, or anything that
    /// can be [pasted](Self::read_pasted). An empty one finds every chest.
    pub fn look_up(&self, query: &str) -> Vec<Found<'_>> {
        let by_digits = |digits: &[u16], counts_from: &[u16], links: &[Link]| {
            let pins: Vec<Option<u16>> = digits.iter().copied().map(Some).collect();
            let may_go_on = links.is_empty() || digits.is_empty();
            self.by_pins(&Asked { pins: &pins, counts_from, may_go_on, links })
        };
        if query.trim().is_empty() {
            return self.chests.iter().map(|chest| Found::new(chest, Reading::Words)).collect();
        }
        let by_lock = match self.read_pasted(query) {
            Pasted::Chest { chest, skill } => {
                let entry = skill.and_then(|skill| chest.at(skill));
                return vec![Found { entry, ..Found::new(chest, Reading::Id) }];
            }
            Pasted::Lock(lock) => {
                let written = written_lock(query).and_then(Result::ok);
                return match written.filter(|written| written.links == lock.links()) {
                    Some(written) => by_digits(&written.digits, &[0, 1], lock.links()),
                    None => by_digits(lock.pins(), &[0], lock.links()),
                };
            }
            Pasted::Links(links) => return by_digits(&[], &[0], &links),
            Pasted::Pins(digits) => by_digits(&digits, &[0, 1], &[]),
            _ => Vec::new(),
        };
        // One number may be pins or part of a name, as in `Guard 230`. A list of them is only pins.
        let is_list = !query.contains(char::is_alphabetic) && chest_text::words(query).count() > 1;
        let by_words = if is_list { Vec::new() } else { self.by_words(query) };
        let mut found: Vec<Found<'_>> = by_lock.into_iter().chain(by_words).collect();
        found.sort_by_key(|found| (!found.is_sure(), found.reading == Reading::SomeWords));
        let mut listed = std::collections::HashSet::new();
        found.retain(|found| listed.insert(std::ptr::from_ref(found.chest)));
        found
    }

    fn by_words(&self, query: &str) -> Vec<Found<'_>> {
        let (reading, places) = self.words.get_or_init(|| words::Index::new(self)).search(query);
        places.into_iter().map(|at| Found::new(&self.chests[at], reading)).collect()
    }
}
