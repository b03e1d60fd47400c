//! A whole page: the screen's own drawing, with the header and the document around it.

use std::mem::discriminant;

use askama::Template;
use chest_text::Language;

use super::context::View;
use super::icons::icon;
use super::markup::{Drawn, Html, html};
use super::{browse, chest, item, map, notice, probe, progress, seeing, setup, walk};
use crate::address;
use crate::state::{Browse, Filter, Map, Screen, Theme};
use crate::words::Words;

#[derive(Template)]
#[template(path = "frame.html")]
struct Frame<'a> {
    v: &'a View<'a>,
    t: Words<'a>,
    main: &'a str,
    notice: Option<String>,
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

/// What the page's `body` holds.
pub(crate) fn draw(v: &View<'_>) -> Drawn {
    let t = v.t;
    let mut drawn = match v.screen {
        Screen::Setup(state) => setup::draw(v, state),
        Screen::Walk(state) => walk::draw(v, state),
        Screen::Probe(state) => probe::draw(v, state),
        Screen::Browse(state) => browse::draw(v, state),
        Screen::Chest(page) => chest::draw(v, page),
        Screen::Item(id) => item::draw(v, id),
        Screen::Map(state) => map::draw(v, state),
        Screen::Progress => progress::draw(v),
        Screen::Missing(_) => Drawn::new(t.get("not-found"), Missing { v, t }),
    };

    drawn.announcement = seeing::speech(v, &drawn);
    let notice = v.notice.map(|said| notice::in_words(t, said));
    drawn.html = html(Frame { v, t, main: &drawn.html, notice }).0;
    drawn.title = format!("{} · {}", drawn.title, t.get("site"));
    if drawn.description.is_empty() {
        drawn.description = t.get("site-about");
    }
    drawn
}

pub(crate) fn document(v: &View<'_>) -> String {
    let mut alternates = Vec::new();
    if let Some(site) = v.env.site() {
        let base = site.base_url.as_deref().unwrap_or(&v.root);
        for language in v.catalogue.languages() {
            alternates.push((language, format!("{base}{}", address_in(v, language))));
        }
    }
    html(Document { v, drawn: draw(v), alternates }).0
}

/// A document with an empty `body`.
pub(crate) fn shell(v: &View<'_>) -> String {
    let drawn = Drawn { title: v.t.get("site"), ..Drawn::default() };
    html(Document { v, drawn, alternates: Vec::new() }).0
}

fn address_in(v: &View<'_>, language: Language) -> String {
    address::write(v.screen, v.env.in_language(language))
}

impl Frame<'_> {
    /// This very place in each language: the language, its name, and the link.
    fn translations(&self) -> Vec<(Language, String, String)> {
        let v = self.v;
        let mut all = Vec::new();
        for language in v.catalogue.languages() {
            let mut link = format!("{}{}", v.root, address_in(v, language));
            if v.is_review() {
                let joint = if link.contains('?') { '&' } else { '?' };
                link += &format!("{joint}lang={language}");
            }
            all.push((language, v.phrasebook.name_of(language), link));
        }
        all
    }

    /// The other pages, each with its link, its icon, its name, and whether it is this one.
    fn sections(&self) -> Vec<(String, Html, String, bool)> {
        let section = |screen: Screen, picture, key| {
            let is_here = discriminant(&screen) == discriminant(self.v.screen);
            (self.v.link(screen), icon(picture), self.t.get(key), is_here)
        };

        // The list and the map hand their filter to each other. A page's own link starts afresh.
        let (for_list, for_map) = match self.v.screen {
            Screen::Map(map) => (map.filter.clone(), Filter::default()),
            Screen::Browse(browse) => (Filter::default(), browse.filter.clone()),
            _ => Default::default(),
        };
        let mut all = vec![section(Screen::Browse(Browse::filtered(for_list)), "search", "nav-locks")];
        if self.v.env.has_map() {
            all.push(section(Screen::Map(Map::filtered(for_map)), "map", "nav-map"));
        }
        all.push(section(Screen::Progress, "progress", "nav-progress"));
        all
    }
}
