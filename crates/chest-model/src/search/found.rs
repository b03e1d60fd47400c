//! A result of the lookup, with how the player's text was read to find it.

use std::sync::Arc;

use crate::{Chest, Entry};

/// How the player's text was taken, to find a chest.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// As its game id, or a link to it.
    Id,
    /// No chest has the id that was given, and this one's is like it.
    SimilarId,
    Words,
    /// It has only some of the words.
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
    /// As its pins, with a plate too many or too few.
    OtherCount,
    /// As its pins, but for that of `plate`, which counts from 0.
    PinOff {
        plate: usize,
    },
    /// As all its links, though its pins are different.
    LinksOnly,
    /// The same, with the plates counted from the other end.
    ReversedLinksOnly,
}

#[derive(Debug, Clone, Copy)]
pub struct Found<'a> {
    pub chest: &'a Chest,
    pub reading: Reading,
    /// For a reading of pins, the number that the player gave to the first hole: 0, 1, or -3 if the centre is 0.
    pub counted_from: i16,
    /// The entry that fits best, if links or a skill were given.
    pub entry: Option<&'a Arc<Entry>>,
    /// How many of the links that were given that entry lacks, or has the other way.
    pub wrong_links: usize,
}

impl<'a> Found<'a> {
    pub(super) fn new(chest: &'a Chest, reading: Reading) -> Self {
        Self { chest, reading, counted_from: 0, entry: None, wrong_links: 0 }
    }

    /// Whether the chest is just what was asked for, so that the player need not check it.
    pub fn is_sure(&self) -> bool {
        matches!(self.reading, Reading::Id | Reading::Words | Reading::Exact) && self.wrong_links == 0
    }

    /// Whether it has every pin and link that was given, just as they were given.
    pub fn agrees(&self) -> bool {
        matches!(self.reading, Reading::Exact | Reading::Partial) && self.wrong_links == 0
    }
}
