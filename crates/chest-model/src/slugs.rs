//! A *slug* is the name of a chest or an item in the site's addresses, as in `chest/NAME/`.

use std::collections::HashMap;

use chest_text::fingerprint;

const LONGEST_SLUG: usize = 60;

/// A slug for each of some ids. No two share one.
#[derive(Debug, Default)]
pub struct Slugs {
    by_id: HashMap<String, String>,
    ids: HashMap<String, String>,
}

/// A name that every file system and host takes as it is.
pub fn ascii_slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_ascii_lowercase().chars().take(LONGEST_SLUG).collect()
}

impl Slugs {
    pub(crate) fn of(ids: &mut dyn Iterator<Item = &str>) -> Self {
        let mut slugs = Self::default();
        for id in ids {
            let mut name = ascii_slug(id);
            if name.len() != id.len() || name.is_empty() || slugs.ids.contains_key(&name) {
                name = ascii_slug(&format!("{} {name}", &fingerprint([id])[..8]));
            }
            slugs.by_id.insert(id.to_owned(), name.clone());
            slugs.ids.insert(name, id.to_owned());
        }
        slugs
    }

    pub fn slug_of(&self, id: &str) -> Option<&str> {
        self.by_id.get(id).map(String::as_str)
    }

    pub fn id_of(&self, slug: &str) -> Option<&str> {
        self.ids.get(slug).map(String::as_str)
    }
}
