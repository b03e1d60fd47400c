//! Merging the decisions of two branches.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use chest_db::{Build, CONFLICTS_NOTED, Conflict, Decisions};
use chest_text::DecodeError;
use similar::TextMerge;

use crate::files::{self, Locked, MAX_JSON_BYTES, MAX_TEXT_BYTES, parse_json};
use crate::store::now;
use crate::{Store, StoreError};

/// The names of git's merge drivers for the decisions, and for `chests.json`.
pub const MERGE_DRIVERS: [&str; 2] = ["chest-decisions", "chest-rebuilt"];

/// The lines of a root's `.gitattributes` that give its files to the [drivers](MERGE_DRIVERS).
pub fn git_attributes() -> [String; 3] {
    let [decisions, rebuilt] = MERGE_DRIVERS;
    [
        format!("/db/db-decisions.json merge={decisions}"),
        format!("/chests.json merge={rebuilt}"),
        "/db/submissions.jsonl merge=union".into(),
    ]
}

/// One version of the decisions.
#[derive(Debug, Clone)]
pub struct Revision {
    /// What to call it in a message.
    pub name: PathBuf,
    pub bytes: Vec<u8>,
}

impl Revision {
    pub fn read(path: &Path) -> Result<Self, StoreError> {
        Ok(Self { name: path.to_owned(), bytes: files::read(path, MAX_JSON_BYTES)? })
    }

    pub fn has_conflict_markers(&self) -> bool {
        matches!(self.decisions(), Err(StoreError::Decode { error: DecodeError::ConflictMarkers { .. }, .. }))
    }

    fn decisions(&self) -> Result<Decisions, StoreError> {
        parse_json(&self.name, &self.bytes, |text| Decisions::parse(text.to_owned()))
    }

    /// When each merge in its history noted conflicts.
    fn times_of_conflicts(&self) -> Result<HashSet<String>, StoreError> {
        let history = self.decisions()?.history();
        let history = history.map_err(|error| StoreError::Json { path: self.name.clone(), error })?;
        let notes = history.into_iter().filter(|verdict| verdict.subject == CONFLICTS_NOTED);
        Ok(notes.map(|verdict| verdict.at).collect())
    }

    /// This version with the edits that turned `before` into `after`. `None` if they touch lines that it lacks.
    fn with_edits(&self, before: &[u8], after: &[u8]) -> Option<Self> {
        let [before, own, after] = [before, &self.bytes, after].map(std::str::from_utf8);
        let merged = TextMerge::from_lines(before.ok()?, own.ok()?, after.ok()?);
        if merged.is_conflicted() {
            return None;
        }
        let name = format!("{}, with the edits made since the merge", self.name.display());
        Some(Self { name: name.into(), bytes: merged.to_string().into() })
    }
}

/// A file that git is waiting to have merged.
#[derive(Debug)]
pub struct Unmerged {
    pub base: Revision,
    pub ours: Revision,
    pub theirs: Revision,
    /// What git put in the work tree when the merge stopped, if it still knows.
    pub as_git_left_it: Option<Vec<u8>>,
}

impl Unmerged {
    /// Our version, with whatever has been done to the `present` file since the merge stopped.
    fn ours_as_edited(&self, present: Revision) -> Result<Revision, StoreError> {
        // `git checkout --theirs` is a way to be rid of the markers, and no verdict on all of our work.
        if present.bytes == self.theirs.bytes {
            return Ok(self.ours.clone());
        }
        if !present.has_conflict_markers() {
            return Ok(present);
        }
        let edited = match &self.as_git_left_it {
            Some(unedited) if *unedited == present.bytes => Some(self.ours.clone()),
            Some(unedited) => self.ours.with_edits(unedited, &present.bytes),
            None => None,
        };
        edited.ok_or(StoreError::EditedAmongMarkers(present.name))
    }

    /// Whether `ours` is the result of this very merge. Merging again would bring back conflicts that are settled.
    fn is_merged_in(&self, ours: &Revision) -> Result<bool, StoreError> {
        let mut earlier = self.ours.times_of_conflicts()?;
        earlier.extend(self.theirs.times_of_conflicts()?);
        Ok(!ours.times_of_conflicts()?.is_subset(&earlier))
    }
}

impl Store {
    /// Writes the merge of a base, ours and theirs to `out`, and gives its conflicts.
    pub fn merge(
        &self,
        [base, ours, theirs]: &[Revision; 3],
        out: &Path,
    ) -> Result<Vec<Conflict>, StoreError> {
        self.write_merged([base, ours, theirs], out, &Locked::new(out)?)
    }

    /// Brings their branch into the decisions, in whatever state git and an editor have left those.
    pub fn finish_merge(&self, unmerged: &Unmerged) -> Result<(), StoreError> {
        let path = self.paths.decisions();
        let file = Locked::new(&path)?;
        for branch in [&unmerged.ours, &unmerged.theirs] {
            branch.decisions().map_err(|error| StoreError::DamagedBranch(error.into()))?;
        }

        let ours = unmerged.ours_as_edited(Revision::read(&path)?)?;
        if !unmerged.is_merged_in(&ours)? {
            self.write_merged([&unmerged.base, &ours, &unmerged.theirs], &path, &file)?;
        }
        Ok(())
    }

    fn write_merged(
        &self,
        [base, ours, theirs]: [&Revision; 3],
        out: &Path,
        file: &Locked,
    ) -> Result<Vec<Conflict>, StoreError> {
        // The ini only tells which side changed a chest's first texts. Without it, that is a conflict.
        let ini_bytes = files::read(&self.paths.ini(), MAX_TEXT_BYTES).unwrap_or_default();
        let ini = chest_ini::parse(&ini_bytes).unwrap_or_default();
        // Git gives an empty base where both branches added the file. Any other empty one is damaged.
        let base = if base.bytes.is_empty() { Decisions::default() } else { base.decisions()? };
        let base = Build::new(ini.into(), base.into(), &self.solutions);

        let merged = chest_db::merge(&base, &ours.decisions()?, &theirs.decisions()?, &now())
            .map_err(|error| StoreError::Merge { path: out.to_owned(), error })?;
        files::check_values(out, merged.text())?;
        file.write(files::in_style_of(&ours.bytes, merged.text()).as_bytes())?;
        Ok(merged.conflicts)
    }
}
