use crate::LockError;
use crate::error::excerpt;

/// Reads pins as people type them: `123`, or single digits with one kind of separator throughout.
///
/// Mixed separators are refused, because `0-3,1-2` is a list of pairs and not four pins.
/// The range is left for [`Lock`](crate::Lock) to check.
pub fn parse_pins(text: &str) -> Result<Vec<u16>, LockError> {
    let list = text.trim().trim_start_matches(['[', '(']).trim_end_matches([']', ')', ',', ';', '.']).trim();
    let pins: Vec<u16> = list.bytes().filter(u8::is_ascii_digit).map(|digit| (digit - b'0').into()).collect();
    let gaps: Vec<(bool, &str)> =
        list.split(|c: char| c.is_ascii_digit()).map(|gap| (gap.is_empty(), gap.trim())).collect();
    let is_separator = |gap: &str| matches!(gap, "" | "," | "." | ";" | "-" | "–" | "−" | "/");
    match gaps.as_slice() {
        [(true, _), between @ .., (true, _)]
            if between.iter().all(|g| *g == between[0] && is_separator(g.1)) =>
        {
            Ok(pins)
        }
        _ => Err(LockError::PinSyntax(excerpt(text))),
    }
}
