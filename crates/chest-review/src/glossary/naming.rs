//! Names composed from game ids: `OC_Chest_Diego_Lock` is "Old Camp, Diego, chest".

use std::collections::HashMap;

use chest_db::{Region, spaced};
use chest_text::{Lang, Texts};

use super::{Glossary, Term};

#[derive(Debug)]
pub(super) struct Index(HashMap<String, usize>);

fn id_word(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Index {
    pub(super) fn new(terms: &[Term]) -> Self {
        Self(terms.iter().map(|term| id_word(term.id.as_ref().unwrap_or(&term.en))).zip(0..).collect())
    }
}

impl Glossary {
    fn lookup(&self, english: &str, lang: Lang) -> Option<String> {
        let of = |glossary: &Self| {
            Some(glossary.terms[*glossary.by_id_word.0.get(&id_word(english))?].text(lang)?.to_owned())
        };
        of(self).or_else(|| of(&Self::built_in()))
    }

    pub fn region_name(&self, region: Region, lang: Lang) -> String {
        region.title(lang).to_owned()
    }

    pub fn compose_name(&self, game_id: &str) -> Texts {
        Lang::ALL.map(|lang| (lang.code().to_owned(), self.compose_in(game_id, lang))).into()
    }

    /// A word that the glossary lacks stays as the id has it.
    fn compose_in(&self, game_id: &str, lang: Lang) -> String {
        let region = Region::of(game_id);
        let mut parts: Vec<(String, &str)> = Vec::new();
        let (mut object, mut ordinal) = (None, None);
        for token in game_id.split('_').skip(usize::from(region != Region::ELSEWHERE)) {
            let word = token.trim_end_matches(|c: char| c.is_ascii_digit());
            let number = token[word.len()..].trim_start_matches('0');
            match (word, parts.last_mut()) {
                ("Lock", _) => {}
                ("Chest" | "Door", _) => object = self.lookup(word, lang),
                // Three digits number a nameless person, and two the chests or doors of one place.
                ("", Some(last)) if number.len() > 2 => last.1 = number,
                ("", _) => ordinal = Some(number),
                _ if number.is_empty() && region.name().ends_with(&format!(" {}", word.to_lowercase())) => {}
                _ => match self.lookup(word, lang) {
                    Some(text) => parts.push((text, number)),
                    None => {
                        let pieces = spaced(word);
                        let pieces = pieces
                            .split(' ')
                            .map(|piece| self.lookup(piece, lang).unwrap_or(piece.to_owned()));
                        parts.push((pieces.collect::<Vec<_>>().join(", "), number));
                    }
                },
            }
        }
        let numbered =
            parts.into_iter().map(|(text, number)| format!("{text} {number}").trim_end().to_owned());
        let place = (region != Region::ELSEWHERE).then(|| self.region_name(region, lang));
        let name = place.into_iter().chain(numbered).chain(object).collect::<Vec<_>>().join(", ");
        format!("{name} {}", ordinal.unwrap_or_default()).trim().to_owned()
    }
}
