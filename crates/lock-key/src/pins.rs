use crate::LockError;
use crate::error::excerpt;

/// Reads pins as people type them: `123`, or single digits with one kind of separator throughout.
///
/// Mixed separators are refused, because `0-3,1-2` is a list of pairs and not four pins.
/// The range is left for [`Lock`](crate::Lock) to check.
pub fn parse_pins(text: &str) -> Result<Vec<u16>, LockError> {
    let list = text.trim().trim_start_matches(['[', '(']).trim_end_matches([']', ')', ',', ';', '.']).trim();
    let not_pins = || Err(LockError::PinSyntax(excerpt(text)));

    // Nothing may stand before the first digit or after the last.
    let gaps: Vec<&str> = list.split(|c: char| c.is_ascii_digit()).collect();
    let ["", between @ .., ""] = gaps.as_slice() else { return not_pins() };
    for gap in between {
        let is_separator = matches!(gap.trim(), "" | "," | "." | ";" | "-" | "–" | "−" | "/");
        // A space is a separator too, so `1 23` mixes two kinds.
        let is_like_the_first = gap.trim() == between[0].trim() && gap.is_empty() == between[0].is_empty();
        if !is_separator || !is_like_the_first {
            return not_pins();
        }
    }
    Ok(list.bytes().filter(u8::is_ascii_digit).map(|digit| (digit - b'0').into()).collect())
}
