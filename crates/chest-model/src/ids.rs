//! The game's ids, as words.

/// Puts a space where a game id runs words together, as in `CorKalom` and `Guard230`.
pub fn spaced(id: &str) -> String {
    let mut text = String::new();
    let mut previous = ' ';
    for c in id.chars() {
        let starts_word =
            (c.is_uppercase() && previous.is_lowercase()) || (c.is_numeric() && previous.is_alphabetic());
        if starts_word {
            text.push(' ');
        }
        text.push(if c == '_' { ' ' } else { c });
        previous = c;
    }
    text
}
