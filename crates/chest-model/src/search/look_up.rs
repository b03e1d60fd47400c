//! Looking a chest up by whatever a player types.

use lock_key::{Link, Lock};

use super::by_pins::Asked;
use super::found::{Found, Reading};
use crate::ids::spaced;
use crate::paste::{FROM_CENTRE, WrittenPins, written_lock};
use crate::{Catalogue, Chest, Pasted};

const MOST_SUGGESTIONS: usize = 3;

impl Catalogue {
    /// The chests of [`look_up`](Self::look_up), without how they were found.
    pub fn search(&self, query: &str) -> Vec<&Chest> {
        self.look_up(query).into_iter().map(|found| found.chest).collect()
    }

    /// The chests that fit `query`, the best first. It may be words, pins however they are counted, or anything that
    /// can be [pasted](Self::read_pasted). An empty one finds every chest.
    pub fn look_up(&self, query: &str) -> Vec<Found<'_>> {
        if query.trim().is_empty() {
            return self.chests().iter().map(|chest| Found::new(chest, Reading::Words)).collect();
        }
        match self.read_pasted(query) {
            Pasted::Chest { chest, skill } => {
                let entry = skill.and_then(|skill| chest.at(skill));
                vec![Found { entry, ..Found::new(chest, Reading::Id) }]
            }
            Pasted::Lock(lock) => self.by_lock(query, &lock),
            Pasted::Links(links) => self.by_written(&WrittenPins::from_zero(&[]), &links),
            Pasted::Pins(pins) => self.by_pins_or_words(query, &pins),
            Pasted::UnknownChest(id) => self.with_similar_ids(&id),
            // The pieces of a link or of a damaged code would find chests at random.
            Pasted::UnknownLink | Pasted::Faulty(_) => Vec::new(),
            Pasted::NoLock if is_list_of_numbers(query) => Vec::new(),
            Pasted::NoLock => self.by_words(query),
        }
    }

    /// A code leaves no doubt about its pins, but those beside rules may count from 0 or from 1.
    fn by_lock(&self, query: &str, lock: &Lock) -> Vec<Found<'_>> {
        let pins = match written_lock(query) {
            Some(Ok(written)) if written.links == lock.links() => written.pins,
            _ => WrittenPins::from_zero(lock.pins()),
        };
        self.by_written(&pins, lock.links())
    }

    fn by_written(&self, written: &WrittenPins, links: &[Link]) -> Vec<Found<'_>> {
        let pins = &written.numbers;
        let may_go_on = links.is_empty() || pins.is_empty();
        let mut found = self.by_pins(&Asked { pins, first_holes: written.first_holes, may_go_on, links });

        // Pins that count from the centre need not have a minus among them. That is rare, so it must fit exactly.
        if written.first_holes.len() > 1 && !found.iter().any(Found::agrees) {
            let centred = self.by_pins(&Asked { pins, first_holes: FROM_CENTRE, may_go_on: false, links });
            found.retain(|found| centred.iter().all(|it| !it.is_sure() || it.chest.id() != found.chest.id()));
            found.splice(..0, centred.into_iter().filter(Found::is_sure));
        }
        found
    }

    /// One number may be pins or part of a name, as in `Guard 230`. What is sure comes first.
    fn by_pins_or_words(&self, query: &str, pins: &WrittenPins) -> Vec<Found<'_>> {
        let by_pins = self.by_written(pins, &[]);
        if is_list_of_numbers(query) || query.contains("pins=") {
            return by_pins;
        }

        let (sure, unsure): (Vec<_>, Vec<_>) = by_pins.into_iter().partition(Found::is_sure);
        let (all_words, some_words): (Vec<_>, Vec<_>) =
            self.by_words(query).into_iter().partition(Found::is_sure);
        let mut listed: Vec<Found<'_>> = Vec::new();
        for found in [sure, all_words, unsure, some_words].concat() {
            if listed.iter().all(|other| !std::ptr::eq(other.chest, found.chest)) {
                listed.push(found);
            }
        }
        listed
    }

    fn with_similar_ids(&self, id: &str) -> Vec<Found<'_>> {
        let similar = self.by_words(&spaced(id)).into_iter().take(MOST_SUGGESTIONS);
        similar.map(|found| Found::new(found.chest, Reading::SimilarId)).collect()
    }
}

fn is_list_of_numbers(query: &str) -> bool {
    !query.contains(char::is_alphabetic) && chest_text::words(query).count() > 1
}
