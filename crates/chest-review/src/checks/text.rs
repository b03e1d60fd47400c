//! Checks that need only the text itself.

use std::sync::LazyLock;

use chest_text::{Language, Script, guess_language, likely_language, repair_mojibake, script};
use regex::Regex;

use super::{Check, Flag};
use crate::pattern::pattern;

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

/// A flag, whose `found` is the likelier language, if `text` does not seem to be in `lang`.
pub(super) fn language(text: &str, lang: Language) -> Option<Flag> {
    if !fits_script(text, lang) {
        return Some(Flag { found: guess_language(text).to_owned(), ..Flag::new(Check::WrongScript) });
    }

    let likely = likely_language(text)?;
    // Czech shares short words with Polish, and Bulgarian with Russian; only English stands apart from them all.
    let can_be_told_apart = likely == "en" || matches!(lang.base(), "ru" | "en" | "de" | "uk" | "pl");
    if likely == lang.base() || !can_be_told_apart {
        return None;
    }
    Some(Flag { found: likely.to_owned(), ..Flag::new(Check::WrongLanguage) })
}

/// Saving in a code page that lacks a letter leaves `?` in its place.
pub(super) fn encoding(text: &str) -> Option<Flag> {
    static LOST_LETTERS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\p{L}\?+\p{Ll}|(?:^|\s)\?{3,}"));
    let fix = repair_mojibake(text);
    let is_damaged = fix.is_some()
        || text.contains(|c: char| c == '\u{fffd}' || (c.is_control() && !c.is_whitespace()))
        || (text.contains('?') && LOST_LETTERS.is_match(text));
    if is_damaged { Some(Flag { fix, ..Flag::new(Check::Encoding) }) } else { None }
}

/// A flag if `name` has no letters, or has an editor's note.
pub(super) fn not_a_name(name: &str) -> Option<Flag> {
    if !name.contains(char::is_alphabetic) {
        return Some(mended(Check::DigitsOnly, ""));
    }
    editor_note(name)
}

/// A status in brackets, a warning in capitals, or a name that is a remark from its first word.
fn editor_note(name: &str) -> Option<Flag> {
    static NOTE: LazyLock<Regex> = LazyLock::new(|| {
        let status =
            "исправлено|ошибка|проверить|fixed|corrected|error|todo|korrigiert|fehler|виправлено|помилка";
        let shouted = r"\.\s+\p{Lu}{3,}(?:\s+\p{Lu}+){2,}[.!]*$";
        pattern(&format!(r"(?i:[\[(](?:{status})[\])]:?\s*|^(?:{status})[,:!].*)|{shouted}"))
    });
    if !NOTE.is_match(name) {
        return None;
    }
    Some(mended(Check::EditorNote, &NOTE.replace_all(name, "")))
}

/// What is left when a spreadsheet's quoting is only half taken off.
pub(super) fn stray_quotes(text: &str) -> Option<Flag> {
    let quotes = text.bytes().filter(|&byte| byte == b'"').count();
    let is_wrapped = quotes == 2 && text.starts_with('"') && text.ends_with('"');
    if quotes % 2 == 1 || is_wrapped || text.contains("\"\"") {
        return Some(mended(Check::StrayQuotes, &text.replace('"', "")));
    }
    None
}
