//! `--import`: from translated files into staging.

use std::path::PathBuf;

use chest_cli::{Status, counted, note, say};
use chest_review::staging;
use chest_store::Store;
use chest_text::Language;

use crate::folder::{Folder, Format};
use crate::returned::Returned;

const MOST_LISTED: usize = 20;

pub(crate) fn run(
    store: &Store,
    language: Language,
    file: Option<&PathBuf>,
    format: Format,
) -> anyhow::Result<Status> {
    let folder = Folder { paths: &store.paths, language };
    let files = match file {
        Some(file) => vec![file.clone()],
        None => default_files(&folder, format)?,
    };

    let (mut returned, mut replaced) = (Returned::default(), 0);
    store.decide::<anyhow::Error>(|state| {
        returned = Returned::read(&folder, &state.build, &files, format)?;
        check(&returned)?;
        for (gap, text) in &returned.translated {
            if staging::is_replaced(&state.build, language, gap, text) {
                replaced += 1;
            }
        }
        Ok(staging::import(&state.build, language, &returned.translated))
    })?;

    for line in &returned.left_out {
        say!(Warning: "{line}");
    }
    let state = store.load()?;
    let staged = staging::staged(&state.build, &state.glossary);
    let held = staged.iter().filter(|text| text.slot.code == language.code() && !text.is_ready()).count();
    say!(
        "Staged {} in {language}; {held} flagged",
        counted(returned.translated.len() - replaced, "text", "texts")
    );
    if replaced > 0 {
        say!("Left as you fixed, edited or discarded them: {}", counted(replaced, "text", "texts"));
    }
    if returned.filled_since > 0 {
        say!(
            "Not needed, as the database has them by now: {}",
            counted(returned.filled_since, "text", "texts")
        );
    }
    note!("Next: translate-gaps --check");
    Ok(Status::Done)
}

/// The text files with translations in them, or else the PO file.
fn default_files(folder: &Folder<'_>, format: Format) -> anyhow::Result<Vec<PathBuf>> {
    let (po, texts) = (folder.file("po"), folder.translated());
    if format == Format::Po || (texts.is_empty() && po.exists()) {
        return Ok(vec![po]);
    }
    anyhow::ensure!(
        !texts.is_empty(),
        "there is nothing to import; after translate-gaps --export, translate {} in place, or save it as {}",
        folder.file("txt").display(),
        folder.file("translated.txt").display()
    );
    if po.exists() {
        note!(Warning: "{} is there too; --format po reads that", po.display());
    }
    Ok(texts)
}

/// Refuses files that are damaged, or in which no line has a place.
fn check(returned: &Returned) -> anyhow::Result<()> {
    let has_nothing = returned.problems.is_empty() && returned.translated.is_empty();
    let problems = if has_nothing { &returned.left_out } else { &returned.problems };
    if problems.is_empty() {
        for remark in &returned.remarks {
            note!(Warning: "{remark}");
        }
        return Ok(());
    }

    for problem in problems.iter().take(MOST_LISTED) {
        note!(Bad: "{problem}");
    }
    anyhow::bail!("nothing was imported, because of {}", counted(problems.len(), "problem", "problems"))
}
