//! No file that a command is told to write may replace one that the tools read.

use std::path::{Path, PathBuf};

use crate::{Paths, StoreError, files, report};

/// The files and folders of `db/` that are read. Each counts even while it is absent, as the next run would read it.
const INPUTS_IN_DB: [&str; 9] = [
    "chests.ini",
    "db-decisions.json",
    "glossary.json",
    "submissions.jsonl",
    "pictures",
    "samples",
    "sources",
    "cache",
    "gaps",
];

impl Paths {
    /// Checks the database's path and the report's, which are easily given in the wrong order.
    pub(crate) fn check_outputs(&self) -> Result<(), StoreError> {
        self.check_is_no_input(&self.out)?;
        self.check_is_no_input(&self.report)?;
        if is_within(&self.report, &self.out) || holds_data(&self.report) {
            return Err(StoreError::Overlap(self.report.clone()));
        }
        Ok(())
    }

    /// Checks a file that is written besides those two.
    pub fn check_export(&self, file: &Path) -> Result<(), StoreError> {
        self.check_is_no_input(file)?;
        let built = [&self.out, &self.report, &Self::at(&self.root).out];
        if built.iter().any(|built| is_within(file, built)) {
            return Err(StoreError::Overlap(file.to_owned()));
        }
        Ok(())
    }

    fn check_is_no_input(&self, output: &Path) -> Result<(), StoreError> {
        let mut inputs = vec![self.ini(), self.decisions()];
        // A folder given as one of those is a mistake that reading it will name.
        inputs.retain(|input| !input.is_dir());
        inputs.extend(INPUTS_IN_DB.map(|name| self.in_db(name)));
        if inputs.iter().any(|input| is_within(output, input)) {
            return Err(StoreError::Overlap(output.to_owned()));
        }
        Ok(())
    }
}

/// Whether writing `output` would replace `place`, or a file in it. A device like `/dev/null` is never replaced.
fn is_within(output: &Path, place: &Path) -> bool {
    let is_device = output.exists() && !output.is_file();
    !is_device && resolved(output).starts_with(resolved(place))
}

/// `path` with its links and dots resolved, as far as it exists.
fn resolved(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for part in &std::path::absolute(path).unwrap_or(path.to_owned()) {
        if part == ".." {
            resolved.pop();
        } else {
            resolved.push(part);
        }
        resolved = resolved.canonicalize().unwrap_or(resolved);
    }
    resolved
}

/// `build-db INI OUT DECISIONS`, with the report left out, would write a report over any decisions.
fn holds_data(report: &Path) -> bool {
    let is_named_like_data = report.extension().is_some_and(|ending| ending == "json" || ending == "ini");
    if !is_named_like_data || !report.is_file() {
        return false;
    }
    !files::read_text(report).is_ok_and(|text| text.is_empty() || text.starts_with(report::TITLE))
}
