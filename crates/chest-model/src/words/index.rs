//! Every text that a chest is found by, cut into words once.

use std::collections::HashMap;

use chest_text::Language;

use super::spelling::{Word, letters_of};
use super::vocabulary::VOCABULARY;
use crate::ChestKind;

/// Where a chest has a text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Field {
    GameId,
    Region,
    Name,
    Alias,
    Description,
    Tag,
    /// What its entries are called, which for twins is the other's name too.
    Entry,
    /// What it holds, by name or category.
    Loot,
    /// Its keys, and those who carry them.
    Key,
    /// A landmark that is near it.
    Landmark,
}

pub(crate) const FIELDS: usize = Field::Landmark as usize + 1;

impl Field {
    /// How much it says for a chest that a word stands here.
    pub(crate) fn weight(self) -> f32 {
        match self {
            // A game id says whose chest it is, and where, while a name may only say what it is near.
            Self::GameId => 1.4,
            Self::Region => 1.1,
            Self::Name => 1.0,
            Self::Alias => 0.9,
            Self::Description => 0.8,
            Self::Tag => 0.7,
            Self::Entry | Self::Loot => 0.6,
            Self::Key | Self::Landmark => 0.5,
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Index {
    pub(crate) words: Vec<Word>,
    /// Each different text, once.
    pub(crate) texts: Vec<Text>,
    /// In the catalogue's order.
    pub(crate) chests: Vec<IndexedChest>,
}

/// Its words are places in [`Index::words`]. The ignored ones are left out.
#[derive(Debug, Default)]
pub(crate) struct Text {
    pub(crate) words: Vec<usize>,
    /// The words that stand side by side, with no comma between them.
    pub(crate) neighbours: Vec<[usize; 2]>,
}

#[derive(Debug)]
pub(crate) struct IndexedChest {
    pub(crate) kind: Option<ChestKind>,
    /// Places in [`Index::texts`].
    pub(crate) texts: Vec<(usize, Field)>,
}

#[derive(Default)]
pub(crate) struct IndexBuilder {
    index: Index,
    /// `None` for a word that is ignored.
    word_places: HashMap<String, Option<usize>>,
    text_places: HashMap<String, Option<usize>>,
}

impl IndexBuilder {
    /// The texts that are added next are this chest's.
    pub(crate) fn start_chest(&mut self, kind: Option<ChestKind>) {
        self.index.chests.push(IndexedChest { kind, texts: Vec::new() });
    }

    pub(crate) fn add(&mut self, field: Field, text: &str) {
        let place = match self.text_places.get(text) {
            Some(&place) => place,
            None => self.add_new_text(text),
        };
        if let (Some(place), Some(chest)) = (place, self.index.chests.last_mut()) {
            chest.texts.push((place, field));
        }
    }

    pub(crate) fn add_each<'a>(&mut self, field: Field, texts: impl IntoIterator<Item = &'a String>) {
        for text in texts {
            self.add(field, text);
        }
    }

    pub(crate) fn add_in_each(
        &mut self,
        field: Field,
        languages: &[Language],
        text: &dyn Fn(Language) -> &'static str,
    ) {
        for &language in languages {
            self.add(field, text(language));
        }
    }

    pub(crate) fn finish(self) -> Index {
        self.index
    }

    /// `None` if it has no word that counts.
    fn add_new_text(&mut self, text: &str) -> Option<usize> {
        let mut new = Text::default();
        for clause in text.split([',', ';', ':', '(', ')']) {
            let words: Vec<usize> =
                letters_of(clause).into_iter().filter_map(|word| self.place_of(word)).collect();
            new.neighbours.extend(words.windows(2).map(|pair| [pair[0], pair[1]]));
            new.words.extend(words);
        }

        let mut place = None;
        if !new.words.is_empty() {
            place = Some(self.index.texts.len());
            self.index.texts.push(new);
        }
        self.text_places.insert(text.to_owned(), place);
        place
    }

    fn place_of(&mut self, letters: String) -> Option<usize> {
        if let Some(&place) = self.word_places.get(&letters) {
            return place;
        }
        let mut place = None;
        if !VOCABULARY.is_ignored(&letters) {
            place = Some(self.index.words.len());
            self.index.words.push(Word::new(letters.clone()));
        }
        self.word_places.insert(letters, place);
        place
    }
}
