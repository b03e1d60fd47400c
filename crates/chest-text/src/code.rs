use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Texts;

const LONGEST_CODE: usize = 8;

/// Any language, by its code: `pl`, `pt-br`. Every database has the four [built-in ones](Self::BUILT_IN), and may add others.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Language([u8; LONGEST_CODE]);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a language code; write one like `pl` or `pt-br`")]
pub struct NotALanguage(String);

impl Language {
    pub const RU: Self = Self(*b"ru\0\0\0\0\0\0");
    pub const EN: Self = Self(*b"en\0\0\0\0\0\0");
    pub const DE: Self = Self(*b"de\0\0\0\0\0\0");
    pub const UK: Self = Self(*b"uk\0\0\0\0\0\0");

    /// The languages that every database has.
    pub const BUILT_IN: [Self; 4] = [Self::RU, Self::EN, Self::DE, Self::UK];

    pub fn code(&self) -> &str {
        std::str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }

    /// The four that every database has, then `added`.
    pub fn all_with(added: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let all: indexmap::IndexSet<Self> = Self::BUILT_IN.into_iter().chain(added).collect();
        all.into_iter().collect()
    }

    /// This language, then those to fall back on, the nearest first.
    pub fn by_nearness(self) -> impl Iterator<Item = Self> {
        let others = match self {
            Self::RU | Self::UK => [Self::RU, Self::UK, Self::EN, Self::DE],
            _ => [Self::EN, Self::DE, Self::RU, Self::UK],
        };
        std::iter::once(self).chain(others.into_iter().filter(move |&other| other != self))
    }

    /// The text that a reader of this language should be shown.
    pub fn pick(self, texts: &Texts) -> Option<&str> {
        let known = self.by_nearness().filter_map(|language| texts.get(language.code()));
        known.chain(texts.values()).map(String::as_str).find(|text| !text.trim().is_empty())
    }
}

impl FromStr for Language {
    type Err = NotALanguage;

    fn from_str(written: &str) -> Result<Self, NotALanguage> {
        let code = written.to_ascii_lowercase().replace('_', "-");
        let code = if code == "ua" { "uk" } else { &code };
        let is_part = |part: &str, longest| {
            (2..=longest).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_lowercase())
        };
        let (language, variant) = code.split_once('-').map_or((code, None), |(a, b)| (a, Some(b)));
        if !is_part(language, 3) || variant.is_some_and(|variant| !is_part(variant, 4)) {
            return Err(NotALanguage(written.to_owned()));
        }
        let mut bytes = [0; LONGEST_CODE];
        bytes[..code.len()].copy_from_slice(code.as_bytes());
        Ok(Self(bytes))
    }
}

impl TryFrom<String> for Language {
    type Error = NotALanguage;

    fn try_from(code: String) -> Result<Self, NotALanguage> {
        code.parse()
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.code().to_owned()
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_codes_and_falls_back_to_english() {
        let code = |text: &str| text.parse::<Language>().map(String::from).ok();
        assert_eq!(["PL", "pt_BR", "ua"].map(|text| code(text).unwrap()), ["pl", "pt-br", "uk"]);
        assert_eq!(["", "p", "polish", "../x", "pl-", "пл"].map(code), [const { None }; 6]);
        let texts = Texts::from([("ru".into(), "Сундук".into()), ("en".into(), "Chest".into())]);
        assert_eq!("pl".parse::<Language>().unwrap().pick(&texts), Some("Chest"));
        assert_eq!(Language::UK.pick(&texts), Some("Сундук"));
    }
}
