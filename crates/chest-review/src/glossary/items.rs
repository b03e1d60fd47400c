//! Names composed from item ids: `ItAt_Ring_Strong_02` is "Ring of strength II".
//!
//! The longest start of the id that the glossary has gives the name. A `{}` in it stands for the rest of the id.

use chest_model::{GameItem, spaced};

use chest_text::{Language, Texts};

use super::{Glossary, MOST_WORDS};

/// The first of a kind goes without, since many kinds have no second.
const GRADES: [&str; 10] = ["", "", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
/// A recipe's id names its product without the product's own prefix.
const PRODUCTS: [&str; 3] = ["", "ItMw", "ItFo"];

impl Glossary {
    /// Words that the glossary lacks stay as the id has them.
    pub fn item_name(&self, id: &str, language: Language) -> String {
        let words: Vec<&str> = id.splitn(2 * MOST_WORDS, '_').collect();
        Some(self.item_phrase(&words, language)).filter(|name| !name.is_empty()).unwrap_or(id.to_owned())
    }

    /// `item` with a name, and one for each holder, in each of `languages`. The names that it has already win.
    pub fn describe_item(&self, id: &str, item: &GameItem, languages: &[Language]) -> GameItem {
        let mut described = item.clone();
        let composed = languages.iter().map(|&language| (language.into(), self.item_name(id, language)));
        described.name = composed.chain(item.name.clone()).collect();
        for holder in &mut described.holders {
            let object = holder.id.split_once('_').filter(|(prefix, _)| prefix.eq_ignore_ascii_case("IO"));
            let id = holder.chest.as_deref().or(object.map(|(_, rest)| rest)).unwrap_or(&holder.id);
            let composed: Texts = self.compose_name(id, languages);
            holder.name = composed.into_iter().chain(holder.name.clone()).collect();
        }
        described
    }

    fn item_phrase(&self, words: &[&str], language: Language) -> String {
        let known = (1..=words.len().min(MOST_WORDS)).rev().find_map(|length| {
            let run = words[..length].concat();
            let of_item = |prefix| self.lookup(true, &format!("{prefix}{run}"), language);
            let text =
                PRODUCTS.into_iter().find_map(of_item).or_else(|| self.lookup(false, &run, language))?;
            Some((length, text.to_owned()))
        });
        let (length, text) = match (known, words) {
            (Some(known), _) => known,
            (None, []) => return String::new(),
            (None, [word, ..]) => (1, as_written(word)),
        };
        let rest = self.item_phrase(&words[length..], language);
        let name = if text.contains("{}") { text.replace("{}", &rest) } else { format!("{text} {rest}") };
        name.trim_matches([' ', ':']).to_owned()
    }
}

fn as_written(word: &str) -> String {
    let is_prefix = word.len() == 4 && word.starts_with("It");
    let grade = word.parse::<usize>().ok().and_then(|number| GRADES.get(number).copied());
    grade.or(is_prefix.then_some("")).map_or_else(|| spaced(word), str::to_owned)
}
