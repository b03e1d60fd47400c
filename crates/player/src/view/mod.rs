//! Drawing a screen. Nothing here changes any state.

mod browse;
mod cards;
mod chest;
mod icons;
mod jam;
mod map;
mod pictures;
mod probe;
mod progress;
mod setup;
mod sharing;
mod steps;
mod walk;

use askama::Template;
use askama::filters::Safe;
use chest_model::{Catalogue, Chest, Skill};
use chest_text::Language;

pub(crate) use map::backdrop_picture;

use crate::respond::Turn;
use crate::screen::{Browse, Screen, Walk};
use crate::words::Words;
use crate::{Profile, Theme};
use icons::icon;

const REVIEW_ASSETS: &str = "static/player/";

/// Markup that a template has already escaped.
pub(crate) type Html = Safe<String>;

pub(crate) struct View<'a> {
    turn: &'a Turn<'a>,
    catalogue: &'a Catalogue,
    profile: &'a Profile,
    t: Words<'a>,
    screen: &'a Screen,
    /// The way from this page to the host's root.
    root: String,
}

#[derive(Default)]
pub(crate) struct Drawn {
    pub(crate) title: String,
    pub(crate) description: String,
    pub(crate) html: String,
    pub(crate) speech: Option<String>,
    pub(crate) tick: Option<u32>,
}

impl Drawn {
    fn new(title: impl Into<String>, page: impl Template) -> Self {
        Self { title: title.into(), html: html(page).0, ..Self::default() }
    }
}

/// Writing to a string cannot fail, and no template calls anything that can.
fn html(template: impl Template) -> Html {
    Safe(template.render().unwrap_or_default())
}

#[derive(Template)]
#[template(path = "frame.html")]
struct Frame<'a> {
    v: &'a View<'a>,
    t: Words<'a>,
    main: &'a str,
}

#[derive(Template)]
#[template(path = "document.html")]
struct Document<'a> {
    v: &'a View<'a>,
    drawn: Drawn,
    /// This page in each language: its whole address, if the site knows its own.
    alternates: Vec<(Language, String)>,
}

#[derive(Template)]
#[template(path = "missing.html")]
struct Missing<'a> {
    v: &'a View<'a>,
    t: Words<'a>,
}

#[derive(Template)]
#[template(path = "skills.html")]
struct Skills<'a> {
    t: Words<'a>,
    chosen: Option<Skill>,
}

impl<'a> View<'a> {
    pub(crate) fn new(turn: &'a Turn<'a>, screen: &'a Screen, address: &str) -> Self {
        let root = turn.player.root_from(address);
        Self { turn, catalogue: turn.catalogue, profile: &turn.profile, t: turn.t, screen, root }
    }

    pub(crate) fn draw(&self) -> Drawn {
        let t = self.t;
        let mut drawn = match self.screen {
            Screen::Setup(setup) => setup::draw(self, setup),
            Screen::Walk(walk) => walk::draw(self, walk),
            Screen::Probe(probe) => probe::draw(self, probe),
            Screen::Browse(browse) => browse::draw(self, browse),
            Screen::Chest(page) => chest::draw(self, page),
            Screen::Map(map) => map::draw(self, map),
            Screen::Progress => progress::draw(self),
            Screen::Missing(_) => Drawn::new(t.get("not-found"), Missing { v: self, t }),
        };
        drawn.title = format!("{} · {}", drawn.title, t.get("site"));
        drawn.html = html(Frame { v: self, t, main: &drawn.html }).0;
        if drawn.description.is_empty() {
            drawn.description = t.get("site-about");
        }
        drawn
    }

    pub(crate) fn document(&self) -> String {
        let base = self.turn.player.site().and_then(|site| site.base_url.as_deref());
        let alternate =
            |language| (language, format!("{}{}", base.unwrap_or(&self.root), self.address_in(language)));
        let alternates =
            self.catalogue.languages().into_iter().filter(|_| !self.is_review()).map(alternate).collect();
        html(Document { v: self, drawn: self.draw(), alternates }).0
    }

    pub(crate) fn shell(&self) -> String {
        let drawn = Drawn { title: self.t.get("site"), ..Drawn::default() };
        html(Document { v: self, drawn, alternates: Vec::new() }).0
    }

    fn address_in(&self, language: Language) -> String {
        self.turn.player.address(self.screen, language)
    }

    /// This very place in each language, with the language's name.
    fn translations(&self) -> Vec<(Language, String, String)> {
        let one = |language| {
            let mut link = format!("{}{}", self.root, self.address_in(language));
            if self.is_review() {
                link += &format!("{}lang={language}", if link.contains('?') { '&' } else { '?' });
            }
            (language, self.turn.player.resources.phrasebook.name_of(language), link)
        };
        self.catalogue.languages().into_iter().map(one).collect()
    }

    fn link(&self, screen: Screen) -> String {
        format!("{}{}", self.root, self.turn.player.address(&screen, self.t.language))
    }

    fn start_link(&self) -> String {
        self.link(Screen::start())
    }

    fn list_link(&self) -> String {
        self.link(Screen::Browse(Browse::default()))
    }

    /// It names no skill, so it opens at whichever the player has when it is followed.
    fn play_link(&self, chest: &Chest) -> String {
        self.start_link() + &Walk::of_chest(chest, self.turn).subject_query().write()
    }

    /// The other pages, each with its icon, its name, and whether it is this one.
    fn sections(&self) -> Vec<(String, Html, String, bool)> {
        let mut all = vec![(Screen::Browse(Browse::default()), "search", "nav-locks")];
        all.extend(self.turn.player.has_map().then(|| (Screen::Map(Default::default()), "map", "nav-map")));
        all.push((Screen::Progress, "progress", "nav-progress"));
        let section = |(screen, picture, key): (Screen, _, _)| {
            let is_here = std::mem::discriminant(&screen) == std::mem::discriminant(self.screen);
            (self.link(screen), icon(picture), self.t.get(key), is_here)
        };
        all.into_iter().map(section).collect()
    }

    fn asset(&self, name: &str) -> String {
        format!("{}{}{name}", self.root, self.turn.player.site().map_or(REVIEW_ASSETS, |site| &site.assets))
    }

    fn is_review(&self) -> bool {
        self.turn.player.site().is_none()
    }

    fn skills(&self, chosen: Option<Skill>) -> Html {
        html(Skills { t: self.t, chosen })
    }
}
