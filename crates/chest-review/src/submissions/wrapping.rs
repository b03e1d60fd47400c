//! What chats and mail programs do to a text: they put a time and a name before it, and break its lines anywhere.

use std::sync::LazyLock;

use regex::Regex;

use crate::pattern::pattern;

/// Mail programs wrap at 72 to 78 characters, less the marks of a quotation.
const NARROWEST_WRAP: usize = 64;

/// A plate's letter or its Cyrillic look-alike, and a link's sign.
const PLATE: &str = "[A-Ha-hАВСЕНавсен]";
const SIGN: &str = r"[+\-−\u{2010}-\u{2015}]";

/// Their digits would pass for pins.
static TIMES: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"\b(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}|\d\d[./]\d\d[./]\d\d|\d\d?:\d\d(?::\d\d)?)\b")
});

pub(super) fn without_times(text: &str) -> String {
    TIMES.replace_all(text, " ").into_owned()
}

/// Who wrote a line of a chat, and what they wrote. Without a time before it, a name is one word.
pub(super) fn speaker(line: &str) -> Option<(String, String)> {
    static AFTER_A_TIME: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\W*([^:]{2,40}):(?:\s+|$)(.*)"));
    static ALONE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^(?:<([^<>\s]{2,40})>|([^:\s]{2,40}):)(?:\s+|$)(.*)"));
    // What stands before a part of a lock, as a name does before a message.
    static HEADING: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?i)^(?:pins?|links?|rules?|start\w*|pos(?:itions?)?|stifte|regeln|пины|піни|позиц\w+|связи|зв.язки|правила)$",
        )
    });

    let starts_with_a_time =
        TIMES.find(line).is_some_and(|time| !line[..time.start()].contains(char::is_alphanumeric));
    let line = without_times(line);
    let found = if starts_with_a_time { AFTER_A_TIME.captures(&line)? } else { ALONE.captures(&line)? };
    let (_, [name, said]) = found.extract();
    if HEADING.is_match(name) { None } else { Some((name.to_owned(), said.to_owned())) }
}

/// Whether `line` is so long that the first word of `next` would not have fitted on it.
pub(super) fn is_full(line: &str, next: &str) -> bool {
    let first_word = next.split_whitespace().next().unwrap_or_default();
    line.chars().count() + 1 + first_word.chars().count() > NARROWEST_WRAP
}

/// Whether `line` stops among a lock's links, and `next` goes on with them.
pub(super) fn links_go_on(line: &str, next: &str) -> bool {
    static ENDS_IN_LINKS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(&format!(r"(?:^|\P{{L}}){PLATE}\s*(?::|{SIGN})(?:{PLATE}|{SIGN}|[\s,;:])*$"))
    });
    // A link with no sign is let in, so that the whole lock is refused for it.
    static STARTS_WITH_LINKS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(&format!(
            r"^[,;:]?\s*(?:(?:{PLATE}\s*[,;:]\s*)*{PLATE}\s*{SIGN}(?:\P{{L}}|$)|(?:{PLATE}\s*[,;:]\s*)+{PLATE}?$)"
        ))
    });
    static STARTS_WITH_A_SIGN: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("^{SIGN}")));
    // The canonical key writes links as `1>2+;3>1-`.
    static ENDS_IN_A_KEY: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d\|[\d>+;-]*$"));
    static STARTS_IN_A_KEY: LazyLock<Regex> = LazyLock::new(|| pattern(r"^;?\d>\d[+-]"));

    if ENDS_IN_A_KEY.is_match(line) {
        return STARTS_IN_A_KEY.is_match(next);
    }
    let awaits_a_sign = line.ends_with(char::is_alphabetic);
    ENDS_IN_LINKS.is_match(line)
        && (STARTS_WITH_LINKS.is_match(next) || (awaits_a_sign && STARTS_WITH_A_SIGN.is_match(next)))
}

/// Whether `line` stops among pins that are written apart, like `6 5 3`, and `next` goes on with them.
pub(super) fn pins_go_on(line: &str, next: &str) -> bool {
    static ENDS_IN_PINS: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:^|[^\w:])\d[,;.-]?$"));
    static STARTS_WITH_PINS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:[,;.]\s*)?\d(?:[\s,;.-]|$)"));
    ENDS_IN_PINS.is_match(line) && STARTS_WITH_PINS.is_match(next)
}

/// Whether `text` ends among links, at a place where more must follow, or an ellipsis has cut them off.
pub(super) fn is_cut_short(text: &str) -> bool {
    static OPEN_END: LazyLock<Regex> = LazyLock::new(|| {
        pattern(&format!(
            r#"{PLATE}\s*{SIGN}\s*(?:(?:,|[,;]\s*{PLATE}\s*:?)["\s]*$|(?:[\s,;:]|{PLATE})*[(\[]?(?:…|\.\.\.))"#
        ))
    });
    OPEN_END.is_match(text)
}
