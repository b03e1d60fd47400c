//! Changes that take entries and decisions from one lock to another.

use chest_model::Stored;
use lock_key::{Key, Lock};

use super::Editor;
use super::entries::{Kept, Seen};
use crate::build::Home;

impl Editor<'_> {
    /// Says that the lock recorded as `from` is really `to`. Its texts and its records in the ini follow.
    pub fn correct(&mut self, from: &Key, to: &Lock) {
        if from == to.key() {
            return;
        }
        let moving = std::mem::take(self.draft(from));
        for written in &moving.written_keys {
            self.corrections.set(written, (written != to.key()).then(|| to.key().clone()));
        }
        self.move_decisions(from, to.key());
        let target = self.draft(to.key());
        let wakes_orphan = target.written_keys.is_empty() && !moving.written_keys.is_empty();
        if target.written_keys.is_empty() {
            target.seen = Some(Seen::default());
        }
        target.seen = target.seen.take().zip(moving.seen).map(|(mut seen, more)| {
            seen.texts.extend(more.texts);
            seen.pictures.extend(more.pictures);
            seen
        });
        let moved = |kept: Kept| Kept { entry: kept.entry.with_lock(to).into(), ..kept };
        target.kept.extend(moving.kept.into_iter().map(moved));
        target.written_keys.extend(moving.written_keys);
        target.records += moving.records;
        target.overrides.extend(moving.overrides);
        let all = self.drafts.values_mut().flat_map(|draft| &mut draft.kept);
        all.filter(|kept| kept.home.records_of() == Some(from))
            .for_each(|kept| kept.home = Home::Records(to.key().clone()));
        if wakes_orphan && !self.build.sources.contains_key(to.key()) && !self.is_dropped(to.key()) {
            self.adopt_override(to.key(), to);
        }
    }

    /// Gives the orphaned override and translations of `from` to the lock `to`.
    pub fn adopt(&mut self, from: &Key, to: &Lock) {
        if !self.build.sources.contains_key(from) {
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
        let record_of = |kept: &Kept| build.record_at(kept.line?).filter(|record| orphan.stands_for(record));
        let own: Vec<_> = draft.kept.iter().filter_map(record_of).filter(|_| !entries.is_empty()).collect();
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
            let all = std::mem::take(&mut seen.texts);
            let firsts = all.iter().enumerate().filter(|&(at, old)| !all[..at].contains(old));
            seen.texts = firsts.map(|(_, old)| old.clone()).collect();
        }
    }

    fn move_decisions(&mut self, from: &Key, to: &Key) {
        for stage in &mut self.translations {
            if let Some(mut joined) = stage.take(from) {
                if let Some(mut present) = stage.get(to).cloned() {
                    present.absorb(&joined);
                    joined = present;
                }
                stage.set(to, Some(joined));
                stage.inherit(to, from);
            }
        }
        if let Some(ids) = self.distinct.take(from).filter(|_| self.distinct.get(to).is_none()) {
            self.distinct.set(to, Some(ids));
        }
    }
}
