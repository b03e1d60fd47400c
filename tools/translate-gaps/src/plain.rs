//! A text made fit to leave for a translator's tool or a terminal, and read back.

use std::sync::LazyLock;

use regex::Regex;

/// With `\n` for every kind of line break, and a space for each control character or override of direction.
pub(crate) fn plain(text: &str) -> String {
    let plain = |c: char| match c {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' => ' ',
        _ if c.is_control() => ' ',
        _ => c,
    };
    text.replace("\r\n", "\n").chars().map(plain).collect()
}

/// A line break becomes `¶`, which translators leave alone and both Windows code pages have. A true one is doubled.
pub fn one_line(text: &str) -> String {
    plain(text).trim().replace('¶', "¶¶").replace('\n', " ¶ ")
}

/// Undoes [`one_line`].
pub(crate) fn unfold(line: &str) -> String {
    static BREAK: LazyLock<Regex> = LazyLock::new(|| Regex::new(" ?¶ ?").expect("a valid pattern"));
    let line = chest_text::plain_spaces(line.trim().into());
    let parts: Vec<_> = line.split("¶¶").map(|part| BREAK.replace_all(part, "\n")).collect();
    parts.join("¶")
}

/// `source` as it comes back from a text file in which nobody has changed it.
pub(crate) fn untouched(source: &str) -> String {
    unfold(&one_line(source))
}
