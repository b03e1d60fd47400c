//! `--export`: a file of each language's gaps.

use std::num::NonZeroUsize;

use anyhow::Context;
use chest_cli::{Status, counted, note, say};
use chest_db::Build;
use chest_model::{TextField, json};
use chest_review::gaps::{Gap, gaps, language_coverage};
use chest_review::{Glossary, staging};
use chest_store::{Store, files};
use indexmap::IndexMap;
use translate_gaps::manifest::Manifest;
use translate_gaps::resolve::is_untranslated;
use translate_gaps::{by_source, marked, po};

use crate::folder::{Folder, Format, read_text};
use crate::returned::Returned;

/// Gaps by the fingerprint of their source.
type Texts = IndexMap<String, Vec<Gap>>;

pub(crate) fn run(store: &Store, format: Format, max_chars: Option<NonZeroUsize>) -> anyhow::Result<Status> {
    let state = store.load()?;
    let mut failures = Vec::new();
    for language in state.build.decisions.languages() {
        let folder = Folder { paths: &store.paths, language };
        let texts = by_source(gaps(&state.build, language));
        let written = match format {
            Format::Po => write_po(&folder, &texts, &state.glossary),
            Format::Txt => write_marked(&folder, &state.build, &texts, max_chars),
        };
        // One language's files must not hold up the others.
        let place = match written {
            Ok(place) => place,
            Err(error) => {
                failures.push(format!("{language} was not exported: {error:#}"));
                continue;
            }
        };

        let [names, descs] = TextField::ALL.map(|field| language_coverage(&state.build, field, language));
        let work = match texts.len() {
            0 => "no gaps".to_owned(),
            count => format!("{} to translate in {place}", counted(count, "text", "texts")),
        };
        say!(
            "{language}: names {}/{}, descriptions {}/{}; {work}",
            names.have,
            names.of,
            descs.have,
            descs.of
        );
    }
    anyhow::ensure!(failures.is_empty(), "{}", failures.join("\n"));
    Ok(Status::Done)
}

/// Says where it wrote.
fn write_po(folder: &Folder<'_>, texts: &Texts, glossary: &Glossary) -> anyhow::Result<String> {
    let file = folder.file("po");
    let earlier = if file.exists() { read_text(&file)? } else { String::new() };
    let updated = po::write(folder.language, texts, glossary, &earlier)
        .with_context(|| format!("{} may hold translations, so mend or remove it first", file.display()))?;
    files::write(&file, updated)?;
    Ok(file.display().to_string())
}

/// Says where it wrote.
fn write_marked(
    folder: &Folder<'_>,
    build: &Build,
    texts: &Texts,
    max_chars: Option<NonZeroUsize>,
) -> anyhow::Result<String> {
    let (manifest, parts) = cut_into_parts(Manifest::new(folder.language, texts), texts, max_chars);
    let mut place = folder.file("txt").display().to_string();
    let mut outputs = IndexMap::from([(folder.file("txt"), parts.concat())]);
    if max_chars.is_some() && !parts.is_empty() {
        place += &format!(", and in {}", counted(parts.len(), "part", "parts"));
        for (number, part) in (1..).zip(parts) {
            outputs.insert(folder.file(&format!("{number}.txt")), part);
        }
    }

    if folder.manifest().ok().as_ref() != Some(&manifest) {
        check_all_is_imported(folder, build)?;
        set_aside_translations(folder)?;
    }
    // Any that are still here belong to this very export, so their translator can go on with them.
    let edited = folder.edited_in_place();
    for file in &edited {
        note!(Warning: "{} has been edited, and is left as it is", file.display());
    }

    for file in folder.exported() {
        if !outputs.contains_key(&file) && !edited.contains(&file) {
            std::fs::remove_file(&file).with_context(|| format!("cannot remove {}", file.display()))?;
        }
    }
    files::write(&folder.file("map.json"), json::render(&manifest))?;
    for (file, text) in outputs {
        if !edited.contains(&file) {
            files::write(&file, text)?;
        }
    }
    Ok(place)
}

/// The export's lines in parts of at most `max_chars`, and the manifest that says which part each is in.
fn cut_into_parts(
    mut manifest: Manifest,
    texts: &Texts,
    max_chars: Option<NonZeroUsize>,
) -> (Manifest, Vec<String>) {
    let limit = max_chars.map_or(usize::MAX, NonZeroUsize::get);
    let (mut parts, mut room): (Vec<String>, usize) = (Vec::new(), 0);
    for (index, gaps) in texts.values().enumerate() {
        let marker = manifest.marker(index);
        let line = marked::write_line(&marker, &gaps[0].source);
        let length = line.chars().count();
        if length > limit {
            note!(Warning: "warning: [{marker}] alone is over --max-chars, and gets a part to itself");
        }

        match parts.last_mut() {
            Some(part) if length <= room => part.push_str(&line),
            _ => {
                parts.push(line);
                room = limit;
            }
        }
        room = room.saturating_sub(length);
        manifest.lines[index].part = parts.len();
    }
    (manifest, parts)
}

/// A translation can be imported only with the map of its own export, which a new export replaces.
fn check_all_is_imported(folder: &Folder<'_>, build: &Build) -> anyhow::Result<()> {
    let files = folder.translated();
    if files.is_empty() || folder.manifest().is_err() {
        return Ok(());
    }

    let mut returned = Returned::read(folder, build, &files, Format::Txt)?;
    returned.translated.retain(|(gap, text)| !is_untranslated(gap, text));
    let waiting = staging::not_yet_imported(build, folder.language, &returned.translated);
    let names: Vec<String> = files.iter().map(|file| file.display().to_string()).collect();
    anyhow::ensure!(
        waiting.is_empty() && returned.problems.is_empty(),
        "there are translations in {} that have not been imported; run translate-gaps --import {} first, \
         or move them out of the folder",
        names.join(" and "),
        folder.language
    );
    Ok(())
}

/// Moves away what the new export would replace, and what would pass for its translation by having no markers.
fn set_aside_translations(folder: &Folder<'_>) -> anyhow::Result<()> {
    let manifest = folder.manifest().unwrap_or_default();
    let mut unmarked = folder.saved_apart();
    unmarked.retain(|file| !read_text(file).is_ok_and(|text| marked::has_markers(&text, &manifest)));
    for file in folder.edited_in_place().iter().chain(&unmarked) {
        folder.set_aside(file)?;
    }
    Ok(())
}
