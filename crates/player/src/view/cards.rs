//! A chest as a row of a list.

use askama::Template;
use chest_model::{Chest, Found, Loot, Reading};
use lock_key::Lock;
use serde_json::json;

use super::context::View;
use super::icons::icon;
use super::markup::{Html, html};
use crate::query::write_pins;
use crate::state::{Screen, Setup, Walk, Wanted};
use crate::words::Words;

/// Of a chest's loot, in its row.
const MOST_NAMED: usize = 3;

#[derive(Default)]
pub(super) struct Card {
    title: String,
    /// Where the row leads.
    link: String,
    /// Where its button leads, if the row does not lead to the solution itself.
    play: Option<String>,
    /// The event that ticks it, or takes its tick back.
    check: Option<String>,
    worth: Option<String>,
    /// The best of its loot.
    loot: String,
    /// Where it is.
    about: String,
    /// Why it is offered.
    why: Option<String>,
    /// Each pin from 1, and whether the player entered the same.
    pins: Vec<(u16, bool)>,
    is_opened: bool,
}

#[derive(Template)]
#[template(path = "cards.html")]
struct Cards<'a> {
    t: Words<'a>,
    cards: Vec<Card>,
}

/// How the player must have miscounted, if they meant this chest.
pub(super) fn miscount(t: Words<'_>, found: &Found<'_>) -> Option<String> {
    Some(match found.reading {
        Reading::Reversed => t.get("fits-reversed"),
        Reading::ReversedLinksOnly => format!("{}. {}", t.get("fits-reversed"), t.get("fits-links")),
        Reading::Mirrored => t.get("fits-mirrored"),
        Reading::ReversedAndMirrored => t.get("fits-both"),
        Reading::PinOff { plate } => t.count("fits-pin-off", plate + 1),
        Reading::OtherCount => t.get("fits-other-count"),
        Reading::LinksOnly => t.get("fits-links"),
        _ => return None,
    })
}

impl Card {
    /// It leads to the chest's page, and has a tick, its worth, and a button for the solution.
    pub(super) fn listed(v: &View<'_>, chest: &Chest) -> Self {
        Self::wanted(v, chest, None)
    }

    /// The same, naming only the loot that is `wanted`, if any is.
    pub(super) fn wanted(v: &View<'_>, chest: &Chest, wanted: Option<&Wanted>) -> Self {
        let name = |loot: &Loot| match (v.catalogue.item_name(&loot.item, v.t.language), loot.count) {
            (name, 1) => name.to_owned(),
            (name, count) => format!("{name} ×{count}"),
        };
        let mut loot = v.catalogue.best_loot(chest);
        loot.retain(|loot| wanted.is_none_or(|wanted| wanted.is(loot, v.catalogue)));

        Self {
            link: v.link(Screen::chest(chest)),
            play: Some(v.play_link(chest)),
            check: Some(json!({ "check": [chest.id(), !v.is_opened(chest)] }).to_string()),
            worth: v.worth_of_all(&[chest]),
            loot: loot.into_iter().take(MOST_NAMED).map(name).collect::<Vec<_>>().join(", "),
            ..Self::playable(v, chest)
        }
    }

    /// It leads straight to the solution.
    pub(super) fn playable(v: &View<'_>, chest: &Chest) -> Self {
        let (t, title) = (v.t, chest.title(v.t.language));
        let mut about = Vec::new();
        if let Some(way) = chest.facts().at.and_then(|at| v.way_to(at)) {
            about.push(way);
        } else if let Some(hint) = chest.hint(t.language) {
            about.push(hint.to_owned());
        }
        match chest.region().map(|region| region.title(t.language)) {
            Some(region) if title.contains(region) => {}
            Some(region) => about.push(region.to_owned()),
            None => about.push(t.get("unconfirmed")),
        }

        Self {
            about: about.join(" · "),
            is_opened: v.is_opened(chest),
            ..Self::new(title.to_owned(), v.play_link(chest), chest.first().lock())
        }
    }

    /// A lock that is not in the database. One with no links yet opens where they can be entered.
    pub(super) fn unknown(v: &View<'_>, lock: &Lock) -> Self {
        let (screen, about) = match lock.links() {
            [] => (Screen::Setup(Setup::of(lock)), v.t.get("only-pins")),
            links => (
                Screen::Walk(Walk::of_lock(lock.clone(), v.env, v.profile)),
                v.t.count("link-count", links.len()),
            ),
        };
        Self { about, ..Self::new(v.t.about("own-lock", write_pins(lock.pins())), v.link(screen), lock) }
    }

    fn new(title: String, link: String, lock: &Lock) -> Self {
        let pins = lock.pins().iter().map(|pin| (pin + 1, false)).collect();
        Self { title, link, pins, ..Self::default() }
    }

    /// With how it was found. The solution then reminds a player who counts from the other end.
    pub(super) fn found_by(mut self, t: Words<'_>, found: &Found<'_>) -> Self {
        if let Some(counting) = crate::address::counting_name(found.reading) {
            self.play.as_mut().unwrap_or(&mut self.link).push_str(&format!("&recounted={counting}"));
        }
        self.because(
            miscount(t, found).or_else(|| (found.wrong_links > 0).then(|| t.get("fits-other-links"))),
        )
    }

    pub(super) fn leading_to(self, link: String) -> Self {
        Self { link, ..self }
    }

    pub(super) fn because(self, why: impl Into<Option<String>>) -> Self {
        Self { why: why.into(), ..self }
    }

    /// With `note` in front of where it is.
    pub(super) fn noting(self, note: &str) -> Self {
        let about = if self.about.is_empty() { note.to_owned() } else { format!("{note} · {}", self.about) };
        Self { about, ..self }
    }

    pub(super) fn against(mut self, entered: &[Option<u16>]) -> Self {
        for ((pin, agrees), entered) in self.pins.iter_mut().zip(entered) {
            *agrees = *entered == Some(*pin - 1);
        }
        self
    }
}

impl View<'_> {
    /// Nothing at all, if there are none.
    pub(super) fn cards(&self, cards: impl IntoIterator<Item = Card>) -> Html {
        html(Cards { t: self.t, cards: cards.into_iter().collect() })
    }
}
