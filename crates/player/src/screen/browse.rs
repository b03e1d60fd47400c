//! The list of chests, and the one box that takes names, pins, links and codes.

use chest_model::{Found, Pasted, Region, Skill};

use super::{Screen, Walk, region_of};
use crate::Event;
use crate::event::Key;
use crate::order::sorted_by;
use crate::query::Query;
use crate::respond::Turn;

/// Room for the longest lock in JSON, within what hosts take as an address.
const LONGEST_TEXT: usize = 2500;

#[derive(Clone, Default)]
pub(crate) struct Browse {
    pub(crate) text: String,
    pub(crate) region: Option<Region>,
    /// Only the chests that have a solution at this skill.
    pub(crate) skill: Option<Skill>,
    /// Counts from 0.
    pub(crate) page: usize,
}

impl Browse {
    pub(crate) fn searching(text: &str) -> Self {
        // A pasted block of JSON is mostly indentation.
        let lines: Vec<&str> = text.split('\n').map(str::trim_start).collect();
        Self { text: lines.join("\n").chars().take(LONGEST_TEXT).collect(), ..Self::default() }
    }

    pub(super) fn read(query: &Query, turn: &Turn<'_>) -> Self {
        Self {
            region: query.choice("region", &turn.player.regions(), Region::name),
            skill: query.choice("skill", &Skill::ALL, Skill::name),
            page: query.parse::<u16>("page").map_or(0, |page| page.saturating_sub(1).into()),
            ..Self::searching(query.text("q"))
        }
    }

    /// Without its region, which the site has in the path.
    pub(super) fn query(&self) -> Query {
        let page = (self.page > 0).then_some(self.page + 1);
        Query::default().with("q", Some(&self.text)).with("skill", self.skill).with("page", page)
    }

    pub(super) fn update(&mut self, event: &Event, turn: &mut Turn<'_>) -> Option<Screen> {
        match (event, event.key()) {
            (Event::Search(text), _) => *self = Self { region: self.region, ..Self::searching(text) },
            (_, Some(Key::Enter)) if !self.text.trim().is_empty() => return self.first_found(turn),
            _ => {}
        }
        None
    }

    /// The best first, or else by name.
    pub(crate) fn found<'a>(&self, turn: &Turn<'a>) -> Vec<Found<'a>> {
        // The pieces of a damaged code would pass for words.
        let is_damaged = matches!(turn.catalogue.read_pasted(&self.text), Pasted::Faulty(_));
        let mut all = if is_damaged { Vec::new() } else { turn.catalogue.look_up(&self.text) };
        all.retain(|Found { chest, .. }| {
            self.region.is_none_or(|region| region == region_of(chest))
                && self.skill.is_none_or(|skill| chest.at(skill).is_some())
        });
        if self.text.trim().is_empty() {
            return sorted_by(all, |found| found.chest.title(turn.t.language));
        }
        all
    }

    fn first_found(&self, turn: &Turn<'_>) -> Option<Screen> {
        match (self.found(turn).first(), turn.catalogue.read_pasted(&self.text)) {
            (None, Pasted::Lock(lock)) => Some(Screen::Walk(Walk::of_lock(lock, turn))),
            (Some(first), Pasted::Lock(_) | Pasted::Chest { .. }) if first.is_sure() => {
                Some(Screen::Walk(Walk::of_chest(first.chest, turn)))
            }
            (first, _) => Some(Screen::chest(first?.chest)),
        }
    }
}
