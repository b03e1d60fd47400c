//! Changes to the entries of one lock.

use std::sync::Arc;

use chest_ini::UniqueIds;
use chest_model::Entry;
use lock_key::Key;

use super::Editor;
use super::texts::Group;
use crate::build::Home;
use crate::{Built, Origin, Patch, RecordTexts};

/// An entry as it is written, and the row that holds it.
#[derive(Clone)]
pub(super) struct Kept {
    pub(super) entry: Arc<Entry>,
    pub(super) home: Home,
    /// The line of its record, for as long as it is nothing but that record.
    pub(super) line: Option<usize>,
}

/// What a lock's records said when they were last shown.
#[derive(Clone, Default)]
pub(super) struct Seen {
    pub(super) texts: Vec<RecordTexts>,
    pub(super) pictures: Vec<String>,
}

/// One lock as the verdict leaves it.
#[derive(Clone, Default)]
pub(super) struct LockDraft {
    pub(super) kept: Vec<Kept>,
    /// The keys under which the ini has its records, and how many those are.
    pub(super) written_keys: Vec<Key>,
    pub(super) records: usize,
    /// `None` under an override of the Node toolchain, which did not keep that.
    pub(super) seen: Option<Seen>,
    /// The places of the overrides that its own takes over from.
    pub(super) overrides: Vec<usize>,
}

impl From<&Built> for Kept {
    fn from(built: &Built) -> Self {
        let line = if let Origin::Ini { line } = built.origin { Some(line) } else { None };
        Self { entry: built.written.clone(), home: built.home.clone(), line }
    }
}

impl Editor<'_> {
    fn kept(&self, key: &Key) -> Vec<Kept> {
        let stored = || self.build.group(key).into_iter().filter(|built| built.origin != Origin::Derived);
        self.drafts.get(key).map_or_else(|| stored().map(Kept::from).collect(), |draft| draft.kept.clone())
    }

    /// The entries of a lock as they are now written. Derived ones are not among them.
    pub fn written(&self, key: &Key) -> Vec<Arc<Entry>> {
        self.kept(key).into_iter().map(|kept| kept.entry).collect()
    }

    /// [`written`](Self::written), with their translations.
    pub fn entries(&self, key: &Key) -> Vec<Arc<Entry>> {
        self.translated(&self.group(key)).0.into_iter().map(Arc::new).collect()
    }

    fn group(&self, key: &Key) -> Group {
        let kept = self.kept(key);
        let foreign = kept.iter().filter_map(|kept| self.build.foreign_key(&kept.home, key));
        let keys = std::iter::once(key).chain(foreign).cloned().collect();
        Group { keys, written: kept.iter().map(|kept| Entry::clone(&kept.entry)).collect(), is_chest: false }
    }

    pub(super) fn draft(&mut self, key: &Key) -> &mut LockDraft {
        if !self.drafts.contains_key(key) {
            let build = self.build;
            let source = build.sources.get(key);
            let row = source.and(build.override_of(key));
            let draft = LockDraft {
                kept: self.kept(key),
                written_keys: source.map(|source| source.written_keys.clone()).unwrap_or_default(),
                records: build.records(key).len(),
                seen: match row {
                    Some(row) if row.replaces.is_some() || !build.unseen_records(row).is_empty() => {
                        Seen::by(row)
                    }
                    _ => Some(self.present_records(key)),
                },
                overrides: source.and(build.override_at.get(key)).into_iter().copied().collect(),
            };
            // A hand-made override may hold entries of other locks. All that share a row are drafted together.
            let homes = draft.kept.iter().filter_map(|kept| kept.home.records_of());
            let lodgers = row.into_iter().flat_map(|row| &row.entries).filter_map(|entry| entry.valid());
            let related: Vec<Key> = homes.chain(lodgers.map(|entry| entry.key())).cloned().collect();
            self.drafts.insert(key.clone(), draft);
            related.iter().for_each(|other| _ = self.draft(other));
        }
        &mut self.drafts[key]
    }

    fn present_records(&self, key: &Key) -> Seen {
        let records = self.build.records(key);
        let pictures = records.iter().flat_map(|record| record.img.clone()).collect();
        Seen { texts: records.into_iter().map(RecordTexts::from).collect(), pictures }
    }

    /// Notes that the ini's present records of a lock have been seen.
    pub fn acknowledge(&mut self, key: &Key) {
        self.draft(key).seen = Some(self.present_records(key));
    }

    /// Notes that of a lock's records, only those that its entries hold in full have been seen.
    pub fn acknowledge_the_known(&mut self, key: &Key) {
        let unseen =
            self.build.override_of(key).map(|row| self.build.unseen_records(row)).unwrap_or_default();
        let mut seen = Seen { pictures: Vec::new(), ..self.present_records(key) };
        seen.texts.retain(|old| !unseen.iter().any(|record| old.is_of(record)));
        self.draft(key).seen = Some(seen);
    }

    /// Makes `entries`, which must have the lock `key`, all that it has, as they are.
    pub fn set_entries(&mut self, key: &Key, entries: Vec<Arc<Entry>>) {
        if entries.len() < 2 {
            self.distinct.take(key);
        }
        let mut before = std::mem::take(&mut self.draft(key).kept);
        for entry in entries {
            let at =
                before.iter().position(|old| old.entry.id == entry.id).or((!before.is_empty()).then_some(0));
            let home = at.map_or(Home::Records(key.clone()), |at| before.remove(at).home);
            self.draft(key).kept.push(Kept { entry, home, line: None });
        }
    }

    /// Makes one entry of all that a lock has. It loses no language by that, and outlives the records if any did.
    pub fn merge(&mut self, key: &Key, merged: Entry) {
        let before = self.entries(key);
        let added = self.kept(key).into_iter().map(|kept| kept.home).find(|home| home.records_of().is_none());
        let mut group = Group { written: vec![merged], ..self.group(key) };
        let mut wanted = self.translated(&group).0;
        for (field, code, text) in before.iter().flat_map(|entry| entry.all_texts()) {
            wanted[0].texts_mut(field).entry(code.to_owned()).or_insert_with(|| text.to_owned());
        }
        self.keep_texts(&mut group, &wanted);
        self.keep_as_aliases(&before, &wanted[0]);
        self.set_entries(key, group.written.into_iter().map(Arc::new).collect());
        self.draft(key).kept[0].home = added.unwrap_or(Home::Records(key.clone()));
    }

    /// `id`, or with a suffix if a curated entry has it. Those of the ini give way.
    pub(super) fn free_id(&self, id: &str) -> String {
        let untouched =
            self.build.all().iter().filter(|built| !self.drafts.contains_key(built.written.key()));
        let untouched = untouched.filter(|built| matches!(built.origin, Origin::Override | Origin::Addition));
        let drafted = self.drafts.values().flat_map(|draft| &draft.kept).map(|kept| &kept.entry);
        let mut ids = UniqueIds::default();
        let alike =
            untouched.map(|built| &built.written).chain(drafted).filter(|entry| entry.id.starts_with(id));
        alike.for_each(|entry| _ = ids.reserve(&entry.id));
        ids.claim(id)
    }

    /// Adds an entry that stays whatever the ini has.
    pub fn add(&mut self, mut entry: Entry) {
        entry.id = self.free_id(&entry.id);
        let key = entry.key().clone();
        self.draft(&key).kept.push(Kept { entry: entry.into(), home: Home::Addition(None), line: None });
    }

    /// Changes the entry `id` of lock `key`. A new lock is a correction.
    pub fn patch(&mut self, key: &Key, id: &str, patch: &Patch) {
        let mut group = self.group(key);
        let Some(at) = group.written.iter().position(|entry| entry.id == id) else { return };
        self.patch_texts(&mut group, at, &Patch { lock: None, ..patch.clone() });
        let moves_alone = patch.lock.as_ref().filter(|lock| lock.key() != key && group.written.len() > 1);
        // Its translations stay with the others, so it takes them along as texts.
        let moving = moves_alone.map(|lock| self.translated(&group).0[at].with_lock(lock));
        for (index, (entry, old)) in group.written.into_iter().zip(self.written(key)).enumerate() {
            if entry != *old {
                let kept = &mut self.draft(key).kept[index];
                (kept.entry, kept.line) = (entry.into(), None);
            }
        }
        if let Some((ids, new_id)) = self.distinct.get(key).zip(patch.id.as_ref()) {
            let renamed = ids.iter().map(|known| if known == id { new_id } else { known }.clone());
            self.distinct.set(key, Some(renamed.collect()));
        }
        match (moving, &patch.lock) {
            (Some(moving), _) => {
                self.remove(key, &moving.id);
                self.add(moving);
            }
            (None, Some(lock)) => self.correct(key, lock),
            (None, None) => {}
        }
    }

    /// Takes one entry out. The last of its lock [drops](Self::drop_lock) the lock.
    pub fn remove(&mut self, key: &Key, id: &str) {
        self.draft(key).kept.retain(|kept| kept.entry.id != id);
        match self.draft(key).kept.len() {
            0 => self.drop_lock(key),
            1 => drop(self.distinct.take(key)),
            _ => {}
        }
    }

    /// Takes a lock out of the database, and keeps it out when the ini is read again.
    pub fn drop_lock(&mut self, key: &Key) {
        if !self.draft(key).written_keys.is_empty() {
            self.drops.insert(key.clone(), true);
        } else if self.build.chests_at(key).next().is_none() {
            self.drop_translations(key);
        }
        self.set_entries(key, Vec::new());
    }

    pub(super) fn drop_translations(&mut self, key: &Key) {
        self.translations.iter_mut().for_each(|stage| drop(stage.take(key)));
    }

    /// Says that the entries of a lock are different chests.
    pub fn mark_distinct(&mut self, key: &Key) {
        let ids = self.written(key).iter().map(|entry| entry.id.clone()).collect();
        self.distinct.set(key, Some(ids));
    }
}

impl Seen {
    pub(super) fn by(row: &crate::Override) -> Option<Self> {
        Some(Self {
            texts: row.replaces.clone()?,
            pictures: row.pictures_seen().map(str::to_owned).collect(),
        })
    }
}
