//! `db/submissions.jsonl`: a submission a line. Lines are only ever added, so git can merge two branches' by union.

use chest_review::submissions::{self, Receipt};

use crate::files::{self, Locked, MAX_TEXT_BYTES};
use crate::{Store, StoreError};

impl Store {
    /// Keeps what is new in `text` for the queue, and says what became of each piece. `source` is where it is from.
    pub fn submit(&self, text: &str, source: &str) -> Result<Vec<Receipt>, StoreError> {
        let path = self.paths.submissions();
        let file = Locked::new(&path)?;
        let state = self.load()?;
        let (receipts, new) = submissions::take(&state.context(), state.catalogue(), text, source)?;
        if new.is_empty() {
            return Ok(receipts);
        }

        let old = files::read_optional(&path, MAX_TEXT_BYTES)?.unwrap_or_default();
        let mut lines = files::parse_json(&path, &old, |text| Ok(text.to_owned()))?;
        if !lines.is_empty() && !lines.ends_with('\n') {
            lines.push('\n');
        }
        for submission in &new {
            lines += &format!("{}\n", serde_json::json!(submission));
        }
        if lines.len() as u64 > MAX_TEXT_BYTES {
            return Err(StoreError::TooLarge { path, limit: MAX_TEXT_BYTES });
        }
        file.write(files::in_style_of(&old, &lines).as_bytes())?;
        Ok(receipts)
    }
}
