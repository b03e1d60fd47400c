//! Turns an editor's drafts into rows of the decisions file.

use std::collections::HashMap;
use std::sync::Arc;

use chest_model::Stored;
use chest_model::json::JsonError;
use indexmap::IndexMap;
use lock_key::Key;

use super::Editor;
use super::draft::{Kept, LockDraft};
use crate::decisions::{Section, Splice};
use crate::entries::Home;
use crate::{Act, Build, Decisions, Override, Verdict};

impl Editor<'_> {
    /// The text of the decisions with these changes as one verdict, made at the time `at`. `None` if there are none.
    pub fn finish(mut self, act: Act, subject: &str, at: &str) -> Result<Option<String>, JsonError> {
        self.finish_chests();
        let mut splices = self.entry_splices(&format!("review: {}", act.name()));
        splices.extend(self.drop_splices());
        for stage in &self.translations {
            splices.extend(stage.splices());
        }
        splices.extend(self.corrections.splices());
        splices.extend(self.distinct.splices());
        splices.extend(self.chests.splices());
        splices.extend(self.game_locks.splices());
        splices.extend(self.game_facts.splices());
        splices.extend(self.game_items.splices());
        splices.extend(self.settled.splices());
        splices.extend(self.settings.splices());
        self.build.decisions.with_verdict(splices, Verdict::new(at, act, subject))
    }

    /// The build that saving these changes would give. It is made of the very text that would be saved.
    pub fn trial(&self) -> Result<Build, JsonError> {
        let decisions = match self.clone().finish(Act::Edit, "", "")? {
            Some(text) => Arc::new(Decisions::parse(text)?),
            None => self.build.decisions.clone(),
        };
        Ok(Build::new(self.build.ini.clone(), decisions, &self.build.solutions))
    }

    fn has_records(&self, key: &Key) -> bool {
        self.drafts.get(key).is_some_and(|draft| !draft.written_keys.is_empty()) && !self.is_dropped(key)
    }

    fn entry_splices(&self, note: &str) -> Vec<Splice> {
        let old_rows = &self.build.decisions.overrides;
        // An entry goes into the override of its records, or else among the additions.
        let mut overriding: HashMap<&Key, Vec<&Kept>> = HashMap::new();
        let mut adding: Vec<(Option<usize>, Stored)> = Vec::new();
        for kept in self.drafts.values().flat_map(|draft| &draft.kept) {
            match &kept.home {
                Home::Records(key) if self.has_records(key) => overriding.entry(key).or_default().push(kept),
                Home::Addition(at) => adding.push((*at, Stored::Valid(kept.entry.clone()))),
                _ => adding.push((None, Stored::Valid(kept.entry.clone()))),
            }
        }

        let mut splices = Vec::new();
        let mut gone: Vec<usize> = self.forgotten_overrides.iter().copied().collect();
        for (key, draft) in &self.drafts {
            let kept = overriding.remove(key).unwrap_or_default();
            let mut old = draft.overrides.clone();
            // A dropped lock keeps its override, for the day that the drop is taken back.
            old.retain(|&at| !(self.is_dropped(key) && old_rows[at].key == *key));
            let invalid =
                old.iter().flat_map(|&at| &old_rows[at].entries).filter(|e| e.valid().is_none()).cloned();
            let is_as_the_ini_has_it =
                kept.len() == draft.records && kept.iter().all(|kept| kept.line.is_some());
            if !self.has_records(key) || (is_as_the_ini_has_it && draft.records > 0 && old.is_empty()) {
                adding.extend(invalid.map(|entry| (None, entry)));
                gone.extend(old);
                continue;
            }
            let entries = kept.iter().map(|kept| Stored::Valid(kept.entry.clone())).chain(invalid).collect();
            let new = self.override_row(key, draft, entries, note);
            if old.first().map(|&at| &old_rows[at]) != Some(&new) || old.len() > 1 {
                let heir = Splice::new(Section::Overrides, old.first().copied(), Some(new));
                splices.push(heir.inheriting(old.iter().map(|&at| (at, &old_rows[at]))));
            }
            gone.extend(old.iter().skip(1));
        }
        splices.extend(gone.into_iter().map(|at| Splice::new(Section::Overrides, Some(at), None::<()>)));
        splices.extend(self.addition_splices(adding));
        splices
    }

    fn override_row(&self, key: &Key, draft: &LockDraft, entries: Vec<Stored>, note: &str) -> Override {
        let old = || draft.overrides.iter().map(|&at| &self.build.decisions.overrides[at]);
        let notes: indexmap::IndexSet<&str> = old().filter_map(|row| row.note.as_deref()).collect();
        // An override that had no note gains none, so that its row changes no more than it must.
        let note =
            if draft.overrides.is_empty() { note.to_owned() } else { Vec::from_iter(notes).join("; ") };
        let mut row = Override {
            key: key.clone(),
            note: if note.is_empty() { None } else { Some(note) },
            entries,
            replaces: draft.seen.as_ref().map(|seen| seen.texts.clone()),
            extra: old().rev().flat_map(|row| row.extra.clone()).collect(),
        };
        row.set_pictures_seen(draft.seen.as_ref().map_or(&[], |seen| &seen.pictures));
        row
    }

    /// An addition keeps its row, so the order of the database holds.
    fn addition_splices(&self, adding: Vec<(Option<usize>, Stored)>) -> Vec<Splice> {
        let old_rows = &self.build.decisions.additions;
        // The row of a drafted entry goes, unless an entry of the draft still has it.
        let mut rows: IndexMap<usize, Option<Stored>> = IndexMap::new();
        for (at, old) in old_rows.iter().enumerate() {
            if old.valid().is_some_and(|entry| self.drafts.contains_key(entry.key())) {
                rows.insert(at, None);
            }
        }
        let mut appended: Vec<Stored> = Vec::new();
        for (at, entry) in adding {
            if let Some(at) = at {
                rows.insert(at, Some(entry));
            } else {
                appended.push(entry);
            }
        }
        appended.extend(self.invalid_additions.iter().filter(|entry| !old_rows.contains(entry)).cloned());

        let mut splices = Vec::new();
        for (at, new) in rows {
            if new.as_ref() != Some(&old_rows[at]) {
                splices
                    .push(Splice::new(Section::Additions, Some(at), new).inheriting([(at, &old_rows[at])]));
            }
        }
        for entry in appended {
            splices.push(Splice::new(Section::Additions, None, Some(entry)));
        }
        splices
    }

    fn drop_splices(&self) -> Vec<Splice> {
        let mut splices = Vec::new();
        for (at, key) in self.build.decisions.drops.iter().enumerate() {
            if !self.is_dropped(key) {
                splices.push(Splice::new(Section::Drops, Some(at), None::<Key>));
            }
        }
        for (key, &is_dropped) in &self.drops {
            if is_dropped && !self.build.dropped.contains(key) {
                splices.push(Splice::new(Section::Drops, None, Some(key)));
            }
        }
        splices
    }
}
