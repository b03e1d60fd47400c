//! Which of a lock's entries each of its translations is for.

use std::collections::HashMap;

use chest_model::{Entry, TextField};
use chest_text::fingerprint;

use super::{Provenance, Slot, Translation};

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
        let all: Vec<usize> = (0..entries.len()).collect();
        let by_id: HashMap<String, usize> =
            all.iter().rev().map(|&at| (entries[at].id.clone(), at)).collect();
        let strays = translation.by_id.keys().filter(|id| !by_id.contains_key(*id)).count();
        let unclaimed = all.iter().copied().filter(|&at| !translation.by_id.contains_key(&entries[at].id));
        let heir = match unclaimed.collect::<Vec<_>>()[..] {
            _ if entries.len() == 1 => Some(0),
            [only] if strays == 1 => Some(only),
            _ => None,
        };
        let mut recipients = Self { all, by_id, by_source: HashMap::new(), heir };
        for (at, entry) in entries.iter().enumerate() {
            entry.all_texts().for_each(|(field, code, text)| recipients.note(at, field, code, text));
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
