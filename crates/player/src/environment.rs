//! What a turn reads and never changes.

use chest_model::{Catalogue, Chest, Region, distinct};
use chest_text::Language;
use game_model::Solutions;
use serde::{Deserialize, Serialize};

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

#[derive(Clone, Copy)]
pub(crate) struct Environment<'a> {
    pub(crate) catalogue: &'a Catalogue,
    pub(crate) host: &'a Host,
    pub(crate) solutions: &'a Solutions,
    /// The reader's.
    pub(crate) language: Language,
}

impl<'a> Environment<'a> {
    pub(crate) fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// `None` in `review-db`.
    pub(crate) fn site(self) -> Option<&'a Site> {
        match self.host {
            Host::Site(site) => Some(site),
            Host::Review => None,
        }
    }

    /// A chest by its own id or, as older links have it, by that of one of its entries.
    pub(crate) fn chest(self, id: &str) -> Option<&'a Chest> {
        // Two ids may differ only in case, which the catalogue ignores.
        if let Some(chest) = self.catalogue.chests().iter().find(|chest| chest.id() == id) {
            return Some(chest);
        }
        if let Some(chest) = self.catalogue.chest(id) {
            return Some(chest);
        }
        let (chest, _entry) = self.catalogue.by_id(id)?;
        Some(chest)
    }

    pub(crate) fn regions(self) -> Vec<Region> {
        distinct(self.catalogue.chests().iter().map(region_of))
    }

    pub(crate) fn has_map(self) -> bool {
        self.catalogue.chests().iter().any(|chest| chest.facts().at.is_some())
    }

    /// One of the database's languages, by its code or that of a variant of it, such as `de-AT`.
    pub(crate) fn offered_language(self, code: &str) -> Option<Language> {
        let offered = self.catalogue.languages();
        let main_code = code.split('-').next()?;
        let mut asked = [code, main_code].into_iter().filter_map(|code| code.parse().ok());
        asked.find(|language| offered.contains(language))
    }
}

/// A lock that the game does not confirm is in no region, and is listed as elsewhere.
pub(crate) fn region_of(chest: &Chest) -> Region {
    chest.region().unwrap_or(Region::ELSEWHERE)
}
