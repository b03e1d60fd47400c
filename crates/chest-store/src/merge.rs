//! Merging the decisions of two branches.

use std::path::{Path, PathBuf};

use chest_db::{Build, Conflict, Decisions};

use crate::files::{self, Locked, MAX_JSON_BYTES, MAX_TEXT_BYTES, parse_data};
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
#[derive(Debug)]
pub struct Revision {
    /// What to call it in a message.
    pub name: PathBuf,
    pub bytes: Vec<u8>,
}

impl Revision {
    pub fn read(path: &Path) -> Result<Self, StoreError> {
        Ok(Self { name: path.to_owned(), bytes: files::read(path, MAX_JSON_BYTES)? })
    }

    fn decisions(&self) -> Result<Decisions, StoreError> {
        parse_data(&self.name, &self.bytes, |text| Decisions::parse(text.to_owned()))
    }
}

impl Store {
    /// Writes the merge of a base, ours and theirs to `out`, and gives its conflicts.
    pub fn merge(
        &self,
        [base, ours, theirs]: &[Revision; 3],
        out: &Path,
    ) -> Result<Vec<Conflict>, StoreError> {
        let file = Locked::new(out)?;
        // The ini only tells which side changed a chest's first texts. Without it, that is a conflict.
        let ini = files::read(&self.paths.ini(), MAX_TEXT_BYTES)
            .ok()
            .and_then(|bytes| chest_ini::parse(&bytes).ok());
        // Git gives an empty base where both branches added the file. Any other empty one is damaged.
        let base = if base.bytes.is_empty() { Decisions::default() } else { base.decisions()? };
        let base = Build::new(ini.unwrap_or_default().into(), base.into(), &self.solutions);
        let merged = chest_db::merge(&base, &ours.decisions()?, &theirs.decisions()?, &now())
            .map_err(|error| StoreError::Merge { path: out.to_owned(), error })?;
        files::check_weight(out, merged.text())?;
        file.write(files::in_style_of(&ours.bytes, merged.text()).as_bytes())?;
        Ok(merged.conflicts)
    }
}
