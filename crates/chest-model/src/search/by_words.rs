//! Finding a chest by words: its names, its place, its description and what it holds, in every language.

use chest_text::Language;

use super::found::{Found, Reading};
use crate::ids::spaced;
use crate::words::{Field, Index, IndexBuilder, Question, rank};
use crate::{Catalogue, Chest, ChestKind, HolderKind, Offset};

/// A chest this near to a landmark is found by its name.
const METRES_FROM_LANDMARK: f64 = 30.0;

impl Catalogue {
    pub(super) fn by_words(&self, query: &str) -> Vec<Found<'_>> {
        let index = self.word_index.get_or_init(|| self.index_words());
        let mut found = Vec::new();
        for ranked in rank(index, &Question::read(query, &index.words)) {
            let reading = if ranked.has_every_term { Reading::Words } else { Reading::SomeWords };
            found.push(Found::new(&self.chests()[ranked.chest], reading));
        }
        found
    }

    fn index_words(&self) -> Index {
        let mut index = IndexBuilder::default();
        let languages = self.languages();
        for chest in self.chests() {
            index.start_chest(kind_of(chest));
            for id in chest.game_ids() {
                let field = if id == chest.id() { Field::GameId } else { Field::Entry };
                // `Ricelord` may be typed as one word, though another id has `RiceLord`.
                index.add(field, id);
                index.add(field, &spaced(id));
            }
            if let Some(region) = chest.region() {
                index.add_in_each(Field::Region, &languages, &|language| region.title(language));
            }

            let about = chest.about();
            index.add_each(Field::Name, about.name.values());
            index.add_each(Field::Alias, &about.aliases);
            index.add_each(Field::Description, about.desc.values());
            index.add_each(Field::Tag, &about.tags);
            for entry in chest.entries() {
                index.add_each(Field::Entry, entry.name.values());
                index.add_each(Field::Entry, &entry.tags);
            }
            self.index_facts(chest, &languages, &mut index);
        }
        index.finish()
    }

    fn index_facts(&self, chest: &Chest, languages: &[Language], index: &mut IndexBuilder) {
        let facts = chest.facts();
        for item in facts.loot.iter().filter_map(|loot| self.item(&loot.item)) {
            index.add_each(Field::Loot, item.name.values());
            if let Some(category) = item.category() {
                index.add_in_each(Field::Loot, languages, &|language| category.title(language));
            }
        }
        for key in facts.keys.iter().filter_map(|key| self.item(key)) {
            index.add_each(Field::Key, key.name.values());
            for carrier in key.holders.iter().filter(|holder| holder.kind == HolderKind::Character) {
                index.add_each(Field::Key, carrier.name.values());
            }
        }

        let Some(at) = facts.at else { return };
        for landmark in self.landmarks() {
            if Offset::between(landmark.at, at).distance() <= METRES_FROM_LANDMARK {
                index.add_each(Field::Landmark, landmark.name.values());
            }
        }
    }
}

/// Without the game's facts, a game id still tells the two apart.
fn kind_of(chest: &Chest) -> Option<ChestKind> {
    match chest.facts().kind {
        None if chest.region().is_none() => None,
        None if chest.id().contains("_Chest") => Some(ChestKind::Chest),
        None => Some(ChestKind::Door),
        known => known,
    }
}
