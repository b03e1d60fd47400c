//! Where each screen lives. An address is given from the host's root, with no `/` in front.
//!
//! | | The site | `review-db` |
//! |---|---|---|
//! | The solver | `LANG/` | `solve` |
//! | The list | `LANG/locks/`, `LANG/region/NAME/` | `locks` |
//! | A chest | `LANG/chest/NAME/` | `lock?id=ID` |
//! | The others | `LANG/map/`, `LANG/progress/` | `map`, `progress` |

use chest_model::{Region, ascii_slug};
use chest_text::Language;
use lock_key::{Lock, Notation};
use serde::{Deserialize, Serialize};

use crate::Player;
use crate::order::distinct;
use crate::query::Query;
use crate::screen::{Browse, ChestPage, Screen, region_of};

#[derive(Debug, Clone)]
pub enum Host {
    Site(Site),
    /// `review-db`, which adds the maintainer's links.
    Review,
}

/// What a static site is built with.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Site {
    /// Where it is published, with a `/` at the end.
    pub base_url: Option<String>,
    /// The repository that takes players' submissions as issues, with no `/` at the end.
    pub repository: Option<String>,
    /// The folder of its styles, scripts and data, with a `/` at the end.
    pub(crate) assets: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Page {
    Solver,
    Locks,
    Chest,
    Map,
    Progress,
    Missing,
}

/// An address, taken apart.
pub(crate) struct Located {
    pub(crate) language: Option<Language>,
    pub(crate) page: Page,
    /// With what the site has in its path: a chest's `id`, or a `region`.
    pub(crate) query: Query,
}

/// What `?lock=` holds: the dotted notation or, for a lock that it cannot hold, the key.
pub fn address_code(lock: &Lock) -> String {
    Notation::Dotted.write(lock).unwrap_or_else(|_| lock.key().to_string())
}

impl Player {
    pub(crate) fn site(&self) -> Option<&Site> {
        match &self.host {
            Host::Site(site) => Some(site),
            Host::Review => None,
        }
    }

    pub(crate) fn regions(&self) -> Vec<Region> {
        distinct(self.catalogue.chests().iter().map(region_of))
    }

    /// One of the database's languages, by its code or that of a variant of it, such as `de-AT`.
    pub(crate) fn language(&self, code: &str) -> Option<Language> {
        let known = |code: &str| code.parse().ok().filter(|asked| self.catalogue.languages().contains(asked));
        known(code).or_else(|| known(code.split('-').next()?))
    }

    pub(crate) fn locate(&self, address: &str) -> Located {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let mut query = Query::read(query);
        let parts: Vec<&str> = path.split('/').filter(|part| !["", "index.html"].contains(part)).collect();
        let in_path = parts.first().filter(|_| self.site().is_some()).and_then(|code| self.language(code));
        let page = match parts[usize::from(in_path.is_some())..] {
            [] | ["solve"] => Page::Solver,
            ["locks"] => Page::Locks,
            ["lock"] => Page::Chest,
            ["map"] => Page::Map,
            ["progress"] => Page::Progress,
            ["chest", name] => {
                query = query.with("id", self.catalogue.id_of_slug(name));
                Page::Chest
            }
            ["region", name] => {
                let region = self.regions().into_iter().find(|region| ascii_slug(region.name()) == name);
                query = query.with("region", region.map(Region::name));
                region.map_or(Page::Missing, |_| Page::Locks)
            }
            _ => Page::Missing,
        };
        Located { language: self.language(query.text("lang")).or(in_path), page, query }
    }

    pub(crate) fn address(&self, screen: &Screen, language: Language) -> String {
        let (is_site, query) = (self.site().is_some(), screen.query());
        let (path, query) = match screen {
            Screen::Setup(_) | Screen::Walk(_) | Screen::Probe(_) if is_site => (String::new(), query),
            Screen::Setup(_) | Screen::Walk(_) | Screen::Probe(_) => ("solve".to_owned(), query),
            Screen::Browse(Browse { region: Some(region), .. }) if is_site => {
                (format!("region/{}", ascii_slug(region.name())), query)
            }
            Screen::Browse(Browse { region, .. }) => {
                ("locks".to_owned(), query.with("region", region.map(Region::name)))
            }
            Screen::Chest(ChestPage { id, .. }) if is_site => {
                (format!("chest/{}", self.catalogue.slug_of(id).unwrap_or_default()), query)
            }
            Screen::Chest(ChestPage { id, .. }) => ("lock".to_owned(), query.with("id", Some(id))),
            Screen::Map(_) => ("map".to_owned(), query),
            Screen::Progress => ("progress".to_owned(), query),
            Screen::Missing(address) => return address.clone(),
        };
        match (is_site, path.is_empty()) {
            (true, true) => format!("{language}/{}", query.write()),
            (true, false) => format!("{language}/{path}/{}", query.write()),
            (false, _) => path + &query.write(),
        }
    }

    /// The way from the page at `address` back to the root, so that the site works under any sub-path.
    pub(crate) fn root_from(&self, address: &str) -> String {
        match address.split('?').next().unwrap_or_default().matches('/').count() {
            _ if self.site().is_none() => "/".to_owned(),
            0 => "./".to_owned(),
            depth => "../".repeat(depth),
        }
    }

    /// Every page that a static site has a file for, in every language.
    pub fn addresses(&self) -> Vec<String> {
        let mut screens = vec![Screen::start(), Screen::Browse(Browse::default()), Screen::Progress];
        screens.extend(self.has_map().then(|| Screen::Map(Default::default())));
        screens.extend(self.regions().into_iter().map(Screen::region));
        screens.extend(self.catalogue.chests().iter().chain(self.catalogue.unused()).map(Screen::chest));
        let in_language = |language| screens.iter().map(move |screen| self.address(screen, language));
        self.catalogue.languages().into_iter().flat_map(in_language).collect()
    }

    pub(crate) fn has_map(&self) -> bool {
        self.catalogue.chests().iter().any(|chest| chest.facts().at.is_some())
    }
}
