//! Changes that take entries and decisions from one lock to another.

use chest_ini::Record;
use chest_model::Stored;
use lock_key::{Key, Lock};

use super::Editor;
use super::draft::{Kept, Seen};
use crate::chests::BuiltChest;
use crate::decisions::Translation;
use crate::entries::Home;

impl Editor<'_> {
    /// Says that the lock recorded as `from` is really `to`. Its texts and its records in the ini follow.
    pub fn correct(&mut self, from: &Key, to: &Lock) {
        if from == to.key() {
            return;
        }
        let moving = std::mem::take(self.draft(from));
        for written in &moving.written_keys {
            // A correction that leads back to what the ini has is no correction.
            self.corrections.set(written, if written == to.key() { None } else { Some(to.key().clone()) });
        }
        self.move_decisions(from, to.key());

        let target = self.draft(to.key());
        let gains_first_records = target.written_keys.is_empty() && !moving.written_keys.is_empty();
        target.take_in(moving, to);
        for kept in self.drafts.values_mut().flat_map(|draft| &mut draft.kept) {
            if kept.home.records_of() == Some(from) {
                kept.home = Home::Records(to.key().clone());
            }
        }

        // An orphaned override of that lock has something to stand in for again.
        if gains_first_records && !self.build.ini_records.contains_key(to.key()) && !self.is_dropped(to.key())
        {
            self.adopt_override(to.key(), to);
        }
    }

    /// Gives the orphaned override and translations of `from` to the lock `to`.
    pub fn adopt(&mut self, from: &Key, to: &Lock) {
        if !self.build.ini_records.contains_key(from) {
            self.adopt_override(from, to);
        }
        if from != to.key() {
            self.move_decisions(from, to.key());
        }
    }

    /// The override stands in again for its own records, and the lock's others stay.
    fn adopt_override(&mut self, from: &Key, to: &Lock) {
        let build = self.build;
        let Some((&at, orphan)) = build.override_at.get(from).zip(build.override_of(from)) else { return };
        if self.forgotten_overrides.contains(&at) || self.drafts.values().any(|d| d.overrides.contains(&at)) {
            return;
        }
        let entries: Vec<_> = orphan.entries.iter().filter_map(Stored::valid).collect();
        let has_record = build.records(to.key()).into_iter().any(|record| orphan.stands_for(record));

        let draft = self.draft(to.key());
        let mut own: Vec<&Record> = Vec::new();
        if !entries.is_empty() {
            let records = draft.kept.iter().filter_map(|kept| build.record_at(kept.line?));
            own.extend(records.filter(|record| orphan.stands_for(record)));
        }
        draft.kept.retain(|kept| own.iter().all(|record| Some(record.line) != kept.line));
        if let Some((seen, before)) = draft.seen.as_mut().zip(Seen::by(orphan)) {
            seen.texts.retain(|known| !own.iter().any(|record| known.is_of(record)));
            seen.texts.extend(before.texts);
        }
        // With no record of its own to stand in for, it must not depend on another's.
        let home = if own.is_empty() && !has_record && !draft.kept.is_empty() {
            Home::Addition(None)
        } else {
            Home::Records(to.key().clone())
        };
        draft.overrides.push(at);
        for mut entry in entries.into_iter().map(|entry| entry.with_lock(to)) {
            entry.id = self.free_id(&entry.id);
            self.draft(to.key()).kept.push(Kept { entry: entry.into(), home: home.clone(), line: None });
        }
    }

    /// Says that the records of `from` are those of the curated lock `to`, mistyped, and adds nothing to it.
    pub fn rejoin(&mut self, from: &Key, to: &Lock) {
        self.draft(from).kept.clear();
        self.correct(from, to);
        if let Some(seen) = &mut self.draft(to.key()).seen {
            for old in std::mem::take(&mut seen.texts) {
                if !seen.texts.contains(&old) {
                    seen.texts.push(old);
                }
            }
        }
    }

    fn move_decisions(&mut self, from: &Key, to: &Key) {
        let chests: Vec<&BuiltChest> = self.build.chests.holders(from).collect();
        for stage in &mut self.translations {
            let Some(mut moving) = stage.take(from) else { continue };

            // A chest stays when one of its records leaves, and so do the translations that wait for it.
            let mut staying = Translation::default();
            let is_for_a_chest = |id: &String| chests.iter().any(|chest| chest.has_had_id(id));
            (staying.by_id, moving.by_id) = moving.by_id.into_iter().partition(|(id, _)| is_for_a_chest(id));
            if !staying.is_empty() {
                stage.set(from, Some(staying));
                if moving.is_empty() {
                    continue;
                }
            }

            if let Some(mut present) = stage.get(to).cloned() {
                present.absorb(&moving);
                moving = present;
            }
            stage.set(to, Some(moving));
            stage.inherit(to, from);
        }

        if let Some(ids) = self.distinct.take(from)
            && self.distinct.get(to).is_none()
        {
            self.distinct.set(to, Some(ids));
        }
    }
}
