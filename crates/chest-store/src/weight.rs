//! How heavy `chests.json` or the decisions would be in memory, found before parsing them.
//!
//! Bytes say little: `[0,0,0]` in a field that we only pass through takes hundreds of times its size.

/// The most values in one file. A member of an object is two, its name and its value.
pub const MAX_JSON_VALUES: usize = 8_000_000;
/// What a value counts for outside the fields that grow with the number of entries, which are stored compactly.
pub const LOOSE_VALUE: usize = 10;
/// A long text counts as a value for each so many bytes.
const BYTES_PER_VALUE: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// The file, its lists of entries and overrides, and their rows, whose members go by their names.
    Rows,
    Compact,
    Loose,
}

impl Kind {
    /// What the member `name` of a row holds, and what the name itself counts for.
    fn of_member(name: &[u8]) -> (Self, usize) {
        const COMPACT: &str = "id name desc cells rules pos tags inGame sources key note replaces drops withdrawn \
                               corrections distinct settled translations translationsPending history";
        match name {
            b"entries" | b"overrides" | b"additions" => (Self::Rows, 1),
            b"img" => (Self::Loose, 1),
            _ if COMPACT.split(' ').any(|known| known.as_bytes() == name) => (Self::Compact, 1),
            _ => (Self::Loose, LOOSE_VALUE),
        }
    }

    fn weight(self) -> usize {
        if self == Self::Loose { LOOSE_VALUE } else { 1 }
    }
}

pub(crate) fn is_too_heavy(json: &str) -> bool {
    json.len() * LOOSE_VALUE > MAX_JSON_VALUES && weight(json.as_bytes()) > MAX_JSON_VALUES
}

/// Counts the marks that start a value, outside strings.
fn weight(json: &[u8]) -> usize {
    let (mut total, mut at, mut last_string) = (0, 0, &json[..0]);
    // The kind of the container that we are in, of those around it, and of the value that comes next.
    let (mut here, mut around, mut next) = (Kind::Rows, Vec::new(), Kind::Rows);
    while let Some(&byte) = json.get(at).filter(|_| total <= MAX_JSON_VALUES) {
        at += 1;
        match byte {
            b'"' => {
                let start = at;
                while let Some(&byte) = json.get(at).filter(|&&byte| byte != b'"') {
                    at += 1 + usize::from(byte == b'\\');
                }
                last_string = json.get(start..at).unwrap_or_default();
                total += (last_string.len() / BYTES_PER_VALUE).saturating_sub(2);
                at += 1;
            }
            b':' if here == Kind::Rows => {
                let (kind, weight) = Kind::of_member(last_string);
                (next, total) = (kind, total + weight);
            }
            b':' | b',' => total += here.weight(),
            b'[' | b'{' => {
                total += here.weight();
                around.push(std::mem::replace(&mut here, next));
            }
            b']' | b'}' => {
                here = around.pop().unwrap_or(Kind::Rows);
                next = here;
            }
            _ => {}
        }
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_passed_through_counts_tenfold() {
        let weight = |json: &str| weight(json.as_bytes());
        assert_eq!(weight(r#"{"entries": [{"id": "a\",[", "name": {"x": "y"}, "img": []}]}"#), 12);
        assert_eq!(weight(r#"{"entries": [{"x": [0, {"id": 1}]}, {"id": 1}]}"#), 8 + 4 * LOOSE_VALUE);
        assert_eq!(weight(&format!("\"{}\"", "x".repeat(1200))), 98);
        assert_eq!(weight(r#"]"\"#), 0);
    }
}
