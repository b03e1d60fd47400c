use std::fmt;
use std::str::FromStr;

use language_tags::LanguageTag;
use serde::{Deserialize, Serialize};

use crate::Texts;

const LONGEST_CODE: usize = 16;

/// The modifiers that gettext and POSIX write after `@`, each with the script that it means.
const SCRIPT_MODIFIERS: [(&str, &str); 2] = [("latin", "latn"), ("cyrillic", "cyrl")];

/// Any language, by its BCP 47 tag in lower case: `pl`, `pt-br`, `zh-hans`, `es-419`.
///
/// Every database has the four [built-in ones](Self::BUILT_IN), and may add others.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Language([u8; LONGEST_CODE]);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a language code; write one like `pl`, `pt-br` or `zh-hans`")]
pub struct NotALanguage(String);

impl Language {
    pub const RU: Self = Self::of_letters(*b"ru");
    pub const EN: Self = Self::of_letters(*b"en");
    pub const DE: Self = Self::of_letters(*b"de");
    pub const UK: Self = Self::of_letters(*b"uk");

    /// The languages that every database has.
    pub const BUILT_IN: [Self; 4] = [Self::RU, Self::EN, Self::DE, Self::UK];

    const fn of_letters([first, second]: [u8; 2]) -> Self {
        let mut bytes = [0; LONGEST_CODE];
        (bytes[0], bytes[1]) = (first, second);
        Self(bytes)
    }

    /// The language that `written` names, if each part of it is in the registry of tags, and not only well formed.
    pub fn registered(written: &str) -> Option<Self> {
        let language: Self = written.parse().ok()?;
        if language.tag()?.is_valid() { Some(language) } else { None }
    }

    pub fn code(&self) -> &str {
        let length = self.0.iter().position(|&byte| byte == 0).unwrap_or(LONGEST_CODE);
        std::str::from_utf8(&self.0[..length]).unwrap_or_default()
    }

    /// The code without its script and region: `pt` of `pt-br`.
    pub fn base(&self) -> &str {
        self.code().split('-').next().unwrap_or_default()
    }

    /// Whether this is `wider`, or a form of it: `de-de` is within `de`, and `sr-latn-rs` within `sr-latn`.
    pub fn is_within(self, wider: Self) -> bool {
        wider.code().split('-').all(|part| self.code().split('-').any(|own| own == part))
            && self.base() == wider.base()
    }

    /// As gettext writes it: `pt_BR`, `zh_Hans`, `sr@latin`.
    pub fn locale_name(self) -> String {
        let Some(tag) = self.tag() else { return self.into() };
        let name = tag.as_str().replace('-', "_");
        if let Some(script) = tag.script()
            && let Some((modifier, _)) =
                SCRIPT_MODIFIERS.iter().find(|(_, own)| own.eq_ignore_ascii_case(script))
        {
            return format!("{}@{modifier}", name.replace(&format!("_{script}"), ""));
        }
        name
    }

    fn tag(self) -> Option<LanguageTag> {
        LanguageTag::parse(self.code()).ok()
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

    /// Reads a tag in any case, or a locale's name like `zh_CN`, `de_DE.UTF-8` or `sr@latin`.
    fn from_str(written: &str) -> Result<Self, NotALanguage> {
        let code = as_tag(written);
        // A tag may also be any word of 4 to 8 letters, which here is a mistake such as `polish`.
        let is_language =
            |tag: LanguageTag| (2..=3).contains(&tag.primary_language().len()) && !code.starts_with("x-");
        if code.len() > LONGEST_CODE || !LanguageTag::parse(&code).is_ok_and(is_language) {
            return Err(NotALanguage(written.to_owned()));
        }

        let mut bytes = [0; LONGEST_CODE];
        bytes[..code.len()].copy_from_slice(code.as_bytes());
        Ok(Self(bytes))
    }
}

/// A locale's name as a tag in lower case.
fn as_tag(written: &str) -> String {
    let written = written.to_ascii_lowercase();
    let (locale, modifier) = written.split_once('@').unwrap_or((&written, ""));
    let mut parts: Vec<&str> = locale.trim_end_matches(".utf-8").split(['-', '_']).collect();
    // The community marks Ukrainian with the country's code.
    if parts[0] == "ua" {
        parts[0] = "uk";
    }

    match SCRIPT_MODIFIERS.iter().find(|(own, _)| *own == modifier) {
        Some((_, script)) => parts.insert(1, script),
        None if modifier.is_empty() => {}
        None => parts.push(modifier),
    }
    parts.join("-")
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
        let written =
            ["es-419", "zh_CN", "zh-Hant-TW", "sr_RS@latin", "ca@valencia", "de_DE.UTF-8", "zh-yue"];
        let read = ["es-419", "zh-cn", "zh-hant-tw", "sr-latn-rs", "ca-valencia", "de-de", "zh-yue"];
        assert_eq!(written.map(|text| code(text).unwrap()), read);
        assert_eq!(["", "p", "polish", "../x", "pl-", "пл", "x-a"].map(code), [const { None }; 7]);
        let texts = Texts::from([("ru".into(), "Сундук".into()), ("en".into(), "Chest".into())]);
        assert_eq!("pl".parse::<Language>().unwrap().pick(&texts), Some("Chest"));
        assert_eq!(Language::UK.pick(&texts), Some("Сундук"));
    }
}
