//! A chest's name in the site's addresses, `chest/NAME/`, and the way back from a link to the chest.

use std::collections::HashMap;

use chest_text::fingerprint;

use super::Catalogue;
use crate::Chest;

const LONGEST_SLUG: usize = 60;

#[derive(Debug, Default)]
pub(super) struct Slugs {
    by_id: HashMap<String, String>,
    ids: HashMap<String, String>,
}

/// A name that every file system and host takes as it is.
pub fn ascii_slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_ascii_lowercase().chars().take(LONGEST_SLUG).collect()
}

impl Slugs {
    fn of<'a>(chests: impl Iterator<Item = &'a Chest>) -> Self {
        let mut slugs = Self::default();
        for id in chests.map(Chest::id) {
            let mut name = ascii_slug(id);
            if name.len() != id.len() || name.is_empty() || slugs.ids.contains_key(&name) {
                name = ascii_slug(&format!("{} {name}", &fingerprint([id])[..8]));
            }
            slugs.by_id.insert(id.to_owned(), name.clone());
            slugs.ids.insert(name, id.to_owned());
        }
        slugs
    }
}

impl Catalogue {
    fn slugs(&self) -> &Slugs {
        self.slugs.get_or_init(|| Slugs::of(self.chests.iter().chain(&self.unused)))
    }

    /// The name in addresses of the chest with this [id](Chest::id). No two chests share one.
    pub fn slug_of(&self, id: &str) -> Option<&str> {
        self.slugs().by_id.get(id).map(String::as_str)
    }

    pub fn id_of_slug(&self, slug: &str) -> Option<&str> {
        self.slugs().ids.get(slug).map(String::as_str)
    }
}
