//! What the player has opened, and what is left.

use askama::Template;
use chest_model::Chest;

use super::cards::Card;
use super::context::View;
use super::markup::{Drawn, Html};
use super::nearby::{around, neighbour};
use crate::environment::region_of;
use crate::order::sorted_by;
use crate::state::Screen;
use crate::words::Words;

const MOST_NEAR: usize = 4;

#[derive(Template)]
#[template(path = "progress.html")]
struct Page<'a> {
    t: Words<'a>,
    opened: usize,
    all: usize,
    regions: Vec<Tally>,
    /// Each list that has something in it, with its heading.
    lists: Vec<(String, Html)>,
}

pub(super) struct Tally {
    pub(super) title: &'static str,
    pub(super) link: String,
    pub(super) opened: usize,
    pub(super) all: usize,
}

impl View<'_> {
    /// Each region, in the order of the reader's names for them.
    pub(super) fn tallies(&self) -> Vec<Tally> {
        let tally = |region| {
            let chests = || self.catalogue.chests().iter().filter(move |chest| region_of(chest) == region);
            Tally {
                link: self.link(Screen::region(region)),
                title: region.title(self.t.language),
                opened: chests().filter(|chest| self.is_opened(chest)).count(),
                all: chests().count(),
            }
        };
        sorted_by(self.env.regions().into_iter().map(tally), |tally| tally.title)
    }

    /// The nearest chests to `chest` that the player has not opened.
    pub(super) fn still_shut_near(&self, chest: &Chest) -> Html {
        let shut = around(self, chest).filter(|(other, _)| !self.is_opened(other)).take(MOST_NEAR);
        self.cards(shut.map(|near| neighbour(self, near)))
    }
}

pub(super) fn draw(v: &View<'_>) -> Drawn {
    let (t, progress, regions) = (v.t, &v.profile.progress, v.tallies());
    let recent = || progress.recent.iter().filter_map(|id| v.env.chest(id));
    let own = progress.own.iter().filter_map(|code| code.parse().ok());
    let near = |last: &Chest| (t.about("shut-near", last.title(t.language)), v.still_shut_near(last));
    let mut lists = Vec::from_iter(recent().find(|chest| chest.facts().at.is_some()).map(near));
    lists.push((t.get("recent"), v.cards(recent().map(|chest| Card::listed(v, chest)))));
    lists.push((t.get("own-locks"), v.cards(own.map(|lock| Card::unknown(v, &lock)))));
    lists.retain(|(_, cards)| !cards.0.is_empty());
    let (opened, all) = (regions.iter().map(|it| it.opened).sum(), v.catalogue.chests().len());
    Drawn::new(t.get("nav-progress"), Page { t, opened, all, regions, lists })
}
