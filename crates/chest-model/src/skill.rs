use std::fmt;

use chest_text::{Lang, Language};
use serde::{Deserialize, Serialize};

use crate::phrases::phrase;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    #[default]
    Untrained,
    Trained,
    Master,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Untrained, Self::Trained, Self::Master];

    /// How many of a lock's first links this skill takes away.
    pub fn links_removed(self) -> usize {
        self as usize
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Untrained => "untrained",
            Self::Trained => "trained",
            Self::Master => "master",
        }
    }

    pub fn word(self, language: impl Into<Language>) -> &'static str {
        phrase(self.name(), language.into())
    }

    /// A chest's `name` as its entry for this skill has it. The lock that everyone starts with goes unmarked.
    pub fn mark(self, name: &str, language: impl Into<Language>) -> String {
        match self {
            Self::Untrained => name.to_owned(),
            _ => format!("{name} ({})", self.word(language)),
        }
    }

    /// `name` without the skill that an entry has at its end.
    pub fn strip_from(name: &str, lang: Lang) -> &str {
        Self::unmark(name, lang.into())
    }

    /// [`strip_from`](Self::strip_from) in any language.
    pub fn unmark(name: &str, language: Language) -> &str {
        let words = language.by_nearness().flat_map(|near| Self::ALL.map(|skill| skill.word(near)));
        let strip = |word| name.strip_suffix(')')?.strip_suffix(word)?.strip_suffix(" (");
        words.into_iter().find_map(strip).unwrap_or(name)
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
