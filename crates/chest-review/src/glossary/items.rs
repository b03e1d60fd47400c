//! Names composed from item ids: `ItAt_Ring_Strong_02` is "Ring of strength II".
//!
//! The longest start of the id that the glossary has gives the name. A `{}` in it stands for the rest of the id.

use chest_model::{GameItem, HolderKind, spaced};
use chest_text::{Language, Texts};

use super::{Glossary, MOST_WORDS, Scope};

/// The first of a kind goes without, since many kinds have no second.
const GRADES: [&str; 10] = ["", "", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
/// A recipe's id names its product without the product's own prefix.
const PRODUCTS: [&str; 3] = ["", "ItMw", "ItFo"];

impl Glossary {
    /// Words that the glossary lacks stay as the id has them.
    pub fn item_name(&self, id: &str, language: Language) -> String {
        let words: Vec<&str> = id.splitn(2 * MOST_WORDS, '_').collect();
        let name = self.item_phrase(&words, language);
        if name.is_empty() { id.to_owned() } else { name }
    }

    /// `item` with a name, and one for each holder, in each of `languages`. The names that it has already win.
    pub fn describe_item(&self, id: &str, item: &GameItem, languages: &[Language]) -> GameItem {
        let mut described = item.clone();
        let composed = languages.iter().map(|&language| (language.into(), self.item_name(id, language)));
        described.name = composed.chain(item.name.clone()).collect();
        for holder in &mut described.holders {
            let object = holder.id.split_once('_').filter(|(prefix, _)| prefix.eq_ignore_ascii_case("IO"));
            let id = holder.chest.as_deref().or(object.map(|(_, rest)| rest)).unwrap_or(&holder.id);
            let composed: Texts = match holder.kind {
                HolderKind::Character => self.character_name(id, languages),
                HolderKind::Chest | HolderKind::Corpse => self.compose_name(id, languages),
            };
            holder.name = composed.into_iter().chain(holder.name.clone()).collect();
        }
        described
    }

    /// A character's id is their camp, their guild, their name and perhaps a number: `OC_EBR_Gomez_100`.
    fn character_name(&self, id: &str, languages: &[Language]) -> Texts {
        let name = id.rsplit('_').find(|part| part.contains(char::is_alphabetic)).unwrap_or(id);
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let in_language = |language| {
            self.lookup(Scope::Everything, name, language).map_or_else(|| spaced(name), str::to_owned)
        };
        languages.iter().map(|&language| (language.into(), in_language(language))).collect()
    }

    fn item_phrase(&self, words: &[&str], language: Language) -> String {
        let Some(first) = words.first() else { return String::new() };
        let (length, text) =
            self.longest_item_start(words, language).unwrap_or_else(|| (1, as_written(first)));
        let rest = self.item_phrase(&words[length..], language);
        let name = if text.contains("{}") { text.replace("{}", &rest) } else { format!("{text} {rest}") };
        name.trim_matches([' ', ':']).to_owned()
    }

    /// The number of words in the longest start of `words` that the glossary has, and what it says for them.
    fn longest_item_start(&self, words: &[&str], language: Language) -> Option<(usize, String)> {
        for length in (1..=words.len().min(MOST_WORDS)).rev() {
            let run = words[..length].concat();
            let of_item = |prefix| self.lookup(Scope::Items, &format!("{prefix}{run}"), language);
            let text = PRODUCTS.into_iter().find_map(of_item);
            if let Some(text) = text.or_else(|| self.lookup(Scope::Everything, &run, language)) {
                return Some((length, text.to_owned()));
            }
        }
        None
    }
}

/// A word of an id that the glossary lacks. A number is a grade, and a prefix such as `ItAt` says nothing.
fn as_written(word: &str) -> String {
    if let Some(grade) = word.parse().ok().and_then(|number: usize| GRADES.get(number)) {
        return (*grade).to_owned();
    }
    let is_prefix = word.len() == 4 && word.starts_with("It");
    if is_prefix { String::new() } else { spaced(word) }
}
