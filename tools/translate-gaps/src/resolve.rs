//! Finds the present gaps that each translated text fills.

use std::collections::{HashMap, HashSet};

use chest_db::Build;
use chest_review::gaps::{Gap, gaps};
use chest_review::limits::check_translation;
use chest_text::{Language, fingerprint};

use crate::manifest::Line;
use crate::{Problem, one_line, plain};

/// What a translated text is a translation of.
pub enum Of<'a> {
    /// The text with this fingerprint.
    Source(String),
    /// All that the Node tool's map knows.
    Place(&'a Line),
}

impl<'a> From<&'a Line> for Of<'a> {
    fn from(line: &'a Line) -> Self {
        line.hash.clone().map_or(Self::Place(line), Self::Source)
    }
}

#[derive(Debug, Default)]
pub struct Resolved {
    pub translated: Vec<(Gap, String)>,
    /// The lines of a Node export that are for records which we don't have, as when we reject them.
    pub left_out: Vec<Problem>,
}

/// A PO file holds the [`plain`] form of its source, and a manifest the fingerprint of the source itself.
fn fingerprints(source: &str) -> impl Iterator<Item = String> {
    let plain = Some(plain(source)).filter(|plain| plain != source);
    plain.map(|plain| fingerprint([plain])).into_iter().chain([fingerprint([source])])
}

/// `texts` come with their lines in the file. One whose gaps have been filled since the export is skipped.
pub fn resolve<'a>(
    build: &Build,
    language: Language,
    texts: impl Iterator<Item = (usize, Of<'a>, String)>,
) -> Result<Resolved, Vec<Problem>> {
    let gaps = gaps(build, language);
    let mut by_source: HashMap<String, Vec<&Gap>> = HashMap::new();
    for gap in &gaps {
        fingerprints(&gap.source).for_each(|hash| by_source.entry(hash).or_default().push(gap));
    }
    let by_place: HashMap<_, &Gap> =
        gaps.iter().map(|gap| ((gap.entry.id.as_str(), gap.field), gap)).collect();
    let sources = build.subjects().flat_map(|built| built.entry.all_texts());
    let present: HashSet<String> = sources.flat_map(|(.., text)| fingerprints(text)).collect();

    let (mut resolved, mut problems, mut found) = (Resolved::default(), Vec::new(), 0);
    for (line, of, text) in texts {
        let filled: Vec<&Gap> = match of {
            Of::Source(hash) if present.contains(&hash) => by_source.get(&hash).cloned().unwrap_or_default(),
            Of::Source(_) => {
                problems.push(Problem::SourceChanged(line));
                continue;
            }
            Of::Place(Line { key, id, field, .. }) => {
                let group = build.group(key);
                let Some(built) =
                    group.iter().find(|built| group.len() == 1 || Some(&built.entry.id) == id.as_ref())
                else {
                    let id = one_line(id.as_deref().unwrap_or(key.as_str()));
                    resolved.left_out.push(Problem::NoSuchEntry { line, id });
                    continue;
                };
                // A chest may go by the text of another of its entries, which this does not translate.
                let subject = build.chest_of(&built.own).map_or(built.own.id.as_str(), |chest| chest.id());
                let gap = by_place.get(&(subject, *field)).copied();
                gap.filter(|gap| built.own.text(*field, &gap.from) == Some(&gap.source)).into_iter().collect()
            }
        };
        let fault = filled.iter().find_map(|gap| check_translation(gap.field, &gap.source, &text).err());
        problems.extend(fault.map(|fault| Problem::BadText(line, fault)));
        resolved.translated.extend(filled.into_iter().map(|gap| (gap.clone(), text.clone())));
        found += 1;
    }
    // With no line that fits, it is the export of some other database.
    if found == 0 {
        problems.append(&mut resolved.left_out);
    }
    if problems.is_empty() { Ok(resolved) } else { Err(problems) }
}
