use std::num::NonZeroUsize;

use anyhow::Context;
use chest_cli::{Status, counted, note, say};
use chest_model::{TextField, json};
use chest_review::gaps::{Gap, gaps, language_coverage};
use chest_store::{Paths, Store, files};
use chest_text::Language;
use indexmap::IndexMap;
use translate_gaps::manifest::Manifest;
use translate_gaps::{by_source, marked, po};

use crate::{Format, gaps_file};

pub(crate) fn run(store: &Store, format: Format, max_chars: Option<NonZeroUsize>) -> anyhow::Result<Status> {
    let (state, paths) = (store.load()?, &store.paths);
    for lang in state.build.decisions.languages() {
        let texts = by_source(gaps(&state.build, lang));
        let file = gaps_file(paths, lang, if format == Format::Po { "po" } else { "txt" });
        let mut parts = String::new();
        if format == Format::Po {
            let earlier =
                if file.exists() { po::read(&files::read_text(&file)?, lang) } else { Ok(Vec::new()) };
            let earlier = earlier.with_context(|| {
                format!("{} may hold translations, so mend or remove it first", file.display())
            })?;
            files::write(&file, po::write(lang, &texts, &state.glossary, &earlier)?)?;
        } else if let count @ 1.. = write_marked(paths, lang, &texts, max_chars)? {
            parts = format!(", and in {}", counted(count, "part", "parts"));
        }
        let [names, descs] = TextField::ALL.map(|field| language_coverage(&state.build, field, lang));
        let work = match texts.len() {
            0 => "no gaps".to_owned(),
            count => format!("{} to translate in {}{parts}", counted(count, "text", "texts"), file.display()),
        };
        say!("{lang}: names {}/{}, descriptions {}/{}; {work}", names.have, names.of, descs.have, descs.of);
    }
    Ok(Status::Done)
}

/// Gives the number of parts written beside the whole text.
fn write_marked(
    paths: &Paths,
    lang: Language,
    texts: &IndexMap<String, Vec<Gap>>,
    max_chars: Option<NonZeroUsize>,
) -> anyhow::Result<usize> {
    let mut manifest = Manifest::new(lang, texts);
    let limit = max_chars.map_or(usize::MAX, NonZeroUsize::get);
    let (mut parts, mut room): (Vec<String>, usize) = (Vec::new(), 0);
    for (index, gaps) in texts.values().enumerate() {
        let line = marked::write_line(&manifest.marker(index), &gaps[0].source);
        let length = line.chars().count();
        if length > limit {
            note!(Warning: "warning: [{}] alone is over --max-chars, and gets a part to itself", manifest.marker(index));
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
    files::write(&gaps_file(paths, lang, "map.json"), json::render(&manifest))?;
    files::write(&gaps_file(paths, lang, "txt"), parts.concat())?;

    parts.retain(|_| max_chars.is_some());
    let part_file = |number: usize| gaps_file(paths, lang, &format!("{number}.txt"));
    (1..).zip(&parts).try_for_each(|(number, part)| files::write(&part_file(number), part))?;
    let left_over = (parts.len() + 1..).map(part_file).take_while(|file| file.exists());
    left_over
        .collect::<Vec<_>>()
        .iter()
        .try_for_each(std::fs::remove_file)
        .context("cannot remove the parts of the last export")?;
    Ok(parts.len())
}
