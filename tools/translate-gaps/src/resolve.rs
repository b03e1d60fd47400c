//! Finds the present gaps that each translated text fills.

use std::collections::{BTreeMap, HashMap, HashSet};

use chest_db::Build;
use chest_model::TextField;
use chest_review::gaps::{Gap, gaps};
use chest_review::limits::check_translation;
use chest_text::{Language, fingerprint};

use crate::manifest::Line;
use crate::plain::{one_line, plain, untouched};
use crate::problem::Problem;

/// A text from a translated file.
#[derive(Debug)]
pub struct Translation<'a> {
    pub line: usize,
    pub of: Of<'a>,
    pub text: String,
}

/// What a text is a translation of.
#[derive(Debug)]
pub enum Of<'a> {
    /// The text with this fingerprint. The place that a PO file's context names takes it before any other text.
    Source { hash: String, context: Option<String> },
    /// All that the Node tool's map knows.
    Place(&'a Line),
}

impl<'a> From<&'a Line> for Of<'a> {
    fn from(line: &'a Line) -> Self {
        match &line.hash {
            Some(hash) => Self::Source { hash: hash.clone(), context: None },
            None => Self::Place(line),
        }
    }
}

#[derive(Debug, Default)]
pub struct Resolved {
    pub translated: Vec<(Gap, String)>,
    /// The lines that have no place. They keep no other line out.
    pub left_out: Vec<Problem>,
    /// How many lines are for gaps that have been filled since the export.
    pub filled_since: usize,
}

/// The `msgctxt` that names a gap's place.
pub(crate) fn context_of(gap: &Gap) -> String {
    format!("{} of {}", gap.field, one_line(&gap.entry.id))
}

/// Whether `text` is only the source of `gap`, as the export wrote it.
pub fn is_untranslated(gap: &Gap, text: &str) -> bool {
    text == untouched(&gap.source)
}

pub fn resolve(
    build: &Build,
    language: Language,
    translations: &[Translation<'_>],
) -> Result<Resolved, Vec<Problem>> {
    let gaps = gaps(build, language);
    let index = GapIndex::new(build, &gaps);
    let (mut resolved, mut problems) = (Resolved::default(), Vec::new());
    // For each gap, by its place in `gaps`, the translation that it takes.
    let mut chosen: BTreeMap<usize, &Translation<'_>> = BTreeMap::new();
    let mut offered = Vec::new();

    for translation in translations {
        let places = match index.places_of(translation) {
            Ok(places) => places,
            Err(problem) => {
                resolved.left_out.push(problem);
                continue;
            }
        };
        let Some(&first) = places.first() else {
            resolved.filled_since += 1;
            continue;
        };
        offered.push((translation, first));

        for at in places {
            let gap = &gaps[at];
            if let Err(fault) = check_translation(gap.field, &gap.source, &translation.text) {
                problems.push(Problem::BadText(translation.line, fault));
                break;
            }
            let is_own = matches!(&translation.of, Of::Source { context: Some(named), .. } if *named == context_of(gap));
            if is_own || !chosen.contains_key(&at) {
                chosen.insert(at, translation);
            }
        }
    }
    if !problems.is_empty() {
        return Err(problems);
    }

    let used: HashSet<(&str, &str)> =
        chosen.iter().map(|(&at, translation)| (&*gaps[at].source, &*translation.text)).collect();
    for (translation, at) in offered {
        if !used.contains(&(&*gaps[at].source, &*translation.text)) {
            resolved.left_out.push(Problem::NoPlaceLeft(translation.line));
        }
    }
    for (at, translation) in chosen {
        resolved.translated.push((gaps[at].clone(), translation.text.clone()));
    }
    Ok(resolved)
}

struct GapIndex<'a> {
    build: &'a Build,
    gaps: &'a [Gap],
    by_source: HashMap<String, Vec<usize>>,
    by_place: HashMap<(&'a str, TextField), usize>,
    /// The fingerprint of every text that the database has.
    present: HashSet<String>,
}

impl<'a> GapIndex<'a> {
    fn new(build: &'a Build, gaps: &'a [Gap]) -> Self {
        let (mut by_source, mut by_place) = (HashMap::<_, Vec<usize>>::new(), HashMap::new());
        for (at, gap) in gaps.iter().enumerate() {
            by_place.insert((gap.entry.id.as_str(), gap.field), at);
            for hash in fingerprints(&gap.source) {
                by_source.entry(hash).or_default().push(at);
            }
        }
        let texts = build.text_owners().flat_map(|built| built.published.all_texts());
        let present = texts.flat_map(|(.., text)| fingerprints(text)).collect();
        Self { build, gaps, by_source, by_place, present }
    }

    /// The gaps that `translation` may fill. There are none if they have been filled since the export.
    fn places_of(&self, translation: &Translation<'_>) -> Result<Vec<usize>, Problem> {
        match &translation.of {
            Of::Source { hash, .. } if !self.present.contains(hash) => {
                Err(Problem::SourceChanged(translation.line))
            }
            Of::Source { hash, .. } => Ok(self.by_source.get(hash).cloned().unwrap_or_default()),
            Of::Place(place) => self.places_of_node_line(place, translation.line),
        }
    }

    fn places_of_node_line(&self, place: &Line, line: usize) -> Result<Vec<usize>, Problem> {
        let Line { key, id, field, .. } = place;
        let group = self.build.group(key);
        let Some(built) =
            group.iter().find(|built| group.len() == 1 || Some(&built.published.id) == id.as_ref())
        else {
            return Err(Problem::NoSuchEntry { line, id: one_line(id.as_deref().unwrap_or(key.as_str())) });
        };

        let owner =
            self.build.chest_of(&built.translated).map_or(built.translated.id.as_str(), |chest| chest.id());
        let Some(&at) = self.by_place.get(&(owner, *field)) else { return Ok(Vec::new()) };
        // A chest may go by the text of another of its entries, which this line does not translate.
        let gap = &self.gaps[at];
        let is_same_source = built.translated.text(*field, &gap.from) == Some(&gap.source);
        Ok(if is_same_source { vec![at] } else { Vec::new() })
    }
}

/// A manifest has the fingerprint of a source itself, and a PO file holds its [`plain`] form.
fn fingerprints(source: &str) -> Vec<String> {
    let mut both = vec![fingerprint([source]), fingerprint([plain(source)])];
    both.dedup();
    both
}
