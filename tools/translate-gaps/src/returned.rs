//! What has come back from translators, in one file or several.

use std::path::{Path, PathBuf};

use chest_cli::counted;
use chest_db::Build;
use chest_review::gaps::Gap;
use indexmap::IndexMap;
use translate_gaps::resolve::{Resolved, Translation, is_untranslated, resolve};
use translate_gaps::{Problem, marked, po};

use crate::folder::{Folder, Format, read_text};

#[derive(Default)]
pub(crate) struct Returned {
    pub(crate) translated: Vec<(Gap, String)>,
    /// What keeps everything out, each with its file.
    pub(crate) problems: Vec<String>,
    /// What keeps only its own line or file out.
    pub(crate) left_out: Vec<String>,
    /// What else the reader should know.
    pub(crate) remarks: Vec<String>,
    pub(crate) filled_since: usize,
}

impl Returned {
    /// Where two of `files` translate one gap, the later one counts.
    pub(crate) fn read(
        folder: &Folder<'_>,
        build: &Build,
        files: &[PathBuf],
        format: Format,
    ) -> anyhow::Result<Self> {
        let (mut returned, mut by_gap) = (Self::default(), IndexMap::new());
        for file in files {
            let text = read_text(file)?;
            if text.trim().is_empty() {
                returned.left_out.push(format!("{}: {}", file.display(), Problem::EmptyFile));
                continue;
            }
            let outcome = if format == Format::Po || po::looks_like_po(&text) {
                returned.read_po(folder, build, &text)
            } else {
                returned.read_marked(folder, build, file, &text)?
            };

            let in_file = |problem: &Problem| format!("{}: {problem}", file.display());
            let resolved = match outcome {
                Ok(resolved) => resolved,
                Err(problems) if matches!(problems[..], [Problem::OtherExport(_)]) => {
                    Resolved { left_out: problems, ..Resolved::default() }
                }
                Err(problems) => {
                    returned.problems.extend(problems.iter().map(in_file));
                    continue;
                }
            };
            returned.left_out.extend(resolved.left_out.iter().map(in_file));
            returned.filled_since += resolved.filled_since;
            for (gap, text) in resolved.translated {
                let place = (gap.entry.id.clone(), gap.field);
                if !by_gap.contains_key(&place) || !is_untranslated(&gap, &text) {
                    by_gap.insert(place, (gap, text));
                }
            }
        }
        returned.translated = by_gap.into_values().collect();
        Ok(returned)
    }

    fn read_po(&mut self, folder: &Folder<'_>, build: &Build, text: &str) -> Result<Resolved, Vec<Problem>> {
        let contents = po::read(text, folder.language).map_err(|problem| vec![problem])?;
        if contents.unfinished > 0 {
            let count = counted(contents.unfinished, "message", "messages");
            self.remarks.push(format!("Left as gaps, being untranslated or fuzzy: {count}"));
        }
        resolve(build, folder.language, &contents.translations)
    }

    /// The outer error is about the export's map, and the inner ones are about `file`.
    fn read_marked(
        &mut self,
        folder: &Folder<'_>,
        build: &Build,
        file: &Path,
        text: &str,
    ) -> anyhow::Result<Result<Resolved, Vec<Problem>>> {
        let (manifest, file) = (folder.manifest()?, file.display());
        let lines = match marked::read(text, &manifest) {
            Ok(lines) => lines,
            Err(problems) => return Ok(Err(problems)),
        };

        if !lines.is_empty() && !marked::has_markers(text, &manifest) {
            self.remarks
                .push(format!("{file} has no markers, so its lines are taken in order; look them over"));
        }
        if lines.len() < manifest.lines.len() {
            let elsewhere = counted(manifest.lines.len() - lines.len(), "line", "lines");
            self.remarks.push(format!("{file} is a part: {elsewhere} of the export are in others"));
        }

        let mut translations = Vec::new();
        for marked::Translated { index, line, text } in lines {
            translations.push(Translation { line, of: (&manifest.lines[index]).into(), text });
        }
        Ok(resolve(build, folder.language, &translations))
    }
}
