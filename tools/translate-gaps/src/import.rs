use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use chest_cli::{Status, counted, note, say};
use chest_db::Build;
use chest_review::gaps::{Gap, gaps};
use chest_review::staging;
use chest_store::{Paths, Store, files};
use chest_text::{Lang, fingerprint};
use translate_gaps::manifest::{Line, Manifest};
use translate_gaps::{Problem, by_source, marked, po};

use crate::{Format, gaps_file};

const MOST_LISTED: usize = 20;

/// What a translated text is a translation of.
enum Of<'a> {
    Source(String),
    /// All that the Node tool's map knows.
    Place(&'a Line),
}

pub(crate) fn run(
    store: &Store,
    lang: Lang,
    file: Option<&PathBuf>,
    format: Format,
) -> anyhow::Result<Status> {
    let transaction = store.begin()?;
    let state = store.load()?;
    let mut translated = Vec::new();
    for file in file.map_or_else(|| default_files(&store.paths, lang, format), |file| vec![file.clone()]) {
        translated.extend(read(&store.paths, &state.build, lang, &file, format)?);
    }
    transaction.commit(staging::import(&state.build, lang, &translated))?;

    let state = store.load()?;
    let staged = staging::staged(&state.build, &state.glossary);
    let held = staged.iter().filter(|staged| staged.slot.code == lang.code() && !staged.is_ready()).count();
    say!("Staged {} in {lang}; {held} flagged", counted(translated.len(), "text", "texts"));
    note!("Next: translate-gaps --check");
    Ok(Status::Done)
}

/// The translated file or, if there is none, the translated parts.
fn default_files(paths: &Paths, lang: Lang, format: Format) -> Vec<PathBuf> {
    let whole = gaps_file(paths, lang, if format == Format::Po { "po" } else { "translated.txt" });
    let exported = (1..).take_while(|number| gaps_file(paths, lang, &format!("{number}.txt")).exists());
    let parts = exported.map(|number| gaps_file(paths, lang, &format!("{number}.translated.txt")));
    let parts: Vec<PathBuf> = parts.filter(|part| part.exists()).collect();
    if format == Format::Po || whole.exists() || parts.is_empty() { vec![whole] } else { parts }
}

fn read(
    paths: &Paths,
    build: &Build,
    lang: Lang,
    file: &Path,
    format: Format,
) -> anyhow::Result<Vec<(Gap, String)>> {
    let text = files::read_text(file)?;
    let resolved = if format == Format::Po || po::looks_like_po(&text) {
        po::read(&text, lang).map_err(|problem| vec![problem]).and_then(|units| {
            let (done, undone): (Vec<_>, Vec<_>) = units.into_iter().partition(|unit| !unit.is_fuzzy && !unit.text.is_empty());
            if !undone.is_empty() {
                note!(Warning: "Left as gaps, being untranslated or fuzzy: {}", counted(undone.len(), "message", "messages"));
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
            let of = |index: usize| manifest.lines[index].hash.clone().map_or(Of::Place(&manifest.lines[index]), Of::Source);
            resolve(build, lang, lines.into_iter().map(|line| (line.line, of(line.index), line.text)))
        })
    };
    resolved.map_err(|problems| {
        problems.iter().take(MOST_LISTED).for_each(|problem| note!(Bad: "{}: {problem}", file.display()));
        anyhow::anyhow!("nothing was imported, because of {}", counted(problems.len(), "problem", "problems"))
    })
}

/// Finds the present gaps that each text fills. One whose gaps have been filled since is skipped.
fn resolve<'a>(
    build: &Build,
    lang: Lang,
    texts: impl Iterator<Item = (usize, Of<'a>, String)>,
) -> Result<Vec<(Gap, String)>, Vec<Problem>> {
    let by_hash = by_source(gaps(build, lang));
    let by_place: HashMap<_, &Gap> =
        by_hash.values().flatten().map(|gap| ((gap.entry.id.as_str(), gap.field), gap)).collect();
    let present: HashSet<String> = build
        .all()
        .iter()
        .flat_map(|built| built.entry.all_texts())
        .map(|(.., text)| fingerprint([text]))
        .collect();

    let (mut resolved, mut problems) = (Vec::new(), Vec::new());
    for (line, of, text) in texts {
        let gaps: Option<Vec<&Gap>> = match of {
            Of::Source(hash) => {
                present.contains(&hash).then(|| by_hash.get(&hash).into_iter().flatten().collect())
            }
            Of::Place(Line { key, id, field, .. }) => {
                let group = build.group(key);
                let entry =
                    group.iter().find(|built| group.len() == 1 || Some(&built.entry.id) == id.as_ref());
                entry.map(|built| {
                    by_place.get(&(built.entry.id.as_str(), *field)).copied().into_iter().collect()
                })
            }
        };
        match gaps {
            Some(gaps) => resolved.extend(gaps.into_iter().map(|gap| (gap.clone(), text.clone()))),
            None => problems.push(Problem::SourceChanged(line)),
        }
    }
    if problems.is_empty() { Ok(resolved) } else { Err(problems) }
}
