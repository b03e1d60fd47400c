//! One language's files in `db/gaps/`. That folder is not in git, so what a translator has typed is never replaced.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use chest_cli::note;
use chest_store::{Paths, files};
use chest_text::{Language, fingerprint};
use translate_gaps::manifest::Manifest;
use translate_gaps::{marked, po};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    Txt,
    Po,
}

pub(crate) struct Folder<'a> {
    pub(crate) paths: &'a Paths,
    pub(crate) language: Language,
}

impl Folder<'_> {
    /// `db/gaps/gaps-LANG.ENDING`
    pub(crate) fn file(&self, ending: &str) -> PathBuf {
        self.paths.in_db(&format!("gaps/gaps-{}.{ending}", self.language))
    }

    pub(crate) fn manifest(&self) -> anyhow::Result<Manifest> {
        let map = self.file("map.json");
        anyhow::ensure!(map.exists(), "{} does not exist; run translate-gaps --export first", map.display());
        Ok(files::parse_json(&map, &files::read(&map, files::MAX_JSON_BYTES)?, Manifest::parse)?)
    }

    /// The text files that the last export wrote: the whole, and its parts.
    pub(crate) fn exported(&self) -> Vec<PathBuf> {
        self.whole_and_parts("txt")
    }

    /// Their translations, where those were saved under a name of their own.
    pub(crate) fn saved_apart(&self) -> Vec<PathBuf> {
        self.whole_and_parts("translated.txt")
    }

    fn whole_and_parts(&self, ending: &str) -> Vec<PathBuf> {
        let mut found = Vec::new();
        for number in 1.. {
            let names = ["txt", "translated.txt"].map(|ending| self.file(&format!("{number}.{ending}")));
            if !names.iter().any(|name| name.exists()) {
                break;
            }
            found.push(self.file(&format!("{number}.{ending}")));
        }
        found.push(self.file(ending));
        found.retain(|file| file.exists());
        found
    }

    /// The exported files that may hold someone's typing.
    pub(crate) fn edited_in_place(&self) -> Vec<PathBuf> {
        let manifest = self.manifest().unwrap_or_default();
        let mut edited = self.exported();
        edited
            .retain(|file| !files::read_text(file).is_ok_and(|text| marked::is_untouched(&text, &manifest)));
        edited
    }

    /// Every text file with translations in it, the one that was saved last at the end.
    pub(crate) fn translated(&self) -> Vec<PathBuf> {
        // The Node tool's map does not say what was exported, so its export cannot be told from a translation.
        let is_our_export = self.manifest().is_ok_and(|manifest| manifest.export.is_some());
        let mut translated = if is_our_export { self.edited_in_place() } else { Vec::new() };
        translated.extend(self.saved_apart());
        translated.sort_by_cached_key(|file| fs::metadata(file).and_then(|found| found.modified()).ok());
        translated
    }

    /// Moves a file into `db/gaps/old/`, under a name that no other text gets.
    pub(crate) fn set_aside(&self, file: &Path) -> anyhow::Result<()> {
        let bytes = files::read(file, files::MAX_TEXT_BYTES)?;
        let hash = fingerprint([bytes.escape_ascii().to_string()]);
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let kept = self.paths.in_db(&format!("gaps/old/{name}.{hash}.txt"));
        files::write(&kept, bytes)?;
        fs::remove_file(file).with_context(|| format!("cannot remove {}", file.display()))?;
        note!("{} is kept as {}", file.display(), kept.display());
        Ok(())
    }
}

/// The text of a translated file. A PO file that is not in UTF-8 says in its header what it is in.
pub(crate) fn read_text(file: &Path) -> anyhow::Result<String> {
    let bytes = files::read(file, files::MAX_TEXT_BYTES)?;
    let declared = po::declared_encoding(&bytes);
    if std::str::from_utf8(&bytes).is_err()
        && let Some(text) = declared.decode_without_bom_handling_and_without_replacement(&bytes)
    {
        return Ok(text.into_owned());
    }
    let text = chest_text::decode_lines(&bytes).with_context(|| file.display().to_string())?;
    Ok(text.into_owned())
}
