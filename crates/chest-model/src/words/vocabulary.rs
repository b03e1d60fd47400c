//! What the search knows of languages: `vocabulary.txt`, read once.

use std::sync::LazyLock;

use chest_text::fold_typed;

use super::spelling::{Word, letters_of, sound_of};
use crate::ChestKind;

pub(crate) static VOCABULARY: LazyLock<Vocabulary> =
    LazyLock::new(|| Vocabulary::read(include_str!("../../vocabulary.txt")));

#[derive(Default)]
pub(crate) struct Vocabulary {
    ignored: Vec<String>,
    title: Vec<String>,
    entering: Vec<String>,
    /// The sounds of each language's endings.
    endings: Vec<Vec<String>>,
    pub(crate) meanings: Vec<Meaning>,
}

/// Words for one thing.
pub(crate) struct Meaning {
    pub(crate) words: Vec<Word>,
    /// Set if they are the words for a chest, or for a door.
    pub(crate) kind: Option<ChestKind>,
}

impl Vocabulary {
    fn read(text: &str) -> Self {
        let mut vocabulary = Self::default();
        let mut section = "";
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let meaning =
                |kind| Meaning { words: letters_of(line).into_iter().map(Word::new).collect(), kind };
            match section {
                _ if line.starts_with('[') => section = line,
                "[ignored]" => vocabulary.ignored.extend(letters_of(line)),
                "[title]" => vocabulary.title.extend(letters_of(line)),
                "[entering]" => vocabulary.entering.extend(letters_of(line)),
                "[endings]" => {
                    let sound = |ending: &str| sound_of(ending.trim_matches('-'));
                    vocabulary.endings.push(fold_typed(line).split(' ').map(sound).collect());
                }
                "[chest]" => vocabulary.meanings.push(meaning(Some(ChestKind::Chest))),
                "[door]" => vocabulary.meanings.push(meaning(Some(ChestKind::Door))),
                _ => vocabulary.meanings.push(meaning(None)),
            }
        }
        vocabulary
    }

    pub(crate) fn is_ignored(&self, letters: &str) -> bool {
        self.ignored.iter().any(|word| word == letters)
    }

    pub(crate) fn is_in_title(&self, letters: &str) -> bool {
        self.title.iter().any(|word| word == letters)
    }

    pub(crate) fn asks_the_way_in(&self, letters: &str) -> bool {
        self.entering.iter().any(|word| word == letters)
    }

    pub(crate) fn are_forms_of_one(&self, a: &Word, b: &Word) -> bool {
        a.is_form_of(b, &self.endings)
    }

    /// What `word` may mean. A word that is listed as it stands is not also taken for a form of another.
    pub(crate) fn meanings_of(&self, word: &Word) -> Vec<&Meaning> {
        let having = |is_it: &dyn Fn(&Word) -> bool| -> Vec<&Meaning> {
            self.meanings.iter().filter(|meaning| meaning.words.iter().any(is_it)).collect()
        };
        let listed = having(&|known| known.letters == word.letters);
        if !listed.is_empty() {
            return listed;
        }
        let is_latin = word.letters.is_ascii();
        having(&|known| known.letters.is_ascii() == is_latin && self.are_forms_of_one(word, known))
    }
}
