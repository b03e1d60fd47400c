//! Checks that need only the text itself.

use std::sync::LazyLock;

use chest_text::{Language, Script, guess_language, likely_language, repair_mojibake, script};
use regex::Regex;

use super::{Check, Flag};
use crate::pattern;

fn mended(check: Check, text: &str) -> Flag {
    Flag { fix: Some(text.trim().to_owned()), ..Flag::new(check) }
}

/// Whether `text` could be in `language` by its letters. Any text could be in a language that is not listed here.
pub(crate) fn fits_script(text: &str, language: Language) -> bool {
    let expected = match language.base() {
        _ if language.code().contains("-latn") => Script::Latin,
        _ if language.code().contains("-cyrl") => Script::Cyrillic,
        "be" | "bg" | "mk" | "ru" | "uk" => Script::Cyrillic,
        "cs" | "da" | "de" | "en" | "es" | "fi" | "fr" | "hr" | "hu" | "it" | "nl" | "no" | "pl" | "pt"
        | "ro" | "sk" | "sl" | "sv" | "tr" => Script::Latin,
        _ => return true,
    };
    script(text).is_none_or(|script| script == expected)
}

pub(super) fn language(text: &str, lang: Language) -> Option<Flag> {
    // Czech shares short words with Polish, and Bulgarian with Russian; only English stands apart from them all.
    let is_told_apart = |code: &str| code == "en" || matches!(lang.base(), "ru" | "en" | "de" | "uk" | "pl");
    let (check, code) = if fits_script(text, lang) {
        (
            Check::WrongLanguage,
            likely_language(text).filter(|&code| code != lang.base() && is_told_apart(code))?,
        )
    } else {
        (Check::WrongScript, guess_language(text))
    };
    Some(Flag { found: code.to_owned(), ..Flag::new(check) })
}

/// Saving in a code page that lacks a letter leaves `?` in its place.
pub(super) fn encoding(text: &str) -> Option<Flag> {
    static LOST_LETTERS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\p{L}\?+\p{Ll}|(?:^|\s)\?{3,}"));
    let fix = repair_mojibake(text);
    let is_damaged = fix.is_some()
        || text.contains(|c: char| c == '\u{fffd}' || (c.is_control() && !c.is_whitespace()))
        || (text.contains('?') && LOST_LETTERS.is_match(text));
    is_damaged.then(|| Flag { fix, ..Flag::new(Check::Encoding) })
}

pub(super) fn digits_only(name: &str) -> Option<Flag> {
    (!name.contains(char::is_alphabetic)).then(|| mended(Check::DigitsOnly, ""))
}

/// A status in brackets, a warning in capitals, or a name that is a remark from its first word.
pub(super) fn editor_note(name: &str) -> Option<Flag> {
    static NOTE: LazyLock<Regex> = LazyLock::new(|| {
        let status =
            "исправлено|ошибка|проверить|fixed|corrected|error|todo|korrigiert|fehler|виправлено|помилка";
        let shouted = r"\.\s+\p{Lu}{3,}(?:\s+\p{Lu}+){2,}[.!]*$";
        pattern(&format!(r"(?i:[\[(](?:{status})[\])]:?\s*|^(?:{status})[,:!].*)|{shouted}"))
    });
    NOTE.is_match(name).then(|| mended(Check::EditorNote, &NOTE.replace_all(name, "")))
}

/// What is left when a spreadsheet's quoting is only half taken off.
pub(super) fn stray_quotes(text: &str) -> Option<Flag> {
    let quotes = text.bytes().filter(|&byte| byte == b'"').count();
    let is_wrapped = quotes == 2 && text.starts_with('"') && text.ends_with('"');
    (quotes % 2 == 1 || is_wrapped || (quotes > 0 && text.contains("\"\"")))
        .then(|| mended(Check::StrayQuotes, &text.replace('"', "")))
}
