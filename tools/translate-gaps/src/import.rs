use std::path::{Path, PathBuf};

use chest_cli::{Status, counted, note, say};
use chest_db::Build;
use chest_review::gaps::Gap;
use chest_review::staging;
use chest_store::{Paths, Store, files};
use chest_text::Language;
use translate_gaps::manifest::Manifest;
use translate_gaps::resolve::{Of, Resolved, resolve};
use translate_gaps::{marked, po};

use crate::{Format, gaps_file};

const MOST_LISTED: usize = 20;

pub(crate) fn run(
    store: &Store,
    lang: Language,
    file: Option<&PathBuf>,
    format: Format,
) -> anyhow::Result<Status> {
    let (mut count, mut replaced) = (0, 0);
    store.decide::<anyhow::Error>(|state| {
        let mut translated = Vec::new();
        for file in file.map_or_else(|| default_files(&store.paths, lang, format), |file| vec![file.clone()])
        {
            translated.extend(read(&store.paths, &state.build, lang, &file, format)?);
        }
        replaced = translated
            .iter()
            .filter(|(gap, text)| staging::is_replaced(&state.build, lang, gap, text))
            .count();
        count = translated.len() - replaced;
        Ok(staging::import(&state.build, lang, &translated))
    })?;

    let state = store.load()?;
    let staged = staging::staged(&state.build, &state.glossary);
    let held = staged.iter().filter(|staged| staged.slot.code == lang.code() && !staged.is_ready()).count();
    say!("Staged {} in {lang}; {held} flagged", counted(count, "text", "texts"));
    if replaced > 0 {
        say!("Left as you fixed, edited or discarded them: {}", counted(replaced, "text", "texts"));
    }
    note!("Next: translate-gaps --check");
    Ok(Status::Done)
}

/// The translated file or else, whichever is there, the translated parts or the PO file.
fn default_files(paths: &Paths, lang: Language, format: Format) -> Vec<PathBuf> {
    let file = |ending: &str| gaps_file(paths, lang, ending);
    let (whole, po) = (file("translated.txt"), file("po"));
    let exported = (1..).take_while(|number| file(&format!("{number}.txt")).exists());
    let parts = exported.map(|number| file(&format!("{number}.translated.txt"))).filter(|part| part.exists());
    let texts: Vec<PathBuf> = if whole.exists() { vec![whole.clone()] } else { parts.collect() };
    match (texts.is_empty(), po.exists()) {
        _ if format == Format::Po => vec![po],
        (true, true) => vec![po],
        (true, false) => vec![whole],
        (false, true) => {
            note!(Warning: "{} is there too; --format po reads that", po.display());
            texts
        }
        (false, false) => texts,
    }
}

fn read(
    paths: &Paths,
    build: &Build,
    lang: Language,
    file: &Path,
    format: Format,
) -> anyhow::Result<Vec<(Gap, String)>> {
    let text = files::read_text(file)?;
    let resolved = if format == Format::Po || po::looks_like_po(&text) {
        po::read(&text, lang).map_err(|problem| vec![problem]).and_then(|units| {
            let (done, undone): (Vec<_>, Vec<_>) =
                units.into_iter().partition(|unit| !unit.is_fuzzy && !unit.text.is_empty());
            if !undone.is_empty() {
                let count = counted(undone.len(), "message", "messages");
                note!(Warning: "Left as gaps, being untranslated or fuzzy: {count}");
            }
            resolve(build, lang, done.into_iter().map(|unit| (unit.line, Of::Source(unit.hash), unit.text)))
        })
    } else {
        let map = gaps_file(paths, lang, "map.json");
        anyhow::ensure!(map.exists(), "{} does not exist; run translate-gaps --export first", map.display());
        let manifest = files::parse_json(&map, &files::read(&map, files::MAX_JSON_BYTES)?, Manifest::parse)?;
        marked::read(&text, &manifest).and_then(|lines| {
            if !lines.is_empty() && !marked::has_markers(&text, &manifest) {
                note!(Warning: "{} has no markers, so its lines are taken in order; look them over", file.display());
            }
            let left = manifest.lines.len() - lines.len();
            if left > 0 {
                note!("{} is a part: {} of the export are in others", file.display(), counted(left, "line", "lines"));
            }
            resolve(build, lang, lines.into_iter().map(|line| (line.line, (&manifest.lines[line.index]).into(), line.text)))
        })
    };
    let Resolved { translated, left_out, .. } = resolved.map_err(|problems| {
        problems.iter().take(MOST_LISTED).for_each(|problem| note!(Bad: "{}: {problem}", file.display()));
        anyhow::anyhow!("nothing was imported, because of {}", counted(problems.len(), "problem", "problems"))
    })?;
    left_out.iter().for_each(|problem| say!(Warning: "{}: {problem}", file.display()));
    Ok(translated)
}
