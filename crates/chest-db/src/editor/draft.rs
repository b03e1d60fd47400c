//! A *draft* is one lock's entries as a verdict leaves them, before they are turned into rows of the file.

use std::sync::Arc;

use chest_model::Entry;
use lock_key::{Key, Lock};

use crate::build::Build;
use crate::decisions::{Override, RecordTexts};
use crate::entries::{Built, Home, Origin};

/// An entry as it is stored, and the row that holds it.
#[derive(Clone)]
pub(super) struct Kept {
    pub(super) entry: Arc<Entry>,
    pub(super) home: Home,
    /// The line of its record, for as long as it is nothing but that record.
    pub(super) line: Option<usize>,
}

impl From<&Built> for Kept {
    fn from(built: &Built) -> Self {
        let line = if let Origin::Ini { line } = built.origin { Some(line) } else { None };
        Self { entry: built.stored.clone(), home: built.home.clone(), line }
    }
}

/// What a lock's records said when they were last shown.
#[derive(Clone, Default)]
pub(super) struct Seen {
    pub(super) texts: Vec<RecordTexts>,
    pub(super) pictures: Vec<String>,
}

impl Seen {
    /// `None` for an override of the Node toolchain, which did not keep that.
    pub(super) fn by(row: &Override) -> Option<Self> {
        let pictures = row.pictures_seen().map(str::to_owned).collect();
        Some(Self { texts: row.replaces.clone()?, pictures })
    }

    /// The records of `key` as the ini has them now.
    pub(super) fn present_records(build: &Build, key: &Key) -> Self {
        let records = build.records(key);
        let pictures = records.iter().flat_map(|record| record.img.clone()).collect();
        Self { texts: records.into_iter().map(RecordTexts::from).collect(), pictures }
    }
}

#[derive(Clone, Default)]
pub(super) struct LockDraft {
    pub(super) kept: Vec<Kept>,
    /// The keys under which the ini has its records, and how many those are.
    pub(super) written_keys: Vec<Key>,
    pub(super) records: usize,
    /// `None` under an override of the Node toolchain.
    pub(super) seen: Option<Seen>,
    /// The places of the overrides that its own takes over from.
    pub(super) overrides: Vec<usize>,
}

impl LockDraft {
    /// The lock `key` as `build` has it.
    pub(super) fn of(build: &Build, key: &Key) -> Self {
        let mut draft = Self {
            kept: build.entries.stored_group(key).into_iter().map(Kept::from).collect(),
            seen: Some(Seen::present_records(build, key)),
            ..Self::default()
        };
        let Some(of_lock) = build.ini_records.get(key) else { return draft };

        draft.written_keys.clone_from(&of_lock.written_keys);
        draft.records = of_lock.records.len();
        draft.overrides.extend(build.override_at.get(key));
        if let Some(row) = build.override_of(key)
            && (row.replaces.is_some() || !build.unseen_records(row).is_empty())
        {
            draft.seen = Seen::by(row);
        }
        draft
    }

    /// Takes in all that another lock had, with its entries on this one's `lock`.
    pub(super) fn take_in(&mut self, other: Self, lock: &Lock) {
        if self.written_keys.is_empty() {
            self.seen = Some(Seen::default());
        }
        match (&mut self.seen, other.seen) {
            (Some(seen), Some(more)) => {
                seen.texts.extend(more.texts);
                seen.pictures.extend(more.pictures);
            }
            _ => self.seen = None,
        }
        for kept in other.kept {
            self.kept.push(Kept { entry: kept.entry.with_lock(lock).into(), ..kept });
        }
        self.written_keys.extend(other.written_keys);
        self.records += other.records;
        self.overrides.extend(other.overrides);
    }
}
