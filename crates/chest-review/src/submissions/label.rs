//! The words beside a lock in a chat message, as a name for it.

use std::sync::LazyLock;

use chest_text::{Language, Texts, guess_language, words};
use regex::Regex;

use super::wrapping::{speaker, without_times};
use crate::Glossary;
use crate::pattern::pattern;

/// More words than this are a story and no name.
const MOST_WORDS_OF_A_NAME: usize = 10;

pub(super) struct Label {
    /// Empty if the message has nothing but its lock.
    pub(super) name: Texts,
    /// Whether it is plainly a name, and not a greeting or a nickname: it stands before a colon and the lock, and
    /// starts by naming a chest or a door.
    pub(super) is_sure: bool,
}

pub(super) fn label(message: &str, glossary: &Glossary) -> Label {
    // From a lock's first figure to its last, in any notation, with the words that announce its parts.
    static LOCK: LazyLock<Regex> = LazyLock::new(|| {
        let links = r"\b\p{L}\s*:(?:[\s,;:]*\p{L}\s*(?:[+\-−\u{2010}-\u{2015}]|:))+;?";
        let pins = r"\b\d(?:[ ,.;-]{0,2}\d){2,}\b";
        let code =
            r"\S*(?:://|lock=|\d\|)\S*|\[\s*\{.*|\b\d\.\d+\.\w+|\b[\w-]*\p{Ll}\p{Lu}[\w-]*\p{Lu}[\w-]*";
        pattern(&format!(r"(?:\b(?i:pins|links|rules)\b[\s:=]*)?(?:{code}|{links}|{pins})"))
    });

    let said = speaker(message).map_or_else(|| without_times(message), |(_, said)| said);
    let parts: Vec<&str> = LOCK.split(&said).collect();
    let is_edge = |c: char| c.is_whitespace() || ",.;:=-–—()[]*_`~\"".contains(c);
    let worded = parts.iter().map(|part| part.trim_matches(is_edge));
    let worded: Vec<&str> = worded.filter(|part| part.contains(char::is_alphabetic)).collect();
    // If the lock was not found here, the words would hold it.
    if worded.is_empty() || parts.len() == 1 {
        return Label { name: Texts::new(), is_sure: false };
    }

    // Where a colon leads from the words to the lock, whatever follows the lock is a remark.
    let has_colon = parts[0].trim_end_matches([' ', '\n', '*', '`']).ends_with(':');
    let text = if has_colon { worded[0].to_owned() } else { worded.join(" ") };
    let code = guess_language(&text);
    let stands_before_the_lock = worded.len() == 1 && has_colon;
    let is_sure = stands_before_the_lock
        && code.parse().is_ok_and(|language| is_about_a_chest(&text, language, glossary));
    Label { name: Texts::from([(code.to_owned(), text)]), is_sure }
}

fn is_about_a_chest(text: &str, language: Language, glossary: &Glossary) -> bool {
    let all: Vec<String> = words(text).map(str::to_lowercase).collect();
    if !(3..=MOST_WORDS_OF_A_NAME).contains(&all.len()) || text.contains(['!', '?']) {
        return false;
    }
    let kinds = ["chest", "door"].map(|kind| glossary.translation(kind, language).map(str::to_lowercase));
    all[..2].iter().any(|word| kinds.iter().flatten().any(|kind| kind == word))
}
