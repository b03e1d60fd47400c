//! Finding a chest by words: its names, its region, its tags and what it holds, in every language.

use std::collections::HashMap;

use chest_text::{Language, words};

use super::spelling::{fold, latin, likeness, terms};
use super::{Catalogue, Chest, Reading};

const MAX_QUERY_WORDS: usize = 12;
const MAX_QUERY_CHARS: usize = 300;
/// A game id says whose chest it is, and where, while a name may only say what it is near.
const GAME_ID: f32 = 1.3;
const REGION: f32 = 1.1;
const NAME: f32 = 1.0;
const ALIAS: f32 = 0.9;
const TAG: f32 = 0.7;
/// What its entries are called, which for twins is the other's name too.
const ENTRY: f32 = 0.6;
const LOOT: f32 = 0.5;
const SYNONYM: f32 = 0.7;

/// Chests by their places, each with the weight of the best field that has the word.
type Postings = Vec<(usize, f32)>;

#[derive(Debug)]
pub(super) struct Index {
    vocabulary: HashMap<String, Postings>,
    name_lengths: Vec<usize>,
}

/// Puts a space where a game id runs words together, as in `CorKalom` and `Guard230`.
pub fn spaced(id: &str) -> String {
    let mut text = String::new();
    let mut previous = ' ';
    for c in id.chars() {
        let starts_word =
            (c.is_uppercase() && previous.is_lowercase()) || (c.is_numeric() && previous.is_alphabetic());
        text.extend(starts_word.then_some(' ').into_iter().chain([if c == '_' { ' ' } else { c }]));
        previous = c;
    }
    text
}

/// Gives `add` every text that `chest` is found by, with its weight.
fn texts(catalogue: &Catalogue, chest: &Chest, languages: &[Language], add: &mut dyn FnMut(&str, f32)) {
    let about = chest.about();
    for id in chest.game_ids() {
        add(&format!("{id} {}", spaced(id)), if id == chest.id() { GAME_ID } else { ENTRY });
    }
    about.name.values().for_each(|name| add(name, NAME));
    about.aliases.iter().for_each(|alias| add(alias, ALIAS));
    about.tags.iter().for_each(|tag| add(tag, TAG));
    if let Some(region) = chest.region() {
        languages.iter().for_each(|&language| add(region.title(language), REGION));
    }
    for entry in chest.entries() {
        entry.name.values().chain(&entry.tags).for_each(|text| add(text, ENTRY));
    }
    for item in chest.facts().loot.iter().filter_map(|loot| catalogue.item(&loot.item)) {
        item.name.values().for_each(|name| add(name, LOOT));
    }
}

impl Index {
    pub(super) fn new(catalogue: &Catalogue) -> Self {
        let languages = catalogue.languages();
        let mut as_written: HashMap<String, Postings> = HashMap::new();
        for (at, chest) in catalogue.chests().iter().enumerate() {
            texts(catalogue, chest, &languages, &mut |text, weight| {
                for word in words(&fold(text)) {
                    match as_written.get_mut(word) {
                        Some(list)
                            if list.last().is_some_and(|&(last, best)| last == at && best >= weight) => {}
                        Some(list) => list.push((at, weight)),
                        None => drop(as_written.insert(word.to_owned(), vec![(at, weight)])),
                    }
                }
            });
        }
        let mut vocabulary: HashMap<String, Postings> = HashMap::new();
        for (word, chests) in as_written {
            vocabulary.entry(latin(&word)).or_default().extend(chests);
        }
        let name_length = |chest: &Chest| chest.title(Language::EN).chars().count();
        Self { vocabulary, name_lengths: catalogue.chests().iter().map(name_length).collect() }
    }

    /// The places of the chests that have every word of `query`, the best first. If there are none, those that have
    /// most of them.
    pub(super) fn search(&self, query: &str) -> (Reading, Vec<usize>) {
        let query: String = query.chars().take(MAX_QUERY_CHARS).collect();
        let terms: Vec<_> =
            terms(&query).into_iter().flat_map(|term| self.split(term)).take(MAX_QUERY_WORDS).collect();
        let chests = self.name_lengths.len();
        let (mut counts, mut totals) = (vec![0; chests], vec![0.0_f32; chests]);
        for term in &terms {
            let scores = self.scores(term);
            // A word that few chests have says more.
            let rarity = (1.0 + chests as f32 / scores.iter().sum::<f32>().max(1.0)).ln();
            for (at, score) in scores.into_iter().enumerate().filter(|&(_, score)| score > 0.0) {
                counts[at] += 1;
                totals[at] += score * rarity;
            }
        }
        let (reading, least) = if counts.contains(&terms.len()) {
            (Reading::Words, terms.len())
        } else {
            (Reading::SomeWords, terms.len() / 2 + 1)
        };
        let mut found: Vec<usize> = (0..chests).filter(|&at| counts[at] >= least.max(1)).collect();
        found.sort_by(|&a, &b| {
            totals[b].total_cmp(&totals[a]).then(self.name_lengths[a].cmp(&self.name_lengths[b]))
        });
        (reading, found)
    }

    /// An unknown word that is two known ones run together, as `oldcamp` is, counts as those two.
    fn split(&self, term: Vec<String>) -> Vec<Vec<String>> {
        let is_known = |word: &str| word.len() > 2 && self.vocabulary.contains_key(word);
        let halves = match &term[..] {
            [word] if !self.vocabulary.keys().any(|known| known.starts_with(word)) => (1..word.len())
                .filter_map(|at| word.split_at_checked(at))
                .find(|(head, tail)| is_known(head) && is_known(tail)),
            _ => None,
        };
        halves.map(|(head, tail)| vec![vec![head.to_owned()], vec![tail.to_owned()]]).unwrap_or(vec![term])
    }

    /// How well each chest answers a word, or else one of the synonyms that follow it.
    fn scores(&self, term: &[String]) -> Vec<f32> {
        let mut scores = vec![0.0_f32; self.name_lengths.len()];
        let mut add = |chests: &Postings, likeness: f32| {
            chests.iter().for_each(|&(at, weight)| scores[at] = scores[at].max(likeness * weight));
        };
        for (word, chests) in &self.vocabulary {
            let synonym = || term.contains(word).then_some(SYNONYM);
            if let Some(likeness) = likeness(&term[0], word).into_iter().chain(synonym()).reduce(f32::max) {
                add(chests, likeness);
            }
        }
        scores
    }
}
