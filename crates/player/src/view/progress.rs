//! What the player has opened, and what is left.

use askama::Template;
use chest_model::{Chest, Region, sorted_by};
use chest_text::sort_key;

use super::cards::Card;
use super::context::View;
use super::markup::{Drawn, Html};
use crate::environment::region_of;
use crate::state::Screen;
use crate::words::Words;

const MOST_NEAR: usize = 4;

#[derive(Template)]
#[template(path = "progress.html")]
struct Page<'a> {
    t: Words<'a>,
    opened: usize,
    all: usize,
    round: Html,
    /// All of it as text, to paste on another device.
    carried: String,
    regions: Vec<Tally>,
    /// Each list that has something in it, with its heading.
    lists: Vec<(String, Html)>,
}

pub(super) struct Tally {
    pub(super) title: &'static str,
    pub(super) link: String,
    pub(super) opened: usize,
    pub(super) all: usize,
    /// What the chests that are still shut hold.
    pub(super) worth_left: Option<String>,
}

impl View<'_> {
    /// Each region, in the order of the reader's names for them.
    pub(super) fn tallies(&self) -> Vec<Tally> {
        let tallies = self.env.regions().into_iter().map(|region| self.tally(region));
        sorted_by(tallies, |tally| sort_key(tally.title, self.t.language))
    }

    fn tally(&self, region: Region) -> Tally {
        let all: Vec<&Chest> =
            self.catalogue.chests().iter().filter(|chest| region_of(chest) == region).collect();
        let shut = self.still_shut(&all);
        Tally {
            link: self.link(Screen::region(region)),
            title: region.title(self.t.language),
            opened: all.len() - shut.len(),
            all: all.len(),
            worth_left: self.worth_of_all(&shut),
        }
    }

    fn still_shut<'c>(&self, chests: &[&'c Chest]) -> Vec<&'c Chest> {
        chests.iter().copied().filter(|chest| !self.is_opened(chest)).collect()
    }

    /// `12 locks · 3 opened · 950 ore left`
    pub(super) fn count_and_worth(&self, chests: &[&Chest]) -> String {
        let shut = self.still_shut(chests);
        let mut parts = vec![self.t.count("chests", chests.len())];
        if shut.len() < chests.len() {
            parts.push(self.t.count("opened-count", chests.len() - shut.len()));
        }
        if let Some(worth) = self.worth_of_all(&shut) {
            parts.push(self.t.about("worth-left", worth));
        }
        parts.join(" · ")
    }

    /// The nearest chests to `chest` that the player has not opened.
    pub(super) fn still_shut_near(&self, chest: &Chest) -> Html {
        self.first_still_shut(&self.around(chest))
    }

    fn first_still_shut(&self, chests: &[&Chest]) -> Html {
        self.cards(self.still_shut(chests).into_iter().take(MOST_NEAR).map(|chest| Card::listed(self, chest)))
    }
}

pub(super) fn draw(v: &View<'_>) -> Drawn {
    let (t, progress, regions) = (v.t, &v.profile.progress, v.tallies());
    let mut lists = Vec::new();
    if let Some(here) = v.here {
        lists.push((t.about("shut-near", here.title), v.first_still_shut(&v.nearest_to(here.at))));
    }
    let recent = progress.recent.iter().filter_map(|id| v.env.chest(id));
    lists.push((t.get("recent"), v.cards(recent.map(|chest| Card::listed(v, chest)))));
    let own = progress.own.iter().filter_map(|code| code.parse().ok());
    lists.push((t.get("own-locks"), v.cards(own.map(|lock| Card::unknown(v, &lock)))));
    lists.retain(|(_, cards)| !cards.0.is_empty());

    let (opened, all) = (regions.iter().map(|it| it.opened).sum(), v.catalogue.chests().len());
    Drawn::new(
        t.get("nav-progress"),
        Page { t, opened, all, round: v.round(), carried: progress.export(), regions, lists },
    )
}
