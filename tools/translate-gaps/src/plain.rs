//! A text made fit to leave for a translator's tool or a terminal.

/// With `\n` for every kind of line break, and a space for each control character or override of direction.
pub fn plain(text: &str) -> String {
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
