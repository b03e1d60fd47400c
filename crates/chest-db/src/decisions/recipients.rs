//! Which of a lock's entries each of its translations is for.

use std::collections::HashMap;

use chest_model::{Entry, TextField};
use chest_text::fingerprint;

use super::translation::{Provenance, Slot, Translation};

/// An index of one lock's entries, so that a lock with very many costs no more for each.
pub struct Recipients {
    all: Vec<usize>,
    by_id: HashMap<String, usize>,
    /// By a text's field, language and fingerprint.
    by_source: HashMap<(TextField, String, String), Vec<usize>>,
    /// The only entry that a text can have been for, once its id is gone.
    heir: Option<usize>,
}

impl Recipients {
    pub fn new(translation: &Translation, entries: &[&Entry]) -> Self {
        let all = (0..entries.len()).collect();
        let mut recipients = Self { all, by_id: HashMap::new(), by_source: HashMap::new(), heir: None };
        let mut without_texts = Vec::new();
        for (at, entry) in entries.iter().enumerate() {
            recipients.by_id.entry(entry.id.clone()).or_insert(at);
            for (field, code, text) in entry.all_texts() {
                recipients.note(at, field, code, text);
            }
            if !translation.by_id.contains_key(&entry.id) {
                without_texts.push(at);
            }
        }

        let lost_ids = translation.by_id.keys().filter(|id| !recipients.by_id.contains_key(*id)).count();
        if entries.len() == 1 {
            recipients.heir = Some(0);
        } else if lost_ids == 1 && without_texts.len() == 1 {
            recipients.heir = Some(without_texts[0]);
        }
        recipients
    }

    /// Notes a text of the entry `at`, which may be the source of a translation.
    pub(super) fn note(&mut self, at: usize, field: TextField, code: &str, text: &str) {
        self.by_source.entry((field, code.to_owned(), fingerprint([text]))).or_default().push(at);
    }

    /// The place of the entry whose id a text is filed under.
    pub fn owner(&self, slot: &Slot) -> Option<usize> {
        self.by_id.get(slot.id.as_ref()?).copied()
    }

    /// The places of the entries that a text is meant for.
    ///
    /// A text that knows its source follows that source, whatever has become of the id. One that does not goes by
    /// its id or, once the id is gone, to the only entry that it can have been for.
    pub fn of(&self, slot: &Slot, about: &Provenance) -> &[usize] {
        match (&about.from, &about.hash, &slot.id) {
            (Some(from), Some(hash), _) => {
                self.by_source.get(&(slot.field, from.clone(), hash.clone())).map_or(&[], Vec::as_slice)
            }
            (_, None, Some(id)) => self.by_id.get(id).map_or(self.heir.as_slice(), std::slice::from_ref),
            _ => &self.all,
        }
    }
}

impl Translation {
    /// The places in `entries`, which are all of one lock, of those that a text is meant for.
    /// To ask of many texts, keep one [`Recipients`].
    pub fn recipients(&self, slot: &Slot, about: &Provenance, entries: &[&Entry]) -> Vec<usize> {
        Recipients::new(self, entries).of(slot, about).to_vec()
    }
}
