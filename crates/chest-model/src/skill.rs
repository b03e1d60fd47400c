use chest_text::Language;
use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use crate::phrases::phrase;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[derive(Display, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Skill {
    #[default]
    Untrained,
    Trained,
    Master,
}

impl Skill {
    pub const ALL: [Self; 3] = *Self::VARIANTS.as_array().unwrap();

    /// How many of a lock's first links this skill takes away.
    pub fn links_removed(self) -> usize {
        self as usize
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn word(self, language: Language) -> &'static str {
        phrase(self.name(), language)
    }

    /// A chest's `name` as its entry for this skill has it. The lock that everyone starts with goes unmarked.
    pub fn mark(self, name: &str, language: Language) -> String {
        match self {
            Self::Untrained => name.to_owned(),
            _ => format!("{name} ({})", self.word(language)),
        }
    }

    /// `name` without the skill that an entry has at its end.
    pub fn unmark(name: &str, language: Language) -> &str {
        let words = language.by_nearness().flat_map(|near| Self::ALL.map(|skill| skill.word(near)));
        let strip = |word| name.strip_suffix(')')?.strip_suffix(word)?.strip_suffix(" (");
        words.into_iter().find_map(strip).unwrap_or(name)
    }
}
