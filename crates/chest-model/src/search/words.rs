//! Typo-tolerant search. Everything is compared in Latin letters, so a name is found in either script.

use std::collections::HashMap;

use chest_text::{fold, words};

use super::Chest;

const MAX_QUERY_WORDS: usize = 12;
/// A game id says whose chest it is, while a name may only say whose it is near.
const GAME_ID: f32 = 1.3;
const NAME: f32 = 1.0;
const TAG: f32 = 0.7;

#[derive(Debug)]
pub(super) struct Index {
    /// Each word, with the chests that have it and the weight of the best field that it is in.
    vocabulary: Vec<(String, Vec<(usize, f32)>)>,
    name_lengths: Vec<usize>,
}

fn latin(word: &str) -> String {
    deunicode::deunicode(word).to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "")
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

impl Index {
    pub(super) fn new(chests: &[Chest]) -> Self {
        let mut postings: HashMap<String, Vec<(usize, f32)>> = HashMap::new();
        for (at, chest) in chests.iter().enumerate() {
            let mut add = |text: &str, weight: f32| {
                for word in words(&fold(text)) {
                    match postings.get_mut(word) {
                        Some(list) if list.last().is_some_and(|&(last, _)| last == at) => {}
                        Some(list) => list.push((at, weight)),
                        None => postings.extend([(word.to_owned(), vec![(at, weight)])]),
                    }
                }
            };
            chest.game_ids().iter().for_each(|id| add(&format!("{id} {}", spaced(id)), GAME_ID));
            chest.entries().iter().flat_map(|entry| entry.name.values()).for_each(|name| add(name, NAME));
            chest.entries().iter().flat_map(|entry| &entry.tags).for_each(|tag| add(tag, TAG));
        }
        Self {
            vocabulary: postings.into_iter().map(|(word, chests)| (latin(&word), chests)).collect(),
            name_lengths: chests
                .iter()
                .map(|chest| chest.title(chest_text::Lang::En).chars().count())
                .collect(),
        }
    }

    /// The places of the chests that have every word of `query`, the best first.
    pub(super) fn search(&self, query: &str) -> Vec<usize> {
        let mut totals: Option<Vec<f32>> = None;
        // The `s` of `Diego's` is no word.
        for asked in words(&fold(query).replace("'s", "").replace("’s", "")).map(latin).take(MAX_QUERY_WORDS)
        {
            let mut scores = vec![0.0_f32; self.name_lengths.len()];
            for (word, chests) in &self.vocabulary {
                if let Some(likeness) = likeness(&asked, word) {
                    chests.iter().for_each(|&(at, weight)| scores[at] = scores[at].max(likeness * weight));
                }
            }
            for (score, total) in scores.iter_mut().zip(totals.iter().flatten()) {
                *score = if *score > 0.0 && *total > 0.0 { *score + total } else { 0.0 };
            }
            totals = Some(scores);
        }
        let totals = totals.unwrap_or_default();
        let mut found: Vec<usize> = (0..totals.len()).filter(|&at| totals[at] > 0.0).collect();
        found.sort_by(|&a, &b| {
            totals[b].total_cmp(&totals[a]).then(self.name_lengths[a].cmp(&self.name_lengths[b]))
        });
        found
    }
}

/// How well `word` answers `asked`: whole, by its start, or with a typo or two. Both are ASCII.
fn likeness(asked: &str, word: &str) -> Option<f32> {
    let is_number = asked.bytes().all(|byte| byte.is_ascii_digit());
    if word == asked || (is_number && word.trim_start_matches('0') == asked) {
        return Some(1.0);
    }
    if word.starts_with(asked) {
        return (!is_number).then_some(0.8);
    }
    let allowed = if is_number { 0 } else { (asked.len() / 4).min(2) };
    if allowed == 0 || word.len() + allowed < asked.len() {
        return None;
    }
    let typos = |part: &str| Some(strsim::osa_distance(asked, part)).filter(|&typos| typos <= allowed);
    let whole = (word.len() <= asked.len() + allowed).then(|| typos(word)).flatten();
    let start = || typos(word.get(..asked.len()).filter(|_| asked.len() > 4)?);
    whole.map(|typos| 0.6 / typos as f32).or_else(|| start().map(|typos| 0.4 / typos as f32))
}
