//! The round that the player is on: how far it has come, and the next chest.

use askama::Template;
use chest_model::Offset;
use serde_json::json;

use super::cards::Card;
use super::context::View;
use super::icons::icon;
use super::markup::{Html, html, nothing};
use crate::derived::Round;
use crate::state::{Map, Screen};
use crate::words::Words;

#[derive(Template)]
#[template(path = "round.html")]
struct Panel<'a> {
    t: Words<'a>,
    opened: usize,
    all: usize,
    /// What is left to walk and to take.
    left: String,
    /// `None` once every chest is open.
    next: Option<Next>,
}

struct Next {
    card: Html,
    /// The event that takes it off the round.
    skip: String,
    /// The link to it on the map, from another page.
    on_map: Option<String>,
}

#[derive(Template)]
#[template(path = "plan-round.html")]
struct PlanButton<'a> {
    t: Words<'a>,
    replaces_one: bool,
}

impl View<'_> {
    pub(super) fn plan_button(&self) -> Html {
        let replaces_one =
            Round::of(self.profile, self.env).is_some_and(|round| round.opened > 0 && !round.left.is_empty());
        html(PlanButton { t: self.t, replaces_one })
    }

    /// Where an open lock leads: to the next one of the round, or else to entering pins.
    pub(super) fn next_chest_link(&self) -> String {
        match Round::next_chest(self.profile, self.env) {
            Some(chest) => self.play_link(chest),
            None => self.start_link(),
        }
    }

    /// Nothing at all, if no round is planned.
    pub(super) fn round(&self) -> Html {
        let Some(round) = Round::of(self.profile, self.env) else { return nothing() };
        let path = round.path(self.here);
        let metres: f64 = path.windows(2).map(|leg| Offset::between(leg[0], leg[1]).flat_distance()).sum();
        let chests: Vec<_> = round.left.iter().map(|&(chest, _)| chest).collect();
        let mut left = self.t.count("round-length", metres.round() as usize);
        if let Some(worth) = self.worth_of_all(&chests) {
            left = format!("{left} · {worth}");
        }

        let is_on_map = matches!(self.screen, Screen::Map(_));
        let next = chests.first().map(|chest| Next {
            card: self.cards([Card::listed(self, chest)]),
            skip: json!({ "skip-stop": chest.id() }).to_string(),
            on_map: (!is_on_map).then(|| self.link(Screen::Map(Map::at_chest(chest.id())))),
        });
        html(Panel { t: self.t, opened: round.opened, all: round.opened + chests.len(), left, next })
    }
}
